"""Beam search over a word, with a column of hypotheses for each letter.

Columns are kept between words. A key, or Backspace, recomputes only the last two, since a column
depends on its letter and on the one after it.
"""

from likho.model.beam import Beam
from likho.model.lattice import Lattice
from likho.model.lexicon import Lexicon
from likho.model.pack import Pack
from likho.model.units import Units

MAX_LETTERS = 64
# How many hypotheses a column keeps, and how far behind its best, on the lexicon and off it.
# Twice the capacity gains about 0.4 points of top-1 and 1.5 of top-5, and halves the speed.
KNOWN_CAPACITY = 16
KNOWN_WIDTH = 100
FREE_CAPACITY = 8
FREE_WIDTH = 72
# Room in the lattice for the beams of completions and of the search for slips.
SPARE_SLOTS = 1000


class Decoder:
    def __init__(self, pack: Pack, units: Units, lexicon: Lexicon) -> None:
        slots = MAX_LETTERS * (KNOWN_CAPACITY + FREE_CAPACITY) + SPARE_SLOTS
        self.lattice = Lattice(pack, units, lexicon, slots)
        self._known = [Beam(0, 1, 1)]  # the empty hypothesis alone
        self._free = [Beam(0, 1, 1)]
        for _ in range(MAX_LETTERS):
            self._known.append(self.lattice.new_beam(KNOWN_CAPACITY, KNOWN_WIDTH))
            self._free.append(self.lattice.new_beam(FREE_CAPACITY, FREE_WIDTH))
        self.known(0).admit(0, 0)
        self._prefixes = self.lattice.new_beam(FREE_CAPACITY, FREE_WIDTH)
        self.nowhere = Beam(0, 1, 1)  # in place of the free beam, keeps a search on the lexicon
        self.nowhere.close()
        self.source = b""

    def known(self, column: int) -> Beam:
        """Hypotheses on the lexicon after that many letters. In the last column, whole words."""
        return self._known[column]

    def free(self, column: int) -> Beam:
        return self._free[column]

    def decode(self, source: bytes) -> None:
        if source == self.source:
            return
        length = len(source)
        shared = 0
        while shared < min(length, len(self.source)) and source[shared] == self.source[shared]:
            shared += 1
        self.source = b""  # nothing can be reused if a step fails
        for column in range(max(shared, 1), length + 1):
            known = self.known(column)
            free = self.free(column)
            known.clear()
            free.clear()
            letter = source[column - 1]
            following = source[column] if column < length else 0
            self.step(self.known(column - 1), letter, following, known, free)
            self.step(self.free(column - 1), letter, following, known, free)
            self.lattice.settle(known)
            free.trim()
        self.source = source

    def step(self, parents: Beam, letter: int, following: int, known: Beam, free: Beam) -> None:
        for rank in range(parents.size):
            self.lattice.extend(parents.slot(rank), letter, letter, following, 0, known, free)

    def open_ended(self, column: int, beam: Beam) -> None:
        """Fill a beam with a column's hypotheses on the lexicon, whichever letter may follow."""
        beam.clear()
        any_letter = self.lattice.units.letters
        self.step(self.known(column - 1), self.source[column - 1], any_letter, beam, self.nowhere)
        beam.trim()

    def completions(self, saved: int) -> list[tuple[int, int]]:
        """Words at least `saved` letters longer than those decoded: a joint cost, and a node."""
        lattice = self.lattice
        self.open_ended(len(self.source), self._prefixes)
        found = []
        for rank in range(self._prefixes.size):
            slot = self._prefixes.slot(rank)
            node = lattice.lexicon.commonest_below(lattice.nodes[slot], saved)
            if node:
                found.append((lattice.costs[slot], node))
        return found
