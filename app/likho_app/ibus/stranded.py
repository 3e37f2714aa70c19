"""Qt erases the preedit when its window loses the focus. Keep the word until that field returns.

All the fields of a Qt program share one context, so only the caret's place tells them apart.
"""

from typing import NamedTuple

Caret = tuple[int, int, int]  # x, y and height, on the screen


class StrandedWord(NamedTuple):
    text: str
    context: str
    caret: Caret  # at the end of the preedit

    def belongs_at(self, context: str, caret: Caret) -> bool:
        """Whether the caret is where the word began. Had the word stayed, it would not be."""
        (x, y, height), (old_x, old_y, _) = caret, self.caret
        is_same_line = abs(y - old_y) < height / 2
        # No letter is wider than a line is high.
        is_near = 0 < abs(x - old_x) <= height * len(self.text)
        return context == self.context and is_same_line and is_near
