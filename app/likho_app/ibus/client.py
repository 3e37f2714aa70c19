"""What kind of field and toolkit has the focus, from the little that IBus clients say."""

import re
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
# Programs built on Chromium, and the compositors that speak for any program on Wayland.
_CHROMIUM = "(?i)chrom|electron|brave|edge|vivaldi|opera|code|slack|discord|signal|shell|wayland"


@cache
def is_ibus_1_5_27() -> bool:
    """Debian 12's, whose GTK modules have the faults below."""
    return output_of("ibus", "version") == "IBus 1.5.27"


@dataclass
class Client:
    name: str = ""  # from IBus 1.5.27, which leaves out that of an engine's very first field
    capabilities: int = 0
    purpose: int = 0
    hints: int = 0
    context: str = ""

    @property
    def is_gtk(self) -> bool:
        """Chromium, Firefox and LibreOffice count too."""
        return self.name.startswith("gtk") or bool(self.capabilities & _KEY_MODE)

    @property
    def is_qt(self) -> bool:
        return self.name.startswith("QIBus")

    @property
    def is_xim(self) -> bool:
        """A client with no name gives XIM away by having no surrounding text to offer."""
        return self.name == "xim" or not (self.name or self.capabilities & _SURROUNDING_TEXT)

    @property
    def nests_keys(self) -> bool:
        """GTK 4 handles each key of a burst inside the one before, so it reverses those that are
        declined. It also drops the preedit on a click.
        """
        is_gtk4 = self.name.startswith("gtk4") and bool(self.capabilities & _KEY_MODE)
        return is_gtk4 and is_ibus_1_5_27()

    @property
    def runs_ahead(self) -> bool:
        """XIM, and GTK 3 under IBUS_ENABLE_SYNC_MODE=1, act on a declined key before commits."""
        is_waiting = self.name.startswith("gtk3") and not self.capabilities & _KEY_MODE
        return self.is_xim or (is_waiting and is_ibus_1_5_27())

    @property
    def may_be_chromium(self) -> bool:
        return re.search(_CHROMIUM, self.name) is not None

    @property
    def field(self) -> Field:
        if self.hints & _HIDDEN_TEXT_HINT:
            return Field.PASSWORD
        if self.purpose in _PURPOSES:
            return _PURPOSES[self.purpose]
        if self.is_xim:  # it says nothing of a field, and is what old terminals use
            return Field.TERMINAL
        if self.hints & _PRIVATE_HINT:
            return Field.PRIVATE
        # Qt's plug-in sends no purpose, so its terminals look like any other field.
        return Field.UNKNOWN if self.is_qt else Field.TEXT
