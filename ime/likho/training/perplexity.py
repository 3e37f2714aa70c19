"""How ambiguous a language's Roman spelling is, by the two perplexities of the survey paper.

The Roman letters stand in for phonemes. Graphemic perplexity is how many Roman spellings a piece
of a native word has, on average; phonemic perplexity, how many pieces a Roman spelling stands for.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from math import exp, log
from typing import NamedTuple

import numpy as np

from likho.model.alphabet import ROMAN
from likho.scripts import Language, comparable
from likho.training.alignment import align
from likho.training.corpus import Speech, roman_word
from likho.training.spellings import Pair
from likho.training.vocabulary import alphabet_of


class Perplexities(NamedTuple):
    graphemic: float
    phonemic: float


def mean_perplexity(pieces: Iterable[Pair]) -> float:
    """The perplexity of the second of a pair given the first, averaged over the pairs."""
    outcomes: dict[str, Counter[str]] = defaultdict(Counter)
    for given, outcome in pieces:
        outcomes[given][outcome] += 1
    total = weighted = 0.0
    for counts in outcomes.values():
        uses = counts.total()
        total += uses
        weighted += uses * exp(-sum(n / uses * log(n / uses) for n in counts.values()))
    return weighted / total


def _both_ways(pieces: Sequence[Pair]) -> Perplexities:
    return Perplexities(
        mean_perplexity((word, roman) for roman, word in pieces), mean_perplexity(pieces)
    )


def _cut(roman: str, word: str, places: dict[int, int], ends: Iterable[int]) -> Iterable[Pair]:
    """Cut a pair at each of `ends` in the native word where a chunk starts."""
    cuts = [0, *(end for end in ends if end in places)]
    return ((roman[places[start] : places[end]], word[start:end]) for start, end in pairwise(cuts))


def perplexities(pairs: Iterable[Pair], language: Language) -> dict[str, Perplexities]:
    """Over letters, and over orthographic syllables. Empty if no pair can be aligned."""
    clean = Speech.of(language).clean
    cleaned = [(roman_word(roman), comparable(clean(word))) for roman, word in pairs]
    usable = [pair for pair in cleaned if all(pair)]
    if not usable:
        return {}
    alphabet = alphabet_of(word for _, word in usable)
    usable = [pair for pair in usable if alphabet.spells(pair[1])]
    source, target, costs = align(
        [ROMAN.encode(roman) for roman, _ in usable],
        [alphabet.encode(word) for _, word in usable],
        np.ones(len(usable)),
    )
    letters: list[Pair] = []
    syllables: list[Pair] = []
    for at in np.flatnonzero(np.isfinite(costs)).tolist():
        roman, word = usable[at]
        native_starts, roman_starts = (
            np.flatnonzero(side.marks[side.words.starts[at] : side.words.starts[at + 1]]).tolist()
            for side in (target, source)
        )
        places = dict(zip(native_starts, roman_starts, strict=True)) | {len(word): len(roman)}
        letters += _cut(roman, word, places, range(1, len(word) + 1))
        syllables += _cut(roman, word, places, accumulate(map(len, language.syllables(word))))
    return {"letters": _both_ways(letters), "syllables": _both_ways(syllables)} if letters else {}
