"""Build the `vocabulary` part of a pack: the lexicon, and the models of words and their parts."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

import numpy as np
from rapidfuzz.distance import Prefix

from likho.model.alphabet import JOINERS, MAX_LETTERS, Alphabet
from likho.training.arrays import Sections, Words, costs, stored, under
from likho.training.bigrams import estimate_bigrams
from likho.training.frequencies import Frequencies
from likho.training.joiners import learn_joiners
from likho.training.ngrams import estimate_ngram
from likho.training.spellings import Pair
from likho.training.tries import build_trie

SPELLING_ORDER = 6
SPELLING_WORDS = 250_000
SPELLING_SIZE = 150_000
BIGRAM_SIZE = 200_000
ENDING_WORDS = 120_000
MAX_ENDINGS = 15_000
MIN_STEM = 3
# The decoder takes a cost of 150 for an unknown word, and a known one must not do worse.
LOWEST_PROBABILITY = 1e-8


def alphabet_of(words: Iterable[str]) -> Alphabet:
    """The letters of some words, less those so rare that they are slips of encoding."""
    counts = Counter("".join(words))
    rare = counts.total() / 1_000_000
    letters = [letter for letter, count in counts.most_common(MAX_LETTERS) if count > rare]
    return Alphabet("".join(sorted(set(letters) - set(JOINERS))))


def _endings(words: Sequence[bytes]) -> Sections:
    """What follows the places where words part from one another, by how many words end so."""
    stems = {word[: Prefix.similarity(word, after)] for word, after in pairwise(sorted(words))}
    counts = Counter(
        word[cut:] for word in words for cut in range(MIN_STEM, len(word)) if word[:cut] in stems
    )
    common = [(ending, count) for ending, count in counts.most_common(MAX_ENDINGS) if count > 2]
    ending_costs = costs([count / counts.total() for _, count in common], step=4, lowest=1)
    return build_trie(
        dict(zip((ending[::-1] for ending, _ in common), ending_costs.tolist(), strict=True))
    )[0]


def build_vocabulary(
    frequencies: Frequencies, bigrams: Mapping[str, Mapping[Pair, float]], alphabet: Alphabet
) -> Sections:
    spelled = np.array([alphabet.spells(word) for word in frequencies.words], bool)
    frequencies = Frequencies(
        [word for word, keep in zip(frequencies.words, spelled, strict=True) if keep],
        np.maximum(frequencies.probabilities[spelled], LOWEST_PROBABILITY),
        frequencies.spread[spelled],
    )
    words = [alphabet.encode(word) for word in frequencies.words]
    word_costs = costs(frequencies.probabilities, step=2, lowest=1)
    trie, nodes = build_trie(dict(zip(words, word_costs.tolist(), strict=True)))
    spread = np.zeros(len(trie["labels"]), np.int64)
    spread[nodes] = frequencies.spread
    common = Words.of(words[:SPELLING_WORDS])
    spelling = estimate_ngram(common, np.ones(len(common.lengths)), SPELLING_ORDER, SPELLING_SIZE)
    return under(
        "vocabulary",
        {"alphabet": alphabet.letters.encode(), "spread": stored(spread)}
        | under("words", trie)
        | under("endings", _endings(words[:ENDING_WORDS]))
        | under("spelling", spelling)
        | under("joiners", learn_joiners(frequencies.words, alphabet))
        | under("bigrams", estimate_bigrams(bigrams, frequencies, nodes, BIGRAM_SIZE)),
    )
