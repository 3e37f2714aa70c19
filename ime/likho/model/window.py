"""The letters around one step of a path, as the rows of weights that a network sums."""

from likho.model.arrays import integers
from likho.model.units import Path

REACH = 4  # source letters on each side
HISTORY = 3  # target letters already written


class Window:
    def __init__(self, source_letters: int, target_letters: int) -> None:
        self._source_letters = source_letters
        self._target_letters = target_letters
        self.slots = 2 * REACH + 1 + HISTORY
        self.size = (2 * REACH + 1) * source_letters + HISTORY * target_letters
        self.rows = integers(self.slots)

    def move(self, path: Path, step: int) -> None:
        row = 0
        for slot in range(2 * REACH + 1):
            at = step + slot - REACH
            self.rows[slot] = row + (path.source[at] if 0 <= at < path.steps else 0)
            row += self._source_letters
        for slot in range(HISTORY):
            at = path.starts[step] - 1 - slot
            self.rows[2 * REACH + 1 + slot] = row + (path.target[at] if at >= 0 else 0)
            row += self._target_letters
