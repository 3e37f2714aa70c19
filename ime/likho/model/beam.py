"""The best few hypotheses of one column, kept in order as they arrive."""

from array import array

UNBOUNDED = 1 << 22


class Beam:
    """Hands out `capacity` slots of the lattice, from `first_slot` on, to the lowest scores.

    An entry packs its score, its key and its slot into one number, so that one array sorts all.
    """

    def __init__(self, first_slot: int, capacity: int, width: int) -> None:
        self._first_slot = first_slot
        self._capacity = capacity
        self._width = width
        self._entries = array("q", [0]) * capacity
        self.size = 0
        self.limit = 0  # a score must be below this to enter

    def clear(self) -> None:
        self.size = 0
        self.limit = UNBOUNDED

    def close(self) -> None:
        """Admit nothing until the beam is cleared."""
        self.size = 0
        self.limit = -UNBOUNDED

    def rival(self, score: int) -> None:
        """Admit nothing that is far worse than this score."""
        self.limit = min(self.limit, score + self._width)

    def admit(self, score: int, key: int) -> int:
        """The slot for a score below the limit, or -1 if its 31-bit key has a better one."""
        at = 0
        while at < self.size and (self._entries[at] >> 8) & 0x7FFFFFFF != key:
            at += 1
        if at < self.size:
            if self._entries[at] >> 39 <= score:
                return -1
        elif at < self._capacity:
            self._entries[at] = at
            self.size += 1
        else:
            at -= 1
        slot = self._entries[at] & 0xFF
        entry = score << 39 | key << 8 | slot
        while at > 0 and self._entries[at - 1] > entry:
            self._entries[at] = self._entries[at - 1]
            at -= 1
        self._entries[at] = entry
        self.rival(score)
        if self.size == self._capacity:
            self.limit = min(self.limit, self._entries[self.size - 1] >> 39)
        return self._first_slot + slot

    def trim(self) -> None:
        """Drop what entered before the limit tightened."""
        while self.size > 0 and self._entries[self.size - 1] >> 39 > self.limit:
            self.size -= 1

    def slot(self, rank: int) -> int:
        return self._first_slot + (self._entries[rank] & 0xFF)

    def score(self, rank: int) -> int:
        return self._entries[rank] >> 39
