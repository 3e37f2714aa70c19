"""Fit the ranker, by the log-linear loss over each list, on words that the models have not seen."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from likho.suggest.features import NAMES
from likho.training.arrays import Integers, Sections, offsets, stored

Singles = NDArray[np.float32]

WIDTH = 11  # the linear model and the hidden units
STEPS = 3000
MEMBERS = 3
BATCH = 128
RATE = 0.01
DECAY = 0.1
# With too few lists to learn from, the three spelling models decide, and the lexicon breaks ties.
UNFITTED = {
    "JOINT": 0.5,
    "DIRECT": 0.4,
    "CHANNEL": 0.4,
    "WORD": 0.2,
    "SPELLING": 0.1,
    "MENDED": 8.0,
}
# About what fitting finds in the languages that have typed sentences.
DEFAULT_CONTEXT_WEIGHT = 0.9
MIN_LISTS = 1_200


class Choice(NamedTuple):
    """Some readings' features, which was meant, and what the word before adds to each."""

    rows: Singles
    right: int
    weight: float
    context: Sequence[float]


class _Batch(NamedTuple):
    rows: Singles
    starts: Integers
    lengths: Integers
    right: Integers
    weights: Singles
    context: Singles

    @classmethod
    def of(cls, choices: Sequence[Choice], mean: Singles, spread: Singles) -> "_Batch":
        lengths = np.array([len(choice.rows) for choice in choices])
        starts = offsets(lengths)[:-1]
        rows = (np.concatenate([choice.rows for choice in choices]) - mean) / spread
        return cls(
            np.hstack([rows, np.ones((len(rows), 1), np.float32)]),
            starts,
            lengths,
            starts + np.array([choice.right for choice in choices]),
            np.array([choice.weight for choice in choices], np.float32),
            np.concatenate([choice.context for choice in choices], dtype=np.float32),
        )

    def probabilities(self, costs: Singles) -> Singles:
        odds = np.exp(np.repeat(np.minimum.reduceat(costs, self.starts), self.lengths) - costs)
        shares: Singles = odds / np.repeat(np.add.reduceat(odds, self.starts), self.lengths)
        return shares


def unfitted_ranker() -> Sections:
    linear = [*(UNFITTED.get(name, 0.0) for name in NAMES), 0.0]
    return _sections(np.array(linear), np.ones(1), DEFAULT_CONTEXT_WEIGHT)


def fit_ranker(choices: Sequence[Choice]) -> Sections:
    """The sections that `likho.suggest.ranker` reads."""
    if len(choices) < MIN_LISTS:
        return unfitted_ranker()
    everything = np.concatenate([choice.rows for choice in choices])
    mean, spread = everything.mean(axis=0), everything.std(axis=0) + np.float32(0.1)
    random = np.random.default_rng(0)
    parts = np.array_split(random.permutation(len(choices)), len(choices) // BATCH)
    batches = [_Batch.of([choices[at] for at in part], mean, spread) for part in parts]
    # One network's luck decides many close calls; the mean of several is steadier.
    members = [_descend(batches, random) for _ in range(MEMBERS)]
    linear = np.mean([inputs[:, :1] * outputs[0] for inputs, outputs in members], axis=0)
    inputs = np.hstack([linear, *(inputs[:, 1:] for inputs, _ in members)])
    outputs = np.hstack(
        [np.ones(1, np.float32), *(outputs[1:] / MEMBERS for _, outputs in members)]
    )
    context_weight = DEFAULT_CONTEXT_WEIGHT
    if any(batch.context.any() for batch in batches):
        costs = [_hidden(batch.rows, inputs) @ outputs for batch in batches]
        context_weight = min(
            np.linspace(0, 1.5, 16).tolist(), key=lambda weight: _loss(batches, costs, weight)
        )
    # Fold the scaling into the weights, so that the engine takes features as they are.
    inputs[:-1] /= spread[:, None]
    inputs[-1] -= mean @ inputs[:-1]
    return _sections(inputs, outputs, context_weight)


def _sections(
    inputs: NDArray[np.floating], outputs: NDArray[np.floating], context: float
) -> Sections:
    return {
        "inputs": stored(inputs, "f8"),
        "outputs": stored(outputs, "f8"),
        "context": stored([context], "f8"),
    }


def _hidden(rows: Singles, inputs: Singles) -> Singles:
    hidden: Singles = rows @ inputs
    linear = hidden[:, 0].copy()
    np.maximum(hidden, 0, out=hidden)
    hidden[:, 0] = linear
    return hidden


def _loss(batches: Iterable[_Batch], costs: Iterable[Singles], context_weight: float) -> float:
    total = 0.0
    for batch, alone in zip(batches, costs, strict=True):
        shares = batch.probabilities(alone + context_weight * batch.context)
        total -= float(batch.weights @ np.log(shares[batch.right] + 1e-6))
    return total


def _descend(batches: Sequence[_Batch], random: np.random.Generator) -> tuple[Singles, Singles]:
    """Adam, with decoupled weight decay and a rate that falls to zero."""
    inputs = random.normal(0, 0.2, (batches[0].rows.shape[1], WIDTH)).astype(np.float32)
    outputs = random.normal(0, 0.2, WIDTH).astype(np.float32)
    outputs[0] = 1
    moments = [(np.zeros_like(layer), np.zeros_like(layer)) for layer in (inputs, outputs)]
    for step in range(STEPS):
        batch = batches[int(random.integers(len(batches)))]
        hidden = _hidden(batch.rows, inputs)
        blame = -batch.probabilities(hidden @ outputs)
        blame[batch.right] += 1
        blame *= np.repeat(batch.weights, batch.lengths)
        gradients = batch.rows.T @ (blame[:, None] * (hidden != 0)) * outputs, blame @ hidden
        rate = RATE * min((step + 1) / 100, 1 - step / STEPS)
        for layer, gradient, (first, second) in zip(
            (inputs, outputs), gradients, moments, strict=True
        ):
            first += 0.1 * (gradient - first)
            second += 0.01 * (gradient * gradient - second)
            layer -= rate * (first / (np.sqrt(second) + 1e-8) + DECAY * layer)
    return inputs, outputs
