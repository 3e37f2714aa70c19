# cython: boundscheck=False
"""A small network that scores each unit of a path from the letters on both sides of it.

It sees what the left-to-right n-gram cannot: the letters still to come. One hidden layer sums a
row of weights for each letter in the window. Training keeps the outputs normalised, so a unit's
score is its log-probability with no softmax, at the price of one dot product.

Checks on every index would keep the compiler from vectorising, so this module checks each
row itself, before it reads it.
"""

from array import array

from likho.model.pack import Pack
from likho.model.units import Path
from likho.model.window import Window

# No one unit may sink a word: a unit that training never saw costs this, and none costs more.
MAX_UNIT_COST = 12.0


class Network:
    def __init__(self, pack: Pack, window: Window) -> None:
        self._window = window
        self._biases = pack.reals("biases")
        self._scale = pack.reals("scale")[0]
        self._inputs = _widened(pack.array("inputs", "b"))
        self._outputs = _widened(pack.array("outputs", "b"))
        self._units = len(self._biases)
        self._width = len(self._inputs) // max(window.size, 1)
        if len(self._outputs) != self._units * self._width:
            raise ValueError("the network's layers do not fit each other")
        self._hidden = array("h", [0]) * self._width

    def cost(self, path: Path) -> float:
        """-ln P(the path's units | its source word)."""
        total = 0.0
        for step in range(path.steps):
            unit = path.units[step]
            if 0 <= unit < self._units:
                self._window.move(path, step)
                score = self._activation(unit) * self._scale + self._biases[unit]
                total += min(max(-score, 0.0), MAX_UNIT_COST)
            else:
                total += MAX_UNIT_COST
        return total

    def _activation(self, unit: int) -> int:
        window = self._window
        width = self._width
        for slot in range(window.slots):
            if not 0 <= window.rows[slot] < window.size:
                raise IndexError("a letter is outside the network's alphabet")
        for at in range(width):
            self._hidden[at] = 0
        # The twelve rows go four at a time, which spares most loads and stores of the sum.
        for slot in range(0, window.slots - 3, 4):
            first = window.rows[slot] * width
            second = window.rows[slot + 1] * width
            third = window.rows[slot + 2] * width
            fourth = window.rows[slot + 3] * width
            for at in range(width):
                self._hidden[at] += (
                    self._inputs[first + at]
                    + self._inputs[second + at]
                    + self._inputs[third + at]
                    + self._inputs[fourth + at]
                )
        total = 0
        row = unit * width
        for at in range(width):
            active = self._hidden[at]
            active = active if active > 0 else 0
            total += active * self._outputs[row + at]
        return total


def _widened(weights: memoryview) -> "array[int]":
    """Bytes as the 16-bit numbers that every processor can multiply eight at a time."""
    result = array("h", [0]) * len(weights)
    wide = result
    for at in range(len(weights)):
        wide[at] = weights[at]
    return result
