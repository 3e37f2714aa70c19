"""One line of the candidate list."""

from enum import Enum, auto
from typing import NamedTuple


class Source(Enum):
    WORD = auto()  # the model's reading
    LEARNED = auto()  # picked before for this spelling
    ADDED = auto()  # put in the dictionary by the user
    STRICT = auto()  # the strict scheme's reading
    COMPLETION = auto()  # a longer word than was typed
    VARIANT = auto()  # the first word again, with the other full stop or the other digits
    ROMAN = auto()  # the token as typed
    NEXT = auto()  # a word that may follow, before any letter is typed


_MARKS = {Source.LEARNED: "★", Source.ADDED: "★", Source.COMPLETION: "…"}


class Candidate(NamedTuple):
    text: str  # what a commit writes
    source: Source
    word: str  # the same without the punctuation around it

    @classmethod
    def bare(cls, word: str, source: Source = Source.WORD) -> "Candidate":
        return cls(word, source, word)

    @property
    def mark(self) -> str:
        """A sign to show beside the text, and never to commit."""
        return _MARKS.get(self.source, "")

    @property
    def is_own(self) -> bool:
        return self.source in (Source.LEARNED, Source.ADDED)


def distinct(candidates: list[Candidate]) -> list[Candidate]:
    """Keep the first candidate of each text."""
    firsts: dict[str, Candidate] = {}
    for candidate in candidates:
        firsts.setdefault(candidate.text, candidate)
    return list(firsts.values())
