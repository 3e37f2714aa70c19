"""The token being composed: its Roman letters, its candidates and the highlight."""

from collections.abc import Callable

from likho.suggest.candidate import Candidate
from likho.suggest.token import Token, read_token


class Draft:
    def __init__(
        self, offer: Callable[[Token], list[Candidate]], typed: str, previous: str
    ) -> None:
        self._offer = offer
        self.previous = previous  # as `previous_word` gives it
        self.retype(typed, len(typed))

    @property
    def choice(self) -> Candidate:
        return self.candidates[self.highlighted]

    def retype(self, typed: str, caret: int) -> None:
        self.typed, self.caret = typed, caret
        self.token = read_token(typed)
        self.candidates = tuple(self._offer(self.token)) if typed else ()
        self.highlighted = 0
        self.is_moved = False

    def splice(self, start: int, end: int, text: str = "") -> None:
        """Replace some letters. A change to the punctuation alone keeps a moved highlight."""
        start = max(start, 0)
        core, was_moved, chosen = self.token.core, self.is_moved, self.choice.word
        self.retype(self.typed[:start] + text + self.typed[end:], start + len(text))
        if was_moved and core and core == self.token.core:
            self.highlight_word(chosen)

    def highlight_word(self, word: str) -> None:
        """Move the highlight to a word, if it is on offer."""
        words = [candidate.word for candidate in self.candidates]
        if word in words:
            self.highlighted, self.is_moved = words.index(word), True

    def move_caret(self, step: int) -> None:
        self.caret = min(max(self.caret + step, 0), len(self.typed))

    def move(self, step: int) -> None:
        """Move the highlight by one, round the ends."""
        self.highlighted = (self.highlighted + step) % len(self.candidates)
        self.is_moved = True

    def turn_page(self, step: int, size: int) -> None:
        start = (self.highlighted // size + step) * size
        self.highlighted = min(max(start, 0), len(self.candidates) - 1)
        self.is_moved = True
