"""A key press, in terms that every platform shares, and its written form (`Ctrl+G`)."""

from typing import NamedTuple

from likho.errors import InputError

FUNCTION_KEYS = tuple(f"F{number}" for number in range(1, 25))
NAMED_KEYS = (
    *("Enter", "Tab", "Esc", "Backspace", "Delete", "Insert"),
    *("Left", "Right", "Up", "Down", "PgUp", "PgDn", "Home", "End"),
    *FUNCTION_KEYS,
)
_MODIFIERS = ("ctrl", "alt", "shift", "meta")
_SYNONYMS = {
    "control": "ctrl",
    "super": "meta",
    "win": "meta",
    "space": " ",
    "return": "Enter",
    "escape": "Esc",
    "del": "Delete",
    "ins": "Insert",
    "pageup": "PgUp",
    "pagedown": "PgDn",
    "pgdown": "PgDn",
} | {name.lower(): name for name in NAMED_KEYS}


class Key(NamedTuple):
    """`name` is the character typed, one of NAMED_KEYS, or "Other".

    A character made with AltGr comes without `ctrl` and `alt`. A bare modifier is not a key.
    """

    name: str
    ctrl: bool = False
    alt: bool = False
    shift: bool = False
    meta: bool = False

    @classmethod
    def parse(cls, text: str) -> "Key":
        """Read a form such as `Ctrl+G`, `shift+space` or `F9`."""
        front, last = text.strip()[:-1], text.strip()[-1:]  # the last character may be a plus
        *held, name = (part.strip().lower() for part in front.split("+"))
        name = _SYNONYMS.get(name + last.lower(), name + last)
        modifiers = {_SYNONYMS.get(part, part) for part in held}
        is_character = len(name) == 1 and " " <= name <= "~"
        if not (is_character or name in NAMED_KEYS) or not modifiers <= set(_MODIFIERS):
            raise InputError(f"{text!r} is not a key such as Ctrl+G or F9")
        return cls(name, *(modifier in modifiers for modifier in _MODIFIERS))

    def __str__(self) -> str:
        held = [name.title() for name, down in zip(_MODIFIERS, self[1:], strict=True) if down]
        name = "Space" if self.name == " " else self.name
        return "+".join([*held, name.upper() if len(name) == 1 else name])

    @property
    def is_shortcut(self) -> bool:
        return self.ctrl or self.alt or self.meta

    @property
    def is_text(self) -> bool:
        """Whether the key types a character, a space included."""
        return len(self.name) == 1 and not self.is_shortcut

    def matches(self, other: "Key") -> bool:
        """Whether both are the same key, whatever Caps Lock does to its letter."""
        return self[1:] == other[1:] and self.name.lower() == other.name.lower()
