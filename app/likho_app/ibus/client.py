"""What kind of field and toolkit has the focus, from the little that IBus clients say."""

from dataclasses import dataclass
from functools import cache

from likho.composer import Field
from likho_app.ibus.tools import output_of

# IBusInputPurpose. A browser's address bar is marked as a URL, but people also search in it.
_PURPOSES = {
    **dict.fromkeys((2, 3, 4, 6), Field.LITERAL),  # digits, number, phone, e-mail
    **dict.fromkeys((8, 9), Field.PASSWORD),  # password, PIN
    10: Field.TERMINAL,
}
_PRIVATE_HINT, _HIDDEN_TEXT_HINT = 1 << 11, 1 << 12
_SURROUNDING_TEXT = 1 << 5
_KEY_MODE = 1 << 7  # only GTK's module sets it; in IBus 1.5.27, unless it waits for each answer


@cache
def has_faulty_gtk4_module() -> bool:
    """The GTK 4 module of IBus 1.5.27 (Debian 12) handles each key inside the one before it."""
    return output_of("ibus", "version") == "IBus 1.5.27"


@dataclass
class Client:
    name: str = ""  # from IBus 1.5.27, which leaves out that of an engine's very first field
    capabilities: int = 0
    purpose: int = 0
    hints: int = 0

    @property
    def is_gtk(self) -> bool:
        """Chromium, Firefox and LibreOffice count too."""
        return self.name.startswith("gtk") or bool(self.capabilities & _KEY_MODE)

    @property
    def nests_keys(self) -> bool:
        """Whether it reverses the declined keys of a burst, and drops the preedit on a click."""
        is_gtk4 = self.name.startswith("gtk4") and bool(self.capabilities & _KEY_MODE)
        return is_gtk4 and has_faulty_gtk4_module()

    @property
    def field(self) -> Field:
        if self.hints & _HIDDEN_TEXT_HINT:
            return Field.PASSWORD
        if self.purpose in _PURPOSES:
            return _PURPOSES[self.purpose]
        # XIM says nothing of a field, and is what old terminals use. Where IBus does not name
        # the client, the lack of surrounding text gives XIM away.
        if self.name == "xim" or not (self.name or self.capabilities & _SURROUNDING_TEXT):
            return Field.TERMINAL
        if self.hints & _PRIVATE_HINT:
            return Field.PRIVATE
        # Qt's plug-in sends no purpose, so its terminals look like any other field.
        return Field.UNKNOWN if self.name.startswith("QIBus") else Field.TEXT
