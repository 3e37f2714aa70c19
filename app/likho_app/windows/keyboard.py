"""From virtual keys to the composer's keys."""

from likho.composer import Key
from likho.user.keys import FUNCTION_KEYS
from likho_app.windows.system import (
    ALT,
    CAPS_LOCK,
    CTRL,
    MODIFIERS,
    PACKET,
    SHIFT,
    WIN,
    KeyEvent,
    System,
)

_LOCKS = (CAPS_LOCK, 0x90, 0x91)  # and Num Lock and Scroll Lock
_NAMES = {
    0x08: "Backspace",
    0x09: "Tab",
    0x0D: "Enter",
    0x1B: "Esc",
    **dict(enumerate(("PgUp", "PgDn", "End", "Home", "Left", "Up", "Right", "Down"), 0x21)),
    0x2D: "Insert",
    0x2E: "Delete",
    **dict(enumerate(FUNCTION_KEYS, 0x70)),
}


class Keyboard:
    """Follows the modifiers itself, because Windows knows nothing of the events being held."""

    def __init__(self, system: System) -> None:
        self._system = system
        self.modifiers: set[int] = set()
        self._caps_lock = False
        self._is_after_dead_key = False

    def catch_up(self) -> None:
        """Take Windows' word for it. No hook sees a release on the lock screen."""
        self.modifiers = set(filter(self._system.is_down, MODIFIERS))
        self._caps_lock = self._system.is_caps_lock_on()

    def read(self, event: KeyEvent) -> Key | None:
        """Return the key that was pressed; None for a release, a modifier or a lock."""
        held = self.modifiers
        if event.code in MODIFIERS:
            (held.add if event.is_down else held.discard)(event.code)
            return None
        if not event.is_down or event.code in _LOCKS:
            self._caps_lock ^= event.is_down and event.code == CAPS_LOCK
            return None
        ctrl, alt, shift, meta = (bool(held & group) for group in (CTRL, ALT, SHIFT, WIN))
        if event.code in _NAMES or event.code == PACKET:
            self._is_after_dead_key = False
            return Key(_NAMES.get(event.code, "Other"), ctrl, alt, shift, meta)
        if ctrl == alt and not meta:  # Windows treats Ctrl+Alt as AltGr
            typed = self._system.characters(event, held, self._caps_lock)
            is_accent = typed is None or self._is_after_dead_key
            self._is_after_dead_key = typed is None
            if is_accent:  # the application makes the accented letter, and needs both keys
                return Key("Other", shift=shift)
            if typed and len(typed) == 1 and typed.isprintable():
                return Key(typed, shift=shift)
        key = Key("Other", ctrl, alt, shift, meta)
        return key._replace(name=self._shortcut_name(event)) if key.is_shortcut else key

    def _shortcut_name(self, event: KeyEvent) -> str:
        # The codes of letters and digits are their ASCII capitals, under non-Latin layouts too.
        name = chr(event.code)
        if name.isascii() and (name.isupper() or name.isdigit()):
            return name
        typed = self._system.characters(event, set(), False) or ""
        return typed if len(typed) == 1 else "Other"
