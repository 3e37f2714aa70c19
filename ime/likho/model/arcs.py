# cython: boundscheck=False
"""The arcs of the joint n-gram that may extend a hypothesis, through all of its back-offs.

This is the decoder's innermost loop, so no index in it is checked. The tables' sizes are checked
once, the letters in `start`, and each state by the n-gram's own `seek`.
"""

from likho.model.arrays import integers
from likho.model.ngram import NGram
from likho.model.pack import Pack
from likho.model.units import Units

MAX_FLOOR = 255


class Arcs:
    def __init__(self, pack: Pack, joint: NGram, units: Units) -> None:
        self._joint = joint
        self._units = units
        # For each next letter, then for any letter: its cost after each unit.
        self._follow = pack.array("follow")
        if len(self._follow) != (units.letters + 1) * units.size:
            raise ValueError("the costs of following letters do not fit the units")
        self._find_floors()
        self._initials = bytes([units.initial(unit) & 63 for unit in range(units.size)])
        self._seen = integers(units.size)
        # For the root and each state of one unit, which have the most arcs: each letter's first.
        self._sought = integers((units.size + 1) * units.letters)
        self._visit = 0
        self._first = self._high = self._row = self._floor_row = self._arc = self._end = 0
        self._base = self._letters = self.state = self.cost = self.outlook = 0

    def _find_floors(self) -> None:
        """The least outlook, from the n-gram's root, of each unit and the rest of its letter's.

        Three in four arcs that a search meets are the root's, and a letter's rarest units come
        last, so most can be skipped together. A last row of zeros skips nothing.
        """
        size = self._units.size
        sources = self._units.sources
        self._floors = bytearray(len(self._follow) + size)
        for unit in range(size - 1, -1, -1):
            self._joint.advance(0, unit)
            is_last = unit + 1 == size or sources[unit + 1] != sources[unit]
            for following in range(self._units.letters + 1):
                at = following * size + unit
                rest = MAX_FLOOR if is_last else self._floors[at + 1]
                self._floors[at] = min(self._joint.step_cost + self._follow[at], rest)

    def start(
        self, state: int, cost: int, first: int, last: int, following: int, letters: int
    ) -> None:
        """Begin on the units of the letters `first` to `last`, after a hypothesis of that cost.

        `letters` is `Trie.child_letters` of the hypothesis's node in the lexicon.
        """
        units = self._units
        if not (0 <= first <= last < units.letters and 0 <= following <= units.letters):
            raise IndexError("a letter is outside the model's alphabet")
        self._first = first
        self._high = min(units.first[last + 1], units.size)
        self._row = following * units.size
        self._floor_row = self._row if first == last else len(self._follow)
        self._letters = letters | 1  # a unit that writes nothing stays on the lexicon
        self._visit = self._visit % 0x7FFFFFFE + 1
        self._base = cost
        self._open(state)

    def _open(self, state: int) -> None:
        low = self._units.first[self._first]
        if 0 <= state <= self._units.size:
            at = state * self._units.letters + self._first
            if not self._sought[at]:
                self._sought[at] = self._joint.seek(state, low)
            self._arc = self._sought[at]
        else:
            self._arc = self._joint.seek(state, low)
        self._end = self._joint.first[state + 1]
        self.state = state

    def take(self, known_ceiling: int, free_ceiling: int) -> int:
        """The next arc that may be under a ceiling, on the lexicon or off it, or -1.

        Leaves its `state`, the `cost` with it, and in `outlook` that with the following letter.
        """
        joint = self._joint
        ceiling = max(known_ceiling, free_ceiling)
        row = self._row
        high = self._high
        visit = self._visit
        while True:
            base = self._base
            floor_row = len(self._follow) if self.state else self._floor_row
            for arc in range(self._arc, self._end):
                unit = joint.labels[arc]
                if unit >= high or base + self._floors[floor_row + unit] >= ceiling:
                    break
                outlook = base + joint.costs[arc] + self._follow[row + unit]
                # Most arcs fail the first test, which keeps the processor's guesses right.
                if (
                    outlook < ceiling
                    and self._seen[unit] != visit
                    and (outlook < free_ceiling or self._letters >> self._initials[unit] & 1)
                ):
                    self._seen[unit] = visit
                    self._arc = arc + 1
                    self.cost = base + joint.costs[arc]
                    self.outlook = outlook
                    return arc
                self._seen[unit] = visit  # a longer context overrides a shorter one
            self._base += joint.backoffs[self.state]
            if self.state == 0 or self._base >= ceiling:
                return -1
            self._open(joint.links[self.state] - 1)
