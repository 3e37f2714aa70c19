"""Score candidates and conversions against references."""

import os
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from likho.errors import InputError
from likho.scripts import Language, comparable
from likho.training.corpus import lines_of
from likho.training.own_pairs import pair_rows
from likho.training.spellings import Pair

# Choices of method and of constants look at the first half only; figures come from the second.
HALVES = ("tuning", "held-out")
LIST_LENGTH = 5
_HOME = "LIKHO_HOME"


class WordScores(NamedTuple):
    words: int
    top1: float
    top5: float
    reciprocal_rank: float  # over the first five
    edit_distance: float  # in letters, from the first candidate
    confusions: Counter[Pair]  # the letters wanted, and those of the first candidate


class SentenceScores(NamedTuple):
    words: int
    word_error: float
    confusions: Counter[Pair]  # the words wanted, and those written


@contextmanager
def no_user_files() -> Iterator[None]:
    """Hide the user's dictionary and settings, so that a score is the pack's alone."""
    before = os.environ.get(_HOME)
    with TemporaryDirectory() as empty:
        os.environ[_HOME] = empty
        try:
            yield
        finally:
            del os.environ[_HOME]
            if before is not None:
                os.environ[_HOME] = before


def in_half(pairs: Iterable[Pair], half: str | None) -> list[Pair]:
    """Halved by the native side, so that all the spellings of a word fall together."""
    return [
        pair
        for pair in pairs
        if half in (None, HALVES[zlib.crc32(comparable(pair[1]).encode()) % len(HALVES)])
    ]


def reference_words(path: Path) -> list[Pair]:
    return [(row.roman, row.word) for row in pair_rows(path)]


def reference_sentences(path: Path) -> list[Pair]:
    sentences = []
    for number, line in enumerate(lines_of(path), 1):
        roman, tab, native = line.partition("\t")
        if tab:
            sentences.append((roman, native))
        elif line.strip():
            raise InputError(f"{path}, line {number}: expected two sentences with a tab between")
    return sentences


def _differences(wanted: Sequence[str], found: Sequence[str], glue: str) -> Iterable[Pair]:
    for tag, start, end, found_start, found_end in Levenshtein.opcodes(wanted, found).as_list():
        if tag != "equal":
            yield glue.join(wanted[start:end]), glue.join(found[found_start:found_end])


def score_words(pairs: Sequence[Pair], suggest: Callable[[str], Sequence[str]]) -> WordScores:
    """`suggest` gives the candidates for the first word of a pair, best first."""
    if not pairs:
        raise InputError("there are no pairs to score")
    ranks = []
    distance = 0
    confusions: Counter[Pair] = Counter()
    for source, reference in pairs:
        wanted = comparable(reference)
        found = [comparable(word) for word in suggest(source)[:LIST_LENGTH]] or [""]
        if wanted in found:
            ranks.append(found.index(wanted) + 1)
        distance += Levenshtein.distance(wanted, found[0])
        confusions.update(_differences(wanted, found[0], ""))
    count = len(pairs)
    reciprocal = sum(1 / rank for rank in ranks)
    return WordScores(
        count,
        ranks.count(1) / count,
        len(ranks) / count,
        reciprocal / count,
        distance / count,
        confusions,
    )


def score_sentences(
    sentences: Sequence[Pair], convert: Callable[[str], str], language: Language
) -> SentenceScores:
    words = errors = 0
    confusions: Counter[Pair] = Counter()
    for source, reference in sentences:
        wanted = language.words(comparable(reference))
        found = language.words(comparable(convert(source)))
        words += len(wanted)
        errors += Levenshtein.distance(wanted, found)
        confusions.update(_differences(wanted, found, " "))
    if not words:
        raise InputError(f"the references have no {language.name} words")
    return SentenceScores(words, errors / words, confusions)
