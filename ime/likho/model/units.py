"""Aligned spellings. A unit is one source letter and the target letters that it stands for.

A many-to-many chunk such as kh:ख is the units k:ख and h:(nothing), so each key is one step.
"""

from likho.model.arrays import integers
from likho.model.pack import Pack

# Room for the longest word that is decoded, and for what its letters can stand for.
MAX_STEPS = 400
UNKNOWN_UNIT = -1


class Path:
    """A source word and a target word, and where in the target each source letter starts."""

    def __init__(self) -> None:
        self.source = bytearray(MAX_STEPS)
        self.target = bytearray(MAX_STEPS)
        self.starts = integers(MAX_STEPS + 1)
        self.units = integers(MAX_STEPS)
        self.steps = 0
        self.length = 0

    def turn(self, other: "Path") -> None:
        """Become the same alignment as `other`, read from its target to its source."""
        self.steps = other.length
        self.length = other.steps
        for step in range(other.steps):
            self.target[step] = other.source[step]
        step = 0
        for at in range(other.length):
            self.source[at] = other.target[at]
            # Source letters that stand for nothing stay with the chunk before them.
            while step < other.steps and (
                other.starts[step] < at or other.starts[step] == other.starts[step + 1]
            ):
                step += 1
            self.starts[at] = step if at else 0
        self.starts[self.steps] = self.length

    def word(self) -> bytes:
        return bytes(self.target[: self.length])


class Units:
    """Numbered by source letter, commonest first. Unit 0 is the edge of a word."""

    def __init__(self, pack: Pack) -> None:
        self.first = pack.array("first", "i")  # for each source letter, its first unit
        self.sources = pack.array("sources")
        self.starts = pack.array("starts", "i")  # for each unit, its place in `targets`
        self.targets = pack.array("targets")
        self.size = len(self.sources)
        self.letters = len(self.first) - 1

    def initial(self, unit: int) -> int:
        """The first letter that a unit writes, or 0."""
        return self.targets[self.starts[unit]] if self.starts[unit] < self.starts[unit + 1] else 0

    def spell(self, path: Path) -> None:
        """Fill in both words of a path from its units."""
        length = 0
        for step in range(path.steps):
            unit = path.units[step]
            path.source[step] = self.sources[unit]
            path.starts[step] = length
            for at in range(self.starts[unit], self.starts[unit + 1]):
                path.target[length] = self.targets[at]
                length += 1
        path.starts[path.steps] = length
        path.length = length

    def identify(self, path: Path) -> None:
        """Fill in the units of a path from its words."""
        for step in range(path.steps):
            path.units[step] = self._unit_at(path, step)

    def _unit_at(self, path: Path, step: int) -> int:
        start = path.starts[step]
        length = path.starts[step + 1] - start
        letter = path.source[step]
        for unit in range(self.first[letter], self.first[letter + 1]):
            offset = self.starts[unit]
            if self.starts[unit + 1] - offset == length:
                same = 0
                while same < length and self.targets[offset + same] == path.target[start + same]:
                    same += 1
                if same == length:
                    return unit
        return UNKNOWN_UNIT
