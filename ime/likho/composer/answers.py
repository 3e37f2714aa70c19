"""What an adapter tells the composer about a field, and what it gets back."""

from enum import Enum, auto
from typing import NamedTuple

from likho.suggest.candidate import Candidate


class Field(Enum):
    TEXT = auto()
    UNKNOWN = auto()  # it may hold a password, so only a deliberate pick is learned
    PRIVATE = auto()  # nothing is learned
    TERMINAL = auto()  # nothing is learned, and the line after `sudo` passes untouched
    LITERAL = auto()  # for numbers or e-mail addresses: keys pass untouched
    PASSWORD = auto()  # keys pass untouched


class Answer(NamedTuple):
    """What to do to the field. Erase, then commit, then pass the key on; then draw the view."""

    commit: str = ""
    passes: bool = False
    erase: str = ""  # the text just before the caret; only for those who said what it is
    switched: bool = False  # show `Composer.badge` at the caret


class View(NamedTuple):
    """What to draw. With no candidates there is nothing; next words have no `roman`."""

    roman: str = ""
    caret: int = 0  # in `roman`
    candidates: tuple[Candidate, ...] = ()
    highlighted: int | None = None
    page_size: int = 1
    digits_pick: bool = False  # otherwise Ctrl goes with the digit
    right_to_left: bool = False

    @property
    def preedit(self) -> str:
        return "" if self.highlighted is None else self.candidates[self.highlighted].text

    @property
    def page_number(self) -> int:
        """Counted from 1."""
        return (self.highlighted or 0) // self.page_size + 1

    @property
    def page_count(self) -> int:
        return -(-len(self.candidates) // self.page_size)

    @property
    def page_start(self) -> int:
        return (self.page_number - 1) * self.page_size

    @property
    def page(self) -> tuple[Candidate, ...]:
        return self.candidates[self.page_start : self.page_start + self.page_size]
