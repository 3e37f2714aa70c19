"""Estimate the word bigrams that `likho.model.bigrams` reads."""

from collections import defaultdict
from collections.abc import Mapping

import numpy as np

from likho.model.vocabulary import MARKER_NODES
from likho.training.arrays import Integers, Sections, costs, stored
from likho.training.frequencies import EVERYDAY_SOURCES, NARROW_SOURCES, Frequencies
from likho.training.spellings import Pair

MAX_WORDS = 40_000
DISCOUNT = 0.8
MARGINAL_PRIOR = 1.0
MAX_FAIRNESS = 2.0
# Counts' worth of belief that a word tells nothing about the next one.
INDEPENDENCE = 5.0
EVERYDAY_WEIGHT, NARROW_WEIGHT = 2.0, 0.15
# A source with more bigram tokens than this is scaled down to it, so that no one domain rules.
MAX_SOURCE_TOKENS = 600_000


def _pooled(
    sources: Mapping[str, Mapping[Pair, float]], ranks: Mapping[str, int]
) -> dict[int, float]:
    pooled: dict[int, float] = defaultdict(float)
    for name, counts in sources.items():
        weight = EVERYDAY_WEIGHT if name in EVERYDAY_SOURCES else 1.0
        weight *= NARROW_WEIGHT if name in NARROW_SOURCES else 1.0
        weight *= MAX_SOURCE_TOKENS / max(sum(counts.values()), MAX_SOURCE_TOKENS)
        for (first, second), count in counts.items():
            if count > 0 and first in ranks and second in ranks:
                pooled[ranks[first] * MAX_WORDS + ranks[second]] += count * weight
    return pooled


def estimate_bigrams(
    sources: Mapping[str, Mapping[Pair, float]],
    frequencies: Frequencies,
    nodes: Integers,
    size: int,
) -> Sections:
    """Keep the `size` bigrams that say most. `nodes` are the lexicon's, for `frequencies.words`."""
    common = frequencies.words[: MAX_WORDS - len(MARKER_NODES)]
    nodes = np.concatenate([nodes[: len(common)], list(MARKER_NODES.values())])
    pooled = _pooled(sources, {word: at for at, word in enumerate([*common, *MARKER_NODES])})
    firsts, seconds = np.divmod(np.fromiter(pooled, np.int64), MAX_WORDS)
    counts = np.fromiter(pooled.values(), np.float64)
    alone = frequencies.probabilities[seconds]
    # The sources of bigrams are fewer than those of words, and favour words of their own. Scaling
    # that out leaves what the first word says about the second.
    in_sources = (np.bincount(seconds, counts)[seconds] + MARGINAL_PRIOR) / (counts.sum() + 1)
    fairness = alone / in_sources
    discounts = DISCOUNT * np.minimum(counts, 1)
    seen = (counts - discounts) * np.minimum(fairness, MAX_FAIRNESS)
    unseen = np.bincount(firsts, discounts)[firsts] + INDEPENDENCE
    backed_off = unseen * alone
    probabilities = (seen + backed_off) / (np.bincount(firsts, seen)[firsts] + unseen)
    # A bigram of common words is worth more than its count: those have rivals, as की has कि.
    worth = seen * np.log1p(seen / backed_off) * alone**0.25
    kept = np.argsort(-worth, kind="stable")[:size]

    words, rows = np.unique(nodes[np.stack([firsts[kept], seconds[kept]])], return_inverse=True)
    rows = rows.reshape(2, len(kept))
    order = np.lexsort(rows[::-1])
    kept, (leaders, followers) = kept[order], rows[:, order]
    spent = np.bincount(leaders, probabilities[kept], len(words))
    spent_alone = np.bincount(leaders, alone[kept], len(words))
    is_first = np.diff(leaders, prepend=-1) != 0
    return {
        "words": stored(np.diff(words, prepend=0), "i4"),
        "counts": stored(np.bincount(leaders, minlength=len(words)), "u2"),
        "backoffs": stored(costs((1 - spent) / np.maximum(1 - spent_alone, 1e-9), step=2)),
        "followers": stored(np.where(is_first, followers, np.diff(followers, prepend=0)), "u2"),
        "costs": stored(costs(probabilities[kept], step=2)),
    }
