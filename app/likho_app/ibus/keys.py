"""From X key symbols, as IBus sends them, to the composer's keys."""

import unicodedata

from likho.composer import Key

_SHIFT, _CAPS_LOCK, _CTRL, _ALT = 1, 1 << 1, 1 << 2, 1 << 3
_META = 1 << 6 | 1 << 26 | 1 << 27  # Mod4, Super, Hyper
_RELEASE = 1 << 30

_UNICODE = 0x0100_0000  # added to a code point
_MODIFIERS = {*range(0xFFE1, 0xFFEF), *range(0xFE01, 0xFE14), 0xFF7E, 0xFF7F}
_DEAD_KEYS = range(0xFE50, 0xFE94)
_COMPOSE = 0xFF20
_NAMES = {
    **dict.fromkeys((0xFF0A, 0xFF0D, 0xFF8D), "Enter"),
    **dict.fromkeys((0xFF09, 0xFE20), "Tab"),
    **dict.fromkeys((0xFFFF, 0xFF9F), "Delete"),
    0xFF1B: "Esc",
    0xFF08: "Backspace",
    0xFF63: "Insert",
    **{
        first + offset: name
        for first in (0xFF50, 0xFF95)  # the main keys, and the keypad's
        for offset, name in enumerate(
            ("Home", "Left", "Up", "Right", "Down", "PgUp", "PgDn", "End")
        )
    },
    **{0xFF80 + ord(character): character for character in " *+,-./0123456789="},  # the keypad
    **{0xFFBE + number: f"F{number + 1}" for number in range(24)},
}
# Kana, Arabic, Cyrillic and Greek; Hebrew, Thai and Hangul. Newer scripts use code points.
_OLD_SCRIPTS = (range(0x4A0, 0x800), range(0xCDF, 0xF00))
# What a US keyboard has at each Linux key code, plain and shifted.
_US_KEYS = {
    first + offset: pair
    for first, plain, shifted in (
        (2, "1234567890-=", "!@#$%^&*()_+"),
        (16, "qwertyuiop[]", "QWERTYUIOP{}"),
        (30, "asdfghjkl;'`", 'ASDFGHJKL:"~'),
        (43, "\\zxcvbnm,./", "|ZXCVBNM<>?"),
    )
    for offset, pair in enumerate(zip(plain, shifted, strict=True))
}


def _character(symbol: int) -> str:
    is_latin_1 = 0x20 <= symbol < 0x7F or 0xA0 <= symbol <= 0xFF
    return chr(symbol % _UNICODE) if is_latin_1 or 0xFF < symbol - _UNICODE < 0x110000 else ""


def _is_other_script(symbol: int) -> bool:
    if any(symbol in script for script in _OLD_SCRIPTS):
        return True
    character = _character(symbol)
    return character >= "\u0370" and unicodedata.category(character)[0] in "LMN"


def may_type(symbol: int, state: int) -> bool:
    """Whether this is the press of a key that writes a character."""
    return not state & _RELEASE and not 0xFE00 <= symbol <= 0xFFFF


class Keyboard:
    def __init__(self) -> None:
        self._is_latin = True
        self._accent_keys = 0  # how many more keys belong to an accent or a Compose sequence

    def read(self, symbol: int, code: int, state: int) -> Key | None:
        """Return the key that was pressed, or None for an event that is none of Likho's."""
        if state & _RELEASE or symbol in _MODIFIERS or not symbol:  # XIM echoes commits as 0
            return None
        shift = bool(state & _SHIFT)
        name = self._name(symbol, code, shift, bool(state & _CAPS_LOCK))
        if symbol in _DEAD_KEYS or symbol == _COMPOSE:
            self._accent_keys = 2 if symbol == _COMPOSE else 1
        elif self._accent_keys:  # the application is composing a character, and needs this key
            self._accent_keys -= 1
            name = "Other"
        return Key(name, bool(state & _CTRL), bool(state & _ALT), shift, bool(state & _META))

    def _name(self, symbol: int, code: int, shift: bool, caps_lock: bool) -> str:
        """Under a non-Latin layout, go by the key's place. Its punctuation moves about too."""
        character = _character(symbol)
        if code in _US_KEYS and symbol not in _NAMES:
            if character.isascii() and character.isalpha():
                self._is_latin = True
            elif _is_other_script(symbol):
                self._is_latin = False
            if not self._is_latin:
                placed = _US_KEYS[code][shift]
                return placed.swapcase() if caps_lock else placed
        return _NAMES.get(symbol) or character or "Other"
