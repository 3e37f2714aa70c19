"""Fit the weights by which the routes between two languages are combined."""

from collections.abc import Iterable

import numpy as np

from likho.text.crossing import FROM_POORER, Crossing
from likho.training.arrays import Reals
from likho.training.choices import Example

# With this many steps the loss has stopped falling.
STEPS = 400
RATE = 0.2
# Where the fit starts, and stays if there is nothing to learn from.
START = FROM_POORER._replace(bridge=0.5)


def fit_weights(crossing: Crossing, examples: Iterable[Example]) -> Reals:
    """One weight for each kind of evidence, by the log-linear loss over each word's readings."""
    tables, rights, shares = [], [], []
    for example in examples:
        evidence = crossing.evidence(example.source)
        if example.target in evidence:
            tables.append(np.array(list(evidence.values())))
            rights.append(evidence[example.target])
            shares.append(example.weight)
    weights = np.array(START)
    if not tables:
        return weights
    lengths = np.array([len(table) for table in tables])
    starts = np.cumsum(lengths) - lengths
    rows = np.concatenate(tables) - np.repeat(rights, lengths, axis=0)
    importance = np.repeat(np.array(shares) / sum(shares), lengths)
    squares = np.full(len(weights), 1e-6)
    for _ in range(STEPS):
        costs = rows @ weights
        odds = np.exp(np.repeat(np.minimum.reduceat(costs, starts), lengths) - costs)
        chances = odds / np.repeat(np.add.reduceat(odds, starts), lengths)
        gradient = -(chances * importance) @ rows
        squares += gradient**2
        weights -= RATE * gradient / np.sqrt(squares)  # AdaGrad
    return weights
