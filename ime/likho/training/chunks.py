"""Forward-backward and Viterbi over the ways to cut a pair of words into chunks.

A chunk is two letters or fewer of each word. Its probability stands in one flat table, by shape
and then by its letters.
"""

from collections.abc import Sequence

from likho.model.arrays import integers, reals
from likho.training.arrays import Reals

MAX_LETTERS = 40


class ChunkLattice:
    def __init__(self, shapes: Sequence[tuple[int, int]], base: int) -> None:
        """`shapes` are the numbers of source and target letters; symbols are below `base`."""
        self._base = base
        self._shapes = len(shapes)
        self._across = integers(len(shapes))
        self._down = integers(len(shapes))
        self._tables = integers(len(shapes))
        self.sizes = [base ** (across + down) for across, down in shapes]
        for shape in range(self._shapes):
            self._across[shape], self._down[shape] = shapes[shape]
            self._tables[shape] = sum(self.sizes[:shape])
        cells = (MAX_LETTERS + 1) ** 2
        self._forward = reals(cells)
        self._backward = reals(cells)
        self._best_shapes = integers(cells)
        # For each cell and shape, the chunk that ends there and the cell where it starts, or -1.
        self._chunks = integers(cells * len(shapes))
        self._origins = integers(cells * len(shapes))
        self._cells = 0

    def _lay_out(self, source: bytes, target: bytes) -> None:
        rows = len(source) + 1
        columns = len(target) + 1
        self._cells = rows * columns
        edge = 0
        for row in range(rows):
            for column in range(columns):
                for shape in range(self._shapes):
                    top = row - self._across[shape]
                    left = column - self._down[shape]
                    self._origins[edge] = -1
                    # The first chunk has letters on both sides, so that the rest can join it.
                    if top >= 0 and left >= 0 and row > 0 and column > 0:
                        chunk = 0
                        for at in range(top, row):
                            chunk = chunk * self._base + source[at]
                        for at in range(left, column):
                            chunk = chunk * self._base + target[at]
                        self._chunks[edge] = self._tables[shape] + chunk
                        self._origins[edge] = top * columns + left
                    edge += 1

    def expect(
        self,
        source: bytes,
        target: bytes,
        weight: float,
        probabilities: Reals,
        counts: Reals,
    ) -> None:
        """Add to `counts` how often each chunk is used, over all the ways to cut the pair."""
        self._lay_out(source, target)
        self._forward[0] = 1.0
        self._backward[0] = 0.0
        for cell in range(1, self._cells):
            total = 0.0
            for edge in range(cell * self._shapes, (cell + 1) * self._shapes):
                if self._origins[edge] >= 0:
                    total += self._forward[self._origins[edge]] * probabilities[self._chunks[edge]]
            self._forward[cell] = total
            self._backward[cell] = 0.0
        if self._forward[self._cells - 1] < 1e-290:
            return
        self._backward[self._cells - 1] = weight / self._forward[self._cells - 1]
        for cell in range(self._cells - 1, 0, -1):
            for edge in range(cell * self._shapes, (cell + 1) * self._shapes):
                origin = self._origins[edge]
                if origin >= 0:
                    onward = self._backward[cell] * probabilities[self._chunks[edge]]
                    self._backward[origin] += onward
                    counts[self._chunks[edge]] += self._forward[origin] * onward

    def cut(self, source: bytes, target: bytes, probabilities: Reals) -> tuple[float, bytes, bytes]:
        """The best cut's probability, and for each word a 1 at every letter that starts a chunk.

        A chunk with letters on one side only is joined to the chunk before it.
        """
        self._lay_out(source, target)
        self._forward[0] = 1.0
        for cell in range(1, self._cells):
            best = 0.0
            for shape in range(self._shapes):
                edge = cell * self._shapes + shape
                if self._origins[edge] >= 0:
                    score = self._forward[self._origins[edge]] * probabilities[self._chunks[edge]]
                    if score > best:
                        best = score
                        self._best_shapes[cell] = shape
            self._forward[cell] = best
        row = len(source)
        column = len(target)
        source_marks = bytearray(row)
        target_marks = bytearray(column)
        best = self._forward[self._cells - 1]
        while best > 0 and row > 0:
            shape = self._best_shapes[row * (len(target) + 1) + column]
            row -= self._across[shape]
            column -= self._down[shape]
            if self._across[shape] and self._down[shape]:
                source_marks[row] = 1
                target_marks[column] = 1
        return best, bytes(source_marks), bytes(target_marks)
