"""`System`, as Windows provides it."""

import time
from ctypes import c_ubyte, create_unicode_buffer

from likho_app.windows.system import ALT, CAPS_LOCK, CTRL, SHIFT, KeyEvent
from likho_app.windows.win32 import api, carets, places, sending

_EITHER_SIDE = {0x10: SHIFT, 0x11: CTRL, 0x12: ALT}
_DOWN, _TOGGLED = 0x80, 0x01
# Without this flag (Windows 10, version 1607), asking uses up a dead key that is pending.
_KEEP_KEYBOARD_STATE = 0x4
_MOST_CHARACTERS = 8


class Windows:
    now = staticmethod(time.perf_counter)  # `monotonic` ticks only every 16 ms here
    pause = staticmethod(time.sleep)
    place = staticmethod(places.current_place)
    caret = staticmethod(carets.system_caret)
    send = staticmethod(sending.send)

    def is_down(self, code: int) -> bool:
        # Inside a hook this is still the state before the event in hand.
        return bool(api.GetAsyncKeyState(code) < 0)

    def is_caps_lock_on(self) -> bool:
        return bool(api.GetKeyState(CAPS_LOCK) & _TOGGLED)

    def characters(self, event: KeyEvent, modifiers: set[int], caps_lock: bool) -> str | None:
        state = (c_ubyte * 256)()
        either_side = (code for code, sides in _EITHER_SIDE.items() if sides & modifiers)
        for code in (*modifiers, *either_side):
            state[code] = _DOWN
        state[CAPS_LOCK] = _TOGGLED * caps_lock
        # A layout belongs to a thread: the one that has the focus.
        window = places.foreground_input().focus or api.GetForegroundWindow()
        layout = api.GetKeyboardLayout(api.GetWindowThreadProcessId(window, None))
        typed = create_unicode_buffer(_MOST_CHARACTERS + 1)
        count = api.ToUnicodeEx(
            event.code, event.scan, state, typed, _MOST_CHARACTERS, _KEEP_KEYBOARD_STATE, layout
        )
        return None if count < 0 else typed.value[:count]
