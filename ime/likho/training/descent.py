# cython: boundscheck=False
"""Stochastic gradient descent for the window network of `likho.model.network`.

It reads only arrays that the trainer has just made, so its loops go unchecked and vectorise.
"""

from array import array
from math import exp, log

import numpy as np
from numpy.typing import NDArray

from likho.model.units import Path, Units
from likho.model.window import Window

# How hard the outputs are pushed to sum to one, which lets the decoder skip the softmax.
NORMALISATION = 0.15
# A unit whose gradient is smaller than this is left alone, which halves the work.
NEGLIGIBLE = 0.002


class Descent:
    """Changes the three arrays of weights in place. Their width is a multiple of 16."""

    def __init__(
        self,
        units: Units,
        window: Window,
        inputs: NDArray[np.float32],
        outputs: NDArray[np.float32],
        biases: NDArray[np.float32],
    ) -> None:
        self._units = units
        self._window = window
        self._inputs = inputs
        self._outputs = outputs
        self._biases = biases
        self._width = len(outputs) // len(biases)
        self._hidden = array("f", [0]) * self._width
        self._blame = array("f", [0]) * self._width
        self._lanes = array("f", [0]) * 16
        self._scores = array("f", [0]) * len(biases)
        self._path = Path()

    def learn(
        self,
        units: memoryview,
        starts: memoryview,
        order: memoryview,
        rate: float,
        last_rate: float,
    ) -> None:
        """Take the words in `order`, while the learning rate moves evenly to `last_rate`."""
        path = self._path
        change = (last_rate - rate) / len(order)
        for at in range(len(order)):
            start = starts[order[at]]
            path.steps = starts[order[at] + 1] - start
            for step in range(path.steps):
                path.units[step] = units[start + step]
            self._units.spell(path)
            for step in range(path.steps):
                self._window.move(path, step)
                self._activate()
                self._correct(path.source[step], path.units[step], rate)
            rate += change

    def _activate(self) -> None:
        width = self._width
        for at in range(width):
            self._hidden[at] = 0
        for slot in range(self._window.slots):
            row = self._window.rows[slot] * width
            for at in range(width):
                self._hidden[at] += self._inputs[row + at]
        for at in range(width):
            value = self._hidden[at]
            self._hidden[at] = value if value > 0 else 0
            self._blame[at] = 0

    def _score(self, unit: int) -> float:
        # Sixteen partial sums let the dot product vectorise with no reordering of additions.
        row = unit * self._width
        for lane in range(16):
            self._lanes[lane] = 0
        for block in range(0, self._width, 16):
            for lane in range(16):
                self._lanes[lane] += self._hidden[block + lane] * self._outputs[row + block + lane]
        for lane in range(4):
            self._lanes[lane] += (
                self._lanes[lane + 4] + self._lanes[lane + 8] + self._lanes[lane + 12]
            )
        score: float = self._biases[unit]
        return score + self._lanes[0] + self._lanes[1] + self._lanes[2] + self._lanes[3]

    def _correct(self, letter: int, right: int, rate: float) -> None:
        width = self._width
        first = self._units.first[letter]
        last = self._units.first[letter + 1]
        total = 1e-20
        for unit in range(first, last):
            score = min(self._score(unit), 20.0)
            share = exp(score) if score > -10 or unit == right else 0.0
            self._scores[unit] = share
            total += share
        excess = log(total)
        scale = (1 + 2 * NORMALISATION * min(max(excess, -5.0), 5.0)) / total
        for unit in range(first, last):
            gradient = self._scores[unit] * scale - (unit == right)
            if abs(gradient) > NEGLIGIBLE:
                change = gradient * rate
                row = unit * width
                self._biases[unit] -= change
                for at in range(width):
                    self._blame[at] += change * self._outputs[row + at]
                for at in range(width):
                    self._outputs[row + at] -= change * self._hidden[at]
        for at in range(width):
            value = self._blame[at]
            self._blame[at] = value if self._hidden[at] > 0 else 0
        for slot in range(self._window.slots):
            row = self._window.rows[slot] * width
            for at in range(width):
                self._inputs[row + at] -= self._blame[at]
