"""SendInput. One call's events enter the input stream together, with nothing between them."""

from collections.abc import Sequence
from ctypes import sizeof
from ctypes.wintypes import POINT

from likho_app.windows.monitors import to_mouse_units
from likho_app.windows.system import PACKET, Box, Button, Click, KeyEvent
from likho_app.windows.win32 import api

# Goes in dwExtraInfo, by which the hooks know Likho's events from those of on-screen keyboards.
OWN_EVENT = int.from_bytes(b"Likh")

_MOUSE, _KEYBOARD = 0, 1
_EXTENDED, _KEY_UP, _UNICODE = 0x1, 0x2, 0x4
_CODE_TO_SCAN = 0
_MOVE_ON_DESKTOP = 0x1 | 0x4000 | 0x8000  # MOUSEEVENTF_MOVE, _VIRTUALDESK, _ABSOLUTE
# The flag for a press, which doubled is that for the release, and the number of an extra button.
_BUTTONS = {
    Button.PRIMARY: (0x2, 0),
    Button.SECONDARY: (0x8, 0),
    Button.MIDDLE: (0x20, 0),
    Button.BACK: (0x80, 1),
    Button.FORWARD: (0x80, 2),
}
_SWAPPED = {Button.PRIMARY: Button.SECONDARY, Button.SECONDARY: Button.PRIMARY}
_ARE_BUTTONS_SWAPPED = 23  # SM_SWAPBUTTON
_DESKTOP_METRICS = range(76, 80)  # SM_XVIRTUALSCREEN to SM_CYVIRTUALSCREEN


def send(events: Sequence[KeyEvent | Click]) -> None:
    inputs = (api.Input * len(events))()
    for slot, event in zip(inputs, events, strict=True):
        if isinstance(event, KeyEvent):
            slot.kind, slot.either.key = _KEYBOARD, _key(event)
        else:
            slot.kind, slot.either.mouse = _MOUSE, _click(event)
    api.SendInput(len(events), inputs, sizeof(api.Input))


def _key(event: KeyEvent) -> api.KeyInput:
    flags = 0 if event.is_down else _KEY_UP
    if event.code == PACKET:
        return api.KeyInput(0, event.scan, flags | _UNICODE, 0, OWN_EVENT)
    # Browsers and remote desktops go by the scan code.
    scan = event.scan & 0xFF or api.MapVirtualKey(event.code, _CODE_TO_SCAN)
    return api.KeyInput(event.code, scan, flags | _EXTENDED * event.is_extended, 0, OWN_EVENT)


def _click(click: Click) -> api.HookedMouse:
    """At the click's own point, since the pointer has moved on while the click was held."""
    button = click.button
    if api.GetSystemMetrics(_ARE_BUTTONS_SWAPPED):  # the hook hears meanings; this presses buttons
        button = _SWAPPED.get(button, button)
    press, number = _BUTTONS[button]
    desktop = Box(*map(api.GetSystemMetrics, _DESKTOP_METRICS))
    point = POINT(*to_mouse_units(click.x, click.y, desktop))
    flags = _MOVE_ON_DESKTOP | (press if click.is_down else 2 * press)
    return api.HookedMouse(point, number, flags, 0, OWN_EVENT)
