"""Train the models of how one script's words are spelled in another, in both directions."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import log2
from typing import NamedTuple

import numpy as np

from likho.errors import InputError
from likho.model.alphabet import Alphabet
from likho.model.pack import Pack
from likho.model.units import Units
from likho.model.window import Window
from likho.training.alignment import Side, align, number_units, unit_codes
from likho.training.arrays import Reals, Sections, Words, costs, stored, under
from likho.training.chunks import MAX_LETTERS
from likho.training.networks import NetworkTrainer
from likho.training.ngrams import estimate_ngram
from likho.training.tries import build_trie

Pair = tuple[str, str]

JOINT_ORDER = 8
MAX_UNITS = 700
# A pair that costs this many times the median for each letter is a translation or a slip of the
# mining, and no spelling.
NOISE_RATIO = 1.6


class Budget(NamedTuple):
    """How many n-grams each direction keeps. One with none can only score the other's readings."""

    forward: int
    backward: int


class _Direction:
    def __init__(
        self, source: Side, target: Side, weights: Reals, letters: tuple[int, int]
    ) -> None:
        self._letters = letters[0]
        self._words, self._sections = number_units(
            unit_codes(source, target), weights, letters[0], MAX_UNITS
        )
        self._usable = np.minimum.reduceat(self._words.symbols, self._words.starts[:-1]) > 0
        self._sources = np.frombuffer(self._sections["sources"], np.uint8)
        self._network = NetworkTrainer(Units(Pack(self._sections, "in training")), Window(*letters))

    def train(self, weights: Reals, size: int, passes: int) -> Sections:
        chosen = self._usable & (weights > 0)
        if not chosen.any():
            raise InputError("none of the pairs can be aligned letter by letter")
        words, weights = self._words.select(chosen), weights[chosen]
        sections = under("units", self._sections)
        sections |= under("network", self._network.train(words, weights, passes))
        if size:
            sections |= under("joint", estimate_ngram(words, weights, JOINT_ORDER, size))
            sections["follow"] = self._follow(words, weights)
        return sections

    def _follow(self, words: Words, weights: Reals) -> bytes:
        """The cost of each next letter after each unit, less its cost after any of that letter's."""
        units = len(self._sources)
        following = np.roll(self._sources[words.symbols].astype(np.int64), -1)
        following[words.starts[1:] - 1] = 0
        counts = np.bincount(
            following * units + words.symbols,
            np.repeat(weights, words.lengths),
            self._letters * units,
        ).reshape(self._letters, units)
        by_letter = (counts @ (self._sources[:, None] == self._sources)) + 0.1
        prior = by_letter / by_letter.sum(axis=0)
        odds = (counts + 2 * prior) / (counts.sum(axis=0) + 2) / prior
        # Odds of up to e^2 are worth counting; the offset keeps every cost at 0 or above.
        table = costs(np.vstack([odds, np.ones(units)]) ** 0.8 / np.e**2, step=4)
        return stored(table)


class SpellingTrainer:
    """Aligns the pairs once. Each call of `train` weighs them anew and trains the networks on."""

    def __init__(self, pairs: Mapping[Pair, float], source: Alphabet, target: Alphabet) -> None:
        self._alphabets = source, target
        self._pairs = [pair for pair in pairs if self._fits(pair)]
        if not self._pairs:
            raise InputError("there are no pairs to train on")
        weights = self._weights(pairs)
        alignment = align(
            [source.encode(word) for word, _ in self._pairs],
            [target.encode(word) for _, word in self._pairs],
            weights,
        )
        self._is_clean = alignment.costs < NOISE_RATIO * np.median(alignment.costs)
        letters = len(source.letters) + 1, len(target.letters) + 1
        weights *= self._is_clean
        self._forward = _Direction(alignment.source, alignment.target, weights, letters)
        self._backward = _Direction(alignment.target, alignment.source, weights, letters[::-1])

    def _fits(self, pair: Pair) -> bool:
        return all(
            0 < len(word) <= MAX_LETTERS and alphabet.spells(word)
            for word, alphabet in zip(pair, self._alphabets, strict=True)
        )

    def _weights(self, pairs: Mapping[Pair, float]) -> Reals:
        return np.array([pairs.get(pair, 0.0) for pair in self._pairs], np.float64)

    def train(
        self, pairs: Mapping[Pair, float], typed: Mapping[Pair, float], budget: Budget, passes: int
    ) -> Sections:
        """The `forward` and `backward` parts of a pack, all but their rankers.

        `pairs` are some or all of those that were aligned. `typed` counts the pairs of running
        text, which are remembered whole. `passes` is for the networks.
        """
        weights = self._weights(pairs) * self._is_clean
        source, target = self._alphabets
        coded = [
            (source.encode(pair[0]), target.encode(pair[1]), count)
            for pair, count in typed.items()
            if self._fits(pair)
        ]
        forward = self._forward.train(weights, budget.forward, passes)
        backward = self._backward.train(weights, budget.backward, passes)
        forward |= under("typed", _remember(coded))
        # The way back has no lexicon to lean on, and needs only the common words by heart.
        backward |= under("typed", _remember([(b, a, count) for a, b, count in coded if count > 1]))
        forward["alphabet"], backward["alphabet"] = source.letters.encode(), target.letters.encode()
        return under("forward", forward) | under("backward", backward)


def _remember(pairs: Sequence[tuple[bytes, bytes, float]]) -> Sections:
    counts: dict[bytes, float] = Counter()
    for source, target, count in pairs:
        for key in (source + b"\0" + target, source + b"\0", b"\0" + target):
            counts[key] += count
    return build_trie({key: max(1, round(3 * log2(1 + count))) for key, count in counts.items()})[0]
