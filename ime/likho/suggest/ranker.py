# cython: boundscheck=False
"""Score each reading from its features, by a linear model plus one small hidden layer.

Checks on every index would keep the compiler from vectorising, so the sizes are checked once.
"""

from math import exp, log

from likho.model.arrays import reals
from likho.model.pack import Pack
from likho.model.vocabulary import Vocabulary
from likho.suggest.features import Features


class Ranker:
    def __init__(self, pack: Pack, features: Features, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._features = features
        # A row for each feature, then one of biases. The first column is the linear model.
        self._inputs = pack.reals("inputs")
        self._outputs = pack.reals("outputs")
        self._width = len(self._outputs)
        if not self._width or len(self._inputs) != (features.columns + 1) * self._width:
            raise ValueError("the ranker does not fit its features")
        self._hidden = reals(self._width)
        (self.context_weight,) = pack.reals("context")

    def rank(self, source: bytes, previous: str, mends_slips: bool) -> list[tuple[float, bytes]]:
        """The readings of a word, best first, each after -ln of its probability."""
        features = self._features
        features.describe(source, mends_slips)
        costs = [self._cost(reading) for reading in range(len(features.words))]
        if not costs:
            return []
        if previous:
            added = self._vocabulary.context_costs(previous, features.words)
            costs = [costs[at] + self.context_weight * added[at] for at in range(len(costs))]
        lowest = min(costs)
        total = 0.0
        for cost in costs:
            total += exp(lowest - cost)
        shift = log(total) - lowest
        ranked = [(costs[at] + shift, features.words[at]) for at in range(len(costs))]
        ranked.sort()
        return ranked

    def _cost(self, reading: int) -> float:
        features = self._features
        width = self._width
        for at in range(width):
            self._hidden[at] = self._inputs[features.columns * width + at]
        for column in range(features.columns):
            value = features.table[reading * features.columns + column]
            if value:
                for at in range(width):
                    self._hidden[at] += value * self._inputs[column * width + at]
        cost = self._hidden[0] * self._outputs[0]
        for at in range(1, width):
            cost += max(self._hidden[at], 0.0) * self._outputs[at]
        return cost
