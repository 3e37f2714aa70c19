"""What lies before the caret, as far as the composer saw it go by or was told."""

import unicodedata
from typing import NamedTuple

from likho.scripts import Language
from likho.suggest.personal import Lesson

# Enough for the previous word and the one in progress.
KEPT_CHARACTERS = 100


class Committed(NamedTuple):
    """The last word, without the punctuation after it."""

    typed: str
    text: str
    lesson: Lesson | None


class Context:
    def __init__(self) -> None:
        self.clear()

    def clear(self, before: str = "") -> None:
        self.before = before[-KEPT_CHARACTERS:]
        self.last: Committed | None = None
        self._gap = 0  # characters between the last word and the caret

    def correct(self, before: str) -> None:
        """Take the field's own word for it, and drop the last word if it is not where it was."""
        self.before = before[-KEPT_CHARACTERS:]
        if self.last and not before[: len(before) - self._gap].endswith(self.last.text):
            self.last = None

    def add(self, text: str, word: Committed | None = None) -> None:
        self.before = (self.before + text)[-KEPT_CHARACTERS:]
        self._gap += len(text)
        if word:
            self.last, self._gap = word, len(text) - len(word.text)

    def step_back(self) -> Committed | None:
        """Follow a Backspace. Return the last word if this one goes into it."""
        self.before = self.before[:-1]
        self._gap -= 1
        if self._gap >= 0:
            return None
        entered, self.last, self._gap = self.last, None, 0
        return entered

    @property
    def is_inside_word(self) -> bool:
        """Whether letters typed now only patch up a word that was erased into or edited."""
        follows_whole_word = self.last is not None and not self._gap
        is_letter = unicodedata.category(self.before[-1:] or " ") in ("Lo", "Mn", "Mc", "Cf")
        return is_letter and not follows_whole_word

    def last_word(self, language: Language) -> str:
        """The last native word since white space, whatever marks follow it."""
        words = language.words(self.before.rpartition(" ")[2])
        return language.normalise(words[-1]) if words else ""
