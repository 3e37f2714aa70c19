"""Train the models of how one script's words are spelled in another, in both directions."""

from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from itertools import compress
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
MAX_UNITS = 1000
# A pair that costs this many times the median for each letter is a translation or a slip of the
# mining, and no spelling.
NOISE_RATIO = 2.2
MIN_ODD_COUNT = 2
MIN_TRANSLATED_LETTERS = 4


class Taught(NamedTuple):
    pairs: Mapping[Pair, float]  # with their weights; these teach letters
    typed: Mapping[Pair, float] = {}  # with their counts in running text; remembered whole
    loans: Mapping[Pair, float] = {}  # the same, for English words
    informal: Set[Pair] = frozenset()  # read, but never written by the way back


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

    def _weighted(self, weights: Reals) -> tuple[Words, Reals]:
        chosen = self._usable & (weights > 0)
        if not chosen.any():
            raise InputError("none of the pairs can be aligned letter by letter")
        return self._words.select(chosen), weights[chosen]

    def scorer(self, weights: Reals, passes: int) -> Sections:
        """What scores a path, which the other direction needs too."""
        network = self._network.train(*self._weighted(weights), passes)
        return under("units", self._sections) | under("network", network)

    def searcher(self, weights: Reals, size: int) -> Sections:
        """What finds paths."""
        if not size:
            return {}
        words, weights = self._weighted(weights)
        joint = estimate_ngram(words, weights, JOINT_ORDER, size)
        return under("joint", joint) | {"follow": self._follow(words, weights)}

    def _follow(self, words: Words, weights: Reals) -> bytes:
        """What each unit adds to the cost of each next letter, beside its letter's other units."""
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
        table = costs(np.vstack([odds, np.ones(units)]) / np.e**2, step=4)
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

    def train(self, taught: Taught, budget: Budget, passes: int) -> Sections:
        """The `forward` and `backward` parts of a pack, all but their rankers.

        The pairs that are taught are some or all of those aligned. `passes` is for the networks.
        """
        weights = self._weights(taught.pairs) * self._is_clean
        formal = weights * [pair not in taught.informal for pair in self._pairs]
        typed = self._trusted(taught)
        loans = {pair: count for pair, count in taught.loans.items() if self._fits(pair)}
        forward = self._forward.scorer(weights, passes) | _remembered(typed, loans, self._alphabets)
        forward |= self._forward.searcher(weights, budget.forward)
        # The way back has no lexicon to lean on, and needs only the common words by heart.
        common = {pair: n for pair, n in typed.items() if n > 1 and pair not in taught.informal}
        loans = {pair: count for pair, count in loans.items() if pair not in taught.informal}
        backward = self._backward.scorer(weights, passes) | _remembered(
            _turned(common), _turned(loans), self._alphabets[::-1]
        )
        backward |= self._backward.searcher(formal, budget.backward)
        return under("forward", forward) | under("backward", backward)

    def _trusted(self, taught: Taught) -> dict[Pair, float]:
        """The typed pairs, less those whose letters disagree for the wrong reason.

        Tokens are paired automatically, so a rare one is a mismatch. One of an English word is a
        translation, as वर्ष is of year.
        """
        noise = set(compress(self._pairs, ~self._is_clean)) - taught.informal - taught.loans.keys()
        english = {roman for roman, _ in taught.loans if len(roman) >= MIN_TRANSLATED_LETTERS}
        return {
            pair: count
            for pair, count in taught.typed.items()
            if self._fits(pair)
            and (pair not in noise or (count >= MIN_ODD_COUNT and pair[0] not in english))
        }


def _turned(counts: Mapping[Pair, float]) -> dict[Pair, float]:
    return {(target, source): count for (source, target), count in counts.items()}


def _remembered(
    typed: Mapping[Pair, float], loans: Mapping[Pair, float], alphabets: Sequence[Alphabet]
) -> Sections:
    sections = under("typed", _recall(typed, *alphabets))
    sections |= under("loans", _recall(loans, *alphabets))
    return sections | {"alphabet": alphabets[0].letters.encode()}


def _recall(pairs: Mapping[Pair, float], source: Alphabet, target: Alphabet) -> Sections:
    """The trie that `likho.model.recall` reads."""
    counts: dict[bytes, float] = defaultdict(float)
    for pair, count in pairs.items():
        spelling, word = source.encode(pair[0]), target.encode(pair[1])
        for key in (spelling + b"\0" + word, spelling + b"\0", b"\0" + word):
            counts[key] += count
    return build_trie({key: max(1, round(3 * log2(1 + n))) for key, n in counts.items()})[0]
