"""Train a window network on aligned words, and quantise it."""

import numpy as np

from likho.model.units import Units
from likho.model.window import Window
from likho.training.arrays import Reals, Sections, Words, stored
from likho.training.descent import Descent

WIDTH = 96
RATE = 0.02
# Both layers shrink by this much in each pass, against learning words by heart.
DECAY = 0.97
# Weights are stored in this many steps on each side of zero; finer ones only compress worse.
LEVELS = 40


class NetworkTrainer:
    def __init__(self, units: Units, window: Window) -> None:
        self._random = np.random.default_rng(0)
        self._inputs = self._random.normal(0, 0.05, window.size * WIDTH).astype(np.float32)
        self._outputs = self._random.normal(0, 0.02, units.size * WIDTH).astype(np.float32)
        self._biases = np.full(units.size, -4, np.float32)
        self._descent = Descent(units, window, self._inputs, self._outputs, self._biases)
        self._is_fresh = True

    def train(self, words: Words, weights: Reals, passes: int) -> Sections:
        """Go on from the weights so far, drawing words in proportion to their weights."""
        units, starts = words.symbols.astype(np.int32), words.starts.astype(np.int32)
        rates = np.linspace(RATE if self._is_fresh else RATE / 2, 0, passes + 1)
        self._is_fresh = False
        for at in range(passes):
            self._inputs *= DECAY
            self._outputs *= DECAY
            copies = weights / weights.mean() + self._random.random(len(weights))
            order = np.repeat(np.arange(len(weights), dtype=np.int32), copies.astype(np.int64))
            self._random.shuffle(order)
            self._descent.learn(units.data, starts.data, order.data, rates[at], rates[at + 1])
        layers = {"inputs": self._inputs, "outputs": self._outputs}
        steps = {name: np.quantile(abs(layer), 0.999) / LEVELS for name, layer in layers.items()}
        return {
            **{
                name: stored(np.clip(np.rint(layer / steps[name]), -127, 127), "i1")
                for name, layer in layers.items()
            },
            "biases": stored(self._biases.astype(np.float16), "f8"),
            "scale": stored([steps["inputs"] * steps["outputs"]], "f8"),
        }
