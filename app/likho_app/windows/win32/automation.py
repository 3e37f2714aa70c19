"""UI Automation, for applications that draw their own fields. It never reads a field's text."""

import sys
from ctypes import CDLL, POINTER, byref
from ctypes.wintypes import DWORD, HWND
from functools import partial
from typing import Any

from likho_app.windows.elements import describe
from likho_app.windows.lookout import Look
from likho_app.windows.system import Box, Sight
from likho_app.windows.win32.places import foreground_input

_MULTITHREADED = 0
_CARET_OBJECT = 0xFFFFFFF8  # OBJID_CARET
_SELF = 0


def connect() -> Look:
    """Microsoft asks for a thread with no windows, in the multithreaded apartment."""
    vars(sys)["coinit_flags"] = _MULTITHREADED  # comtypes enters an apartment as it is imported
    import comtypes.client

    comtypes.client.gen_dir = None  # its wrappers stay in memory, not in the program's folder
    library = comtypes.client.GetModule("UIAutomationCore.dll")
    accessible = comtypes.client.GetModule("oleacc.dll").IAccessible
    if not hasattr(library, "CUIAutomation"):  # Wine
        return Sight
    client = comtypes.client.CreateObject(library.CUIAutomation, interface=library.IUIAutomation)

    def look() -> Sight:
        try:
            return describe(
                client.GetFocusedElement(),
                library.IUIAutomationTextPattern,
                partial(_accessible_caret, accessible),
                comtypes.COMError,
            )
        except (comtypes.COMError, OSError, ValueError):  # the element has gone, or there is none
            return Sight()

    return look


def _accessible_caret(interface: Any) -> Box | None:
    """Browsers describe their caret through the older Active Accessibility."""
    caret = POINTER(interface)()
    CDLL("oleacc").AccessibleObjectFromWindow(
        HWND(foreground_input().focus), DWORD(_CARET_OBJECT), byref(interface._iid_), byref(caret)
    )
    box = Box(*caret.accLocation(_SELF)) if caret else None
    return box if box and box.height else None
