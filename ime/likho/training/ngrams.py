"""Estimate an n-gram by modified Kneser-Ney smoothing, and prune it to a number of n-grams."""

from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from likho.training.arrays import Integers, Reals, Sections, Words, costs, stored

# A quarter of a nat is the coarsest step that costs no accuracy.
COST_STEP = 2
# An n-gram is kept for the many words that it serves, more than for one word typed often.
MAX_REPEATS = 3.0


@dataclass
class _Order:
    """The n-grams of one length, in trie order. `contexts` and `suffixes` index the order below."""

    labels: Integers
    contexts: Integers
    suffixes: Integers
    counts: Reals
    starts_word: NDArray[np.bool_]
    probabilities: Reals = field(init=False)
    worth: Reals = field(init=False)


def estimate_ngram(words: Words, weights: Reals, order: int, size: int) -> Sections:
    """The sections that `likho.model.ngram` reads. Symbols are above 0, and so are the weights."""
    orders = _count(words, weights, order)
    _smooth(orders)
    return _lay_out(orders, _prune(orders, size))


def _count(words: Words, weights: Reals, order: int) -> list[_Order]:
    lengths = words.lengths + 2
    places = np.arange(lengths.sum()) - np.repeat(np.cumsum(lengths) - lengths, lengths)
    symbols = np.zeros(len(places), np.int64)
    symbols[(places > 0) & (places < np.repeat(lengths - 1, lengths))] = words.symbols
    # The symbol that starts a word is a context, and is never predicted.
    mass = np.repeat(weights, lengths) * (places > 0)
    base = int(symbols.max()) + 1
    grams = np.zeros(len(places), np.int64)
    orders = []
    for length in range(min(order, lengths.max())):
        at = np.flatnonzero(places >= length)
        keys, numbers = np.unique(grams[at - 1] * base + symbols[at], return_inverse=True)
        example = np.empty(len(keys), np.int64)
        example[numbers] = at
        starts_word = (places[example] == length) & (length > 0)
        counts = np.bincount(numbers, mass[at]).astype(np.float64)
        orders.append(_Order(keys % base, keys // base, grams[example], counts, starts_word))
        grams[at] = numbers
    return orders


def _discounts(counts: Reals) -> Reals:
    """Chen and Goodman's three discounts, scaled down for counts below one."""
    rounded = np.clip(np.rint(counts), 1, 5).astype(np.int64)
    seen = np.bincount(rounded, minlength=6) + 1.0
    ratio = seen[1] / (seen[1] + 2 * seen[2])
    steps = [np.clip(k - (k + 1) * ratio * seen[k + 1] / seen[k], 0.3, k - 0.05) for k in (1, 2, 3)]
    discounts: Reals = np.interp(counts, [0, 1, 2, 3], [0, *steps])
    return discounts


def _smooth(orders: list[_Order]) -> None:
    lower = np.array([1 / len(orders[0].labels)])
    for length, grams in enumerate(orders):
        counts = grams.counts
        if length + 1 < len(orders):
            longer = orders[length + 1]
            share = np.minimum(longer.counts, 1)
            counts = np.where(
                grams.starts_word, counts, np.bincount(longer.suffixes, share, len(counts))
            )
        discounts = _discounts(counts)
        totals = np.bincount(grams.contexts, counts)[grams.contexts]
        backed_off = np.bincount(grams.contexts, discounts)[grams.contexts] * lower[grams.suffixes]
        grams.probabilities = lower = (counts - discounts + backed_off) / totals
        # The likelihood that the training data would lose without this n-gram.
        grams.worth = np.minimum(grams.counts, counts * MAX_REPEATS) * np.log1p(
            (counts - discounts) / backed_off
        )


def _prune(orders: list[_Order], size: int) -> list[NDArray[np.bool_]]:
    orders[0].worth[:] = np.inf
    for shorter, longer in reversed(list(pairwise(orders))):
        np.maximum.at(shorter.worth, longer.contexts, longer.worth)
    worth = np.sort(np.concatenate([grams.worth for grams in orders]))
    size = max(size, len(orders[0].labels))
    threshold = worth[-size - 1] if len(worth) > size else -1.0
    return [grams.worth > threshold for grams in orders]


def _lay_out(orders: list[_Order], kept: list[NDArray[np.bool_]]) -> Sections:
    labels, probabilities = [np.zeros(1, np.int64)], [np.ones(1)]
    counts, backoffs = [np.array([kept[0].sum()])], [np.ones(1)]
    for length, (grams, keep) in enumerate(zip(orders, kept, strict=True)):
        labels.append(grams.labels[keep])
        probabilities.append(grams.probabilities[keep])
        longer = orders[min(length + 1, len(orders) - 1)]
        below = kept[length + 1] if longer is not grams else np.zeros(len(keep), bool)
        contexts = longer.contexts[below]
        spent = np.bincount(contexts, longer.probabilities[below], len(keep))
        spent_lower = np.bincount(contexts, grams.probabilities[longer.suffixes[below]], len(keep))
        counts.append(np.bincount(contexts, minlength=len(keep))[keep])
        backoffs.append(((1 - spent) / np.maximum(1 - spent_lower, 1e-12))[keep])
    return {
        "labels": stored(np.concatenate(labels), "u2"),
        "counts": stored(np.concatenate(counts), "u2"),
        "costs": stored(costs(np.concatenate(probabilities), step=COST_STEP)),
        "backoffs": stored(costs(np.concatenate(backoffs), step=COST_STEP)),
    }
