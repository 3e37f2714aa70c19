"""A static trie over byte strings, with a byte of value for each.

Nodes are numbered breadth first from the root, 0, so the children of a node are consecutive and
the pack need only hold how many each has.
"""

from likho.model.arrays import integers
from likho.model.pack import Pack


class Trie:
    def __init__(self, pack: Pack) -> None:
        self.labels = pack.array("labels")
        self.values = pack.array("values")  # 0 where no key ends
        self._number_children(pack.array("counts"))

    def _number_children(self, counts: memoryview) -> None:
        self.size = len(counts)
        self.first = integers(self.size + 1)
        total = 1
        for node in range(self.size):
            self.first[node] = total
            total += counts[node]
        self.first[self.size] = total

    def child(self, node: int, symbol: int) -> int:
        """The child with that label, or 0."""
        low = self.first[node]
        span = self.first[node + 1] - low
        if span == 0:
            return 0
        while span > 1:
            half = span >> 1
            low += half if self.labels[low + half] <= symbol else 0
            span -= half
        return low if self.labels[low] == symbol else 0

    def child_letters(self, node: int) -> int:
        """A bit for the label of each child. Labels 64 apart share one."""
        letters = 0
        one = 1  # of 64 bits when compiled, which a literal is not
        for child in range(self.first[node], self.first[node + 1]):
            letters |= one << (self.labels[child] & 63)
        return letters

    def find(self, key: bytes, node: int = 0) -> int:
        """The node that a non-empty key leads to, or 0."""
        for symbol in key:
            node = self.child(node, symbol)
            if node == 0:
                break
        return node

    def value(self, key: bytes) -> int:
        return self.values[self.find(key)]

    def key(self, node: int) -> bytes:
        """The labels from the root down to a node."""
        symbols = bytearray()
        while node > 0:
            symbols.append(self.labels[node])
            low, high = 0, node
            while high - low > 1:
                middle = (low + high) >> 1
                if self.first[middle] <= node:
                    low = middle
                else:
                    high = middle
            node = low
        symbols.reverse()
        return bytes(symbols)
