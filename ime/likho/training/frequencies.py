"""Mix the word sources into one distribution, with weights fitted to the text that people write."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from likho.model.alphabet import JOINERS
from likho.training.arrays import Integers, Reals
from likho.training.corpus import WordSource

EVERYDAY_SOURCES = {"storyweaver", "tatoeba", "commonvoice", "opensubtitles"}
# These teach words, but nobody should be taken to write like them.
NARROW_SOURCES = {"bible", "tico19", "mediawiki"}
ENCYCLOPAEDIC_SOURCES = {"wikipedia", "wikichunks", "oldiseed", "floresv1"}
# The share of each kind of text in what the mixture must predict. Everyday text gets far more than
# its size, since it is what people type most.
EVERYDAY_SHARE, ENCYCLOPAEDIC_SHARE, OTHER_SHARE, NARROW_SHARE = 0.3, 0.5, 0.2, 0.01
# A word seen once in a source is rarer than its count says, since words come in bursts.
COUNT_DISCOUNT = 0.6
MIN_SOURCE_WEIGHT = 0.002
ROUNDS = 15

_NO_JOINERS = dict.fromkeys(map(ord, JOINERS))


class Frequencies(NamedTuple):
    """Words, commonest first, each in its commonest spelling of joiners."""

    words: list[str]
    probabilities: Reals
    spread: Integers  # how many sources list the word


def _share(source: WordSource) -> float:
    if source.name in EVERYDAY_SOURCES:
        return EVERYDAY_SHARE if source.kind == "text" or source.name == "opensubtitles" else 0.0
    if source.kind != "text":
        return 0.0
    if source.name in NARROW_SOURCES:
        return NARROW_SHARE
    return ENCYCLOPAEDIC_SHARE if source.name in ENCYCLOPAEDIC_SOURCES else OTHER_SHARE


def _fit(
    counts: Sequence[tuple[Integers, Reals]], sources: Sequence[WordSource], size: int
) -> Reals:
    """Each source's distribution, times the weight that EM finds for it."""
    table = np.zeros((len(sources), size), np.float32)
    for row, (words, weights) in zip(table, counts, strict=True):
        row[:] = np.bincount(words, weights, size)
    is_counted = np.array([source.kind in ("text", "words") for source in sources])
    discounted = np.maximum(table - COUNT_DISCOUNT * is_counted[:, None].astype(np.float32), 0)
    totals = discounted.sum(axis=1, keepdims=True) + np.float32(1e-9)
    shares = np.array([_share(source) for source in sources])
    sizes = np.sqrt(table.sum(axis=1))
    columns, wanted = [np.ones((len(sources), 1))], [np.array([1e-9])]
    for at in np.flatnonzero(shares * sizes).tolist():
        seen = np.flatnonzero(table[at])
        column = discounted[:, seen]
        # Leave each occurrence out of the sources of its own name, or they would explain it all.
        twins = [source.name == sources[at].name for source in sources]
        column[twins] = np.maximum(column[twins] - 1, 0)
        columns.append(column / totals)
        share = shares[at] * sizes[at] / sizes[shares == shares[at]].sum()
        wanted.append(table[at, seen] * share / table[at].sum())
    likelihoods, mass = np.hstack(columns), np.concatenate(wanted)
    weights = np.full(len(sources), 1 / len(sources))
    for _ in range(ROUNDS):
        weights *= likelihoods @ (mass / (weights @ likelihoods + 1e-12))
        weights = np.maximum(weights / weights.sum(), MIN_SOURCE_WEIGHT)
    mixed: Reals = discounted * (weights[:, None] / weights.sum() / totals).astype(np.float32)
    return mixed


def mix_frequencies(sources: Sequence[WordSource], limit: int) -> Frequencies:
    """The `limit` likeliest words of all the sources."""
    numbers: dict[str, int] = {}
    counts = [
        (
            np.array([numbers.setdefault(word, len(numbers)) for word in source.weights], np.int64),
            np.array(list(source.weights.values()), np.float64),
        )
        for source in sources
    ]
    words = list(numbers)
    table = _fit(counts, sources, len(words))
    probabilities = table.sum(axis=0, dtype=np.float64)
    plain = _plain_numbers(words, numbers)
    totals = np.bincount(plain, probabilities).astype(np.float64)
    spread = np.zeros(len(totals), np.int64)
    for row in table:
        spread += np.bincount(plain, row) > 0
    order = np.argsort(-probabilities, kind="stable")
    commonest = order[np.sort(np.unique(plain[order], return_index=True)[1])]
    # Among equally rare words, the shorter are likelier and take less room.
    lengths = np.array([len(words[at]) for at in commonest.tolist()])
    chosen = commonest[np.lexsort((lengths, -totals[plain[commonest]]))][:limit]
    chosen = chosen[totals[plain[chosen]] > 0]
    return Frequencies(
        [words[at] for at in chosen.tolist()], totals[plain[chosen]], spread[plain[chosen]]
    )


def _plain_numbers(words: Sequence[str], numbers: dict[str, int]) -> Integers:
    """For each word, the number of its spelling without joiners."""
    plain = np.arange(len(words))
    for at, word in enumerate(words):
        if JOINERS[0] in word or JOINERS[1] in word:
            plain[at] = numbers.setdefault(word.translate(_NO_JOINERS), len(numbers))
    return plain
