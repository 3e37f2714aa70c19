"""The low-level hooks, on a thread that does nothing else.

Windows calls them through that thread's message loop. It removes one that answers late, and tells
nobody, so they only ask the gate; and they are set afresh whenever that may have happened.
"""

import time
from collections.abc import Callable
from ctypes import byref
from ctypes.wintypes import MSG
from threading import Event, Thread

from likho.user.notices import Report, once
from likho_app.windows.gate import Gate
from likho_app.windows.system import Button, Click, KeyEvent
from likho_app.windows.win32 import api
from likho_app.windows.win32.carets import window_box
from likho_app.windows.win32.sending import OWN_EVENT

# After sleep or a stall, this is the longest that keys go unconverted.
RENEWAL_SECONDS = 2

_KEYBOARD_HOOK, _MOUSE_HOOK = 13, 14
_ACTION = 0
_EXTENDED, _RELEASED = 0x01, 0x80
_QUIT, _TIMER, _REVIEW_MOUSE_HOOK = 0x12, 0x113, 0x8000
_FOREGROUND, _DESKTOP_SWITCH, _OBJECT_FOCUS = 0x3, 0x20, 0x8005
_OUT_OF_CONTEXT = 0
# Each button's message for a press; the next number is its release.
_PRESSES = {
    0x201: Button.PRIMARY,
    0x204: Button.SECONDARY,
    0x207: Button.MIDDLE,
    0x20B: Button.BACK,
}
_FORWARD_BUTTON = 2


class _Hook:
    def __init__(self, kind: int, holds: Callable[[int, int], bool], report: Report) -> None:
        def procedure(code: int, message: int, address: int) -> int:
            try:
                if code == _ACTION and holds(message, address):
                    return 1
            except Exception as error:  # ctypes would print it, and its message may hold a key
                report(f"Likho could not read a key or a click ({type(error).__name__})")
            return int(api.CallNextHookEx(None, code, message, address))

        self._kind = kind
        self._procedure = api.HookProcedure(procedure)
        self.handle: int | None = None

    def renew(self) -> None:
        """The new one goes in before the old one comes out, so no event falls between."""
        fresh = api.SetWindowsHookEx(self._kind, self._procedure, api.GetModuleHandle(None), 0)
        if fresh:
            self.remove()
            self.handle = fresh

    def remove(self) -> None:
        if self.handle:
            api.UnhookWindowsHookEx(self.handle)
            self.handle = None


class Hooks:
    def __init__(self, gate: Gate, popup: int, report: Report) -> None:
        self._gate = gate
        self._popup = popup
        self._report = once(report)
        self._keyboard = _Hook(_KEYBOARD_HOOK, self._holds_key, self._report)
        self._mouse = _Hook(_MOUSE_HOOK, self._holds_click, self._report)
        self._event_time = 0.0
        self._is_ready = Event()
        self._thread = Thread(target=self._run, name="Hooks", daemon=True)
        self._thread.start()
        self._is_ready.wait()

    def stop(self) -> None:
        self._post(_QUIT)
        self._thread.join()

    def _post(self, message: int) -> None:
        api.PostThreadMessage(self._thread.native_id, message, 0, 0)

    def _run(self) -> None:
        # Out of context, these events too arrive through this thread's message loop.
        on_focus = api.EventProcedure(lambda *_: self._gate.note_focus())
        watches = [
            api.SetWinEventHook(event, event, None, on_focus, 0, 0, _OUT_OF_CONTEXT)
            for event in (_FOREGROUND, _DESKTOP_SWITCH, _OBJECT_FOCUS)
        ]
        api.SetTimer(None, 0, RENEWAL_SECONDS * 1000, None)
        self._keyboard.renew()
        if not self._keyboard.handle:
            self._report("Windows refused Likho's keyboard hook; Likho will keep trying")
        self._is_ready.set()
        message = MSG()
        while api.GetMessage(byref(message), None, 0, 0) > 0:
            if message.message == _TIMER:
                self._gate.release_if_stalled()
                self._renew_if_silent()
            if not self._gate.wants_clicks:
                self._mouse.remove()
            elif not self._mouse.handle:
                self._mouse.renew()
        self._keyboard.remove()
        self._mouse.remove()
        for watch in watches:
            api.UnhookWinEvent(watch)

    def _renew_if_silent(self) -> None:
        """A hook that has just been called is alive, and is better left alone while keys flow."""
        if time.monotonic() - self._event_time > RENEWAL_SECONDS / 2:
            self._keyboard.renew()
            if self._mouse.handle:
                self._mouse.renew()

    def _holds_key(self, _message: int, address: int) -> bool:
        self._event_time = time.monotonic()
        key = api.HookedKey.from_address(address)
        if key.extra == OWN_EVENT:
            return False
        is_held = self._gate.holds_key(
            KeyEvent(key.code, not key.flags & _RELEASED, key.scan, bool(key.flags & _EXTENDED))
        )
        if self._gate.wants_clicks and not self._mouse.handle:
            self._mouse.renew()  # now, because a click may be the very next event
        return is_held

    def _holds_click(self, message: int, address: int) -> bool:
        button = _PRESSES.get(message) or _PRESSES.get(message - 1)
        mouse = api.HookedMouse.from_address(address)
        if not button or mouse.extra == OWN_EVENT:
            return False
        if button is Button.BACK and mouse.data >> 16 == _FORWARD_BUTTON:
            button = Button.FORWARD
        click = Click(button, message in _PRESSES, mouse.point.x, mouse.point.y)
        self._post(_REVIEW_MOUSE_HOOK)
        return not self._is_on_popup(click) and self._gate.holds_click(click)

    def _is_on_popup(self, click: Click) -> bool:
        x, y, width, height = window_box(self._popup)
        is_inside = x <= click.x < x + width and y <= click.y < y + height
        return is_inside and bool(api.IsWindowVisible(self._popup))
