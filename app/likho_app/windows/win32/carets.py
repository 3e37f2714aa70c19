"""Where the caret is, in physical pixels, which is how Qt makes this process see the screen."""

from ctypes import byref
from ctypes.wintypes import POINT, RECT

from likho_app.windows.system import Box, Place
from likho_app.windows.win32 import api
from likho_app.windows.win32.places import foreground_input


def system_caret() -> Box | None:
    state = foreground_input()
    window, box = state.caret, state.caret_box
    if not window or box.bottom <= box.top:
        return None
    # The box is in the logical pixels of the caret's window, whoever asks. So place it on the
    # screen as that window would, and then undo any scaling that Windows does for that window.
    corners = POINT(box.left, box.top), POINT(box.right, box.bottom)
    own_view = api.SetThreadDpiAwarenessContext(api.GetWindowDpiAwarenessContext(window))
    for corner in corners:
        api.ClientToScreen(window, byref(corner))
    api.SetThreadDpiAwarenessContext(own_view)
    for corner in corners:
        api.LogicalToPhysicalPoint(window, byref(corner))
    return Box(corners[0].x, corners[0].y, 1, max(corners[1].y - corners[0].y, 1))


def window_box(window: int) -> Box:
    box = RECT()
    api.GetWindowRect(window, byref(box))
    return Box(box.left, box.top, box.right - box.left, box.bottom - box.top)


def stand_in(place: Place) -> Box:
    """Where no caret can be found: the foot of the control, which hides the least."""
    box = window_box(place.control)
    return Box(box.x, box.y + box.height - 1, 1, 1)
