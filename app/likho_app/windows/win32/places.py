"""The focused window. None of these calls sends it a message, so none can wait on it."""

from ctypes import byref, create_unicode_buffer, sizeof

from likho_app.windows import CONVERTS_PROPERTY
from likho_app.windows.fields import TASKBAR_CLASSES, field_of_window
from likho_app.windows.system import Barrier, Place
from likho_app.windows.win32 import api
from likho_app.windows.win32.processes import owner

_IN_MENU = 0x4  # GUI_INMENUMODE
_STYLE = -16  # GWL_STYLE
_LONGEST_CLASS = 256


def foreground_input() -> api.GuiThreadInfo:
    """The focus and the caret. Its handles are empty while one window gives way to another."""
    state = api.GuiThreadInfo(size=sizeof(api.GuiThreadInfo))
    api.GetGUIThreadInfo(0, byref(state))
    return state


def current_place() -> Place:
    window, state = api.GetForegroundWindow(), foreground_input()
    window_class = _class_of(window)  # empty if there is no window, or it has just closed
    if not window_class or window_class in TASKBAR_CLASSES:
        return Place()
    control, process = state.focus or window, owner(window)
    if api.GetProp(window, CONVERTS_PROPERTY):
        return Place(window, control, process.program, None, Barrier.CONVERTS)
    if process.is_own or state.flags & _IN_MENU:
        return Place(window, control)
    field = field_of_window(window_class, _class_of(control), api.GetWindowLong(control, _STYLE))
    barrier = Barrier.ELEVATED if process.is_above else None
    return Place(window, control, process.program, field, barrier)


def _class_of(window: int) -> str:
    name = create_unicode_buffer(_LONGEST_CLASS)
    api.GetClassName(window, name, _LONGEST_CLASS)
    return name.value
