"""Mine pairs from parallel text: align its words, and keep those that sound alike."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import zip_longest
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rapidfuzz.distance import Levenshtein

from likho.errors import InputError
from likho.scripts import Language, load_language
from likho.suggest.token import read_token
from likho.suggest.transliterator import load_transliterator
from likho.text import likeness
from likho.text.detection import ROMAN

# One letter in five may differ. Above that, translations that merely resemble each other get in.
MAX_DISTANCE = 0.2
# Longer lines are not sentences, and aligning costs the product of the two lengths.
MAX_WORDS_IN_LINE = 200
# Lines are aligned in batches with this many possible links, which take about 400 MB.
_BATCH_LINKS = 6_000_000
_EM_ROUNDS = 4
# How fast a link's prior falls with its distance from the diagonal.
_DIAGONAL_PULL = 3.0
# The prior weight of having no counterpart, beside 1 for a link on the diagonal.
_UNLINKED = 1e-3

Sentence = Sequence[str]


class MinedPair(NamedTuple):
    source: str
    target: str
    lines: int  # how often the two were aligned


def mine(
    lines: Iterable[tuple[str, str]], source: str, target: str, max_distance: float = MAX_DISTANCE
) -> list[MinedPair]:
    """Return the words that transliterate each other in pairs of lines, commonest first."""
    if source == target:
        raise InputError("the two texts must be in different languages")
    if target == ROMAN:
        turned = mine(((right, left) for left, right in lines), target, source, max_distance)
        return [MinedPair(right, left, count) for left, right, count in turned]
    distance = _distance(source, load_language(target))
    links = aligned_words(lines, source, target)
    pairs = [MinedPair(*pair, n) for pair, n in links.items() if distance(*pair) <= max_distance]
    return sorted(pairs, key=lambda pair: (-pair.lines, pair))


def paired_lines(
    first: Iterable[str], second: Iterable[str], names: tuple[str, str]
) -> Iterator[tuple[str, str]]:
    """Pair two texts' lines, and refuse texts of unequal length. Blank last lines do not count."""
    lengths = [0, 0]
    ends = [0, 0]  # the last line that has words
    for pair in zip_longest(first, second):
        for side, line in enumerate(pair):
            lengths[side] += line is not None
            ends[side] = lengths[side] if line and line.strip() else ends[side]
        if None not in pair:
            yield pair
    if max(ends) > min(lengths):
        raise InputError(
            f"{names[0]} has {lengths[0]} lines and {names[1]} has {lengths[1]}; "
            "parallel texts must have the same number"
        )


def aligned_words(
    lines: Iterable[tuple[str, str]], source: str, target: str
) -> Counter[tuple[str, str]]:
    """Count the links on which IBM Model 1, run in each direction, agrees."""
    links: Counter[tuple[str, str]] = Counter()
    batch: list[tuple[Sentence, Sentence]] = []
    size = 0
    left_words, right_words = _word_reader(source), _word_reader(target)
    for left_line, right_line in lines:
        left, right = left_words(left_line), right_words(right_line)
        if left and right and max(len(left), len(right)) <= MAX_WORDS_IN_LINE:
            batch.append((left, right))
            size += len(left) * len(right)
        if size >= _BATCH_LINKS:
            links.update(_align(batch))
            batch, size = [], 0
    if batch:
        links.update(_align(batch))
    return links


def _align(sentences: Sequence[tuple[Sentence, Sentence]]) -> Iterator[tuple[str, str]]:
    sides = [[word for pair in sentences for word in pair[side]] for side in (0, 1)]
    # One row for each possible link: the two tokens' places in `sides`, and its prior.
    lefts, rights, priors = [], [], []
    left_start = right_start = 0
    for left, right in sentences:
        i, j = np.indices((len(left), len(right)), dtype=np.int32).reshape(2, -1)
        lefts.append(i + left_start)
        rights.append(j + right_start)
        off_diagonal = np.abs((i + 0.5) / len(left) - (j + 0.5) / len(right))
        priors.append(np.exp(-_DIAGONAL_PULL * off_diagonal).astype(np.float32))
        left_start, right_start = left_start + len(left), right_start + len(right)
    tokens = np.concatenate(lefts), np.concatenate(rights)
    prior = np.concatenate(priors)
    left_types, right_types = (_numbered(side)[at] for side, at in zip(sides, tokens, strict=True))
    keys = left_types.astype(np.int64) * len(sides[1]) + right_types
    pair = np.unique(keys, return_inverse=True)[1]
    agreed = _best_links(pair, left_types, tokens[1], prior)
    agreed &= _best_links(pair, right_types, tokens[0], prior)
    for i, j in zip(tokens[0][agreed].tolist(), tokens[1][agreed].tolist(), strict=True):
        yield sides[0][i], sides[1][j]


def _numbered(words: Sequence[str]) -> NDArray[np.int32]:
    numbers: dict[str, int] = {}
    return np.array([numbers.setdefault(word, len(numbers)) for word in words], np.int32)


def _best_links(
    pair: NDArray[np.intp],
    given: NDArray[np.int32],
    token: NDArray[np.int32],
    prior: NDArray[np.float32],
) -> NDArray[np.bool_]:
    """Mark, for each token of one side, the link to the word that most likely produced it."""
    weight = prior.astype(np.float64)
    for _ in range(_EM_ROUNDS):
        share = weight / (np.bincount(token, weight)[token] + _UNLINKED)
        weight = prior * np.bincount(pair, share)[pair] / np.bincount(given, share)[given]
    best = np.zeros(token.max() + 1)
    np.maximum.at(best, token, weight)
    is_best: NDArray[np.bool_] = weight == best[token]
    return is_best


def _word_reader(code: str) -> Callable[[str], list[str]]:
    if code == ROMAN:
        return lambda line: [run.lower() for text in line.split() for run in read_token(text).runs]
    language = load_language(code)
    return lambda line: list(
        filter(language.is_well_formed, language.words(language.normalise(line)))
    )


def _distance(source: str, target: Language) -> Callable[[str, str], float]:
    """Return the normalised edit distance between two words, once they are in a common script."""
    if source == ROMAN:
        spellings = cache(load_transliterator(target.code).to_roman)
        return lambda roman, word: min(
            (Levenshtein.normalized_distance(roman, own) for own, _ in spellings(word)), default=1
        )
    return partial(likeness.distance, languages=(load_language(source), target))
