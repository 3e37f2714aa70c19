"""What every converter is: text in, and pieces of converted text out."""

import math
import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from likho.suggest.transliterator import Reading

# A word is doubtful when the runner-up is at least a third as likely as the winner.
DOUBT_MARGIN = math.log(3)
# Running text repeats its words. This many cover most of it, in a few tens of megabytes.
REMEMBERED_WORDS = 20_000
# Context from further away than this changes nothing, and shorter stretches keep memory flat.
_STRETCH = re.compile(r"\s*+(?:\S++[^\S\n]*+){1,200}|\s+")


class Piece(NamedTuple):
    """A part of the input and what it became. An alternative replaces the whole `text`."""

    source: str
    text: str
    alternatives: tuple[str, ...] = ()
    doubtful: bool = False


class TextConverter(ABC):
    """Converts in one direction, and never changes white space. One thread at a time."""

    def convert(self, text: str) -> str:
        return "".join(piece.text for piece in self._all(text, with_alternatives=False))

    def pieces(self, text: str) -> Iterator[Piece]:
        """Yield pieces whose `source`s join to the input, and whose `text`s to the output."""
        return self._all(text, with_alternatives=True)

    def _all(self, text: str, *, with_alternatives: bool) -> Iterator[Piece]:
        for stretch in _STRETCH.finditer(text):
            yield from self._stretch(stretch[0], with_alternatives)

    @abstractmethod
    def _stretch(self, text: str, with_alternatives: bool) -> Iterator[Piece]:
        """Convert whole tokens from one line."""


def is_doubtful(readings: Sequence[Reading]) -> bool:
    return len(readings) > 1 and readings[1][1] - readings[0][1] < DOUBT_MARGIN


class Unchanged(TextConverter):
    """For a text that is already in the script that was asked for."""

    def _stretch(self, text: str, with_alternatives: bool) -> Iterator[Piece]:
        yield Piece(text, text)
