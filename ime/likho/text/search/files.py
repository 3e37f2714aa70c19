"""Search files: update the index, draw likely passages from it, and rank their lines."""

import heapq
import os
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from itertools import islice, product
from math import log, prod
from typing import NamedTuple

from likho.errors import InputError
from likho.text.search.index import (
    OUTLINE_MARK,
    PASSAGE_BITS,
    Index,
    index_folder,
    open_index,
    stamp_of,
)
from likho.text.search.matcher import Matcher, Span
from likho.text.search.passages import walk
from likho.text.search.terms import Term

DEFAULT_HITS, MAX_HITS = 50, 10_000
# Each way of asking the index gives this many passages, beyond the number of hits wanted.
SPARE_PASSAGES = 40
# The index is asked for runs of this many words, in about this many spellings in all.
PHRASE_WORDS, PHRASES = 3, 16
# The sounds, and the outlines, that stand for a word.
MAX_KEYS = 6
# A key that this share of the passages has tells them apart no more, and takes long to rank by.
COMMON_SHARE, MIN_COMMON = 0.15, 2000
# How much rarity adds to a word's weight. Lines are short, so even common words must count.
RARITY = 0.15
# The share of a score that is the passage's BM25, which decides between lines that match alike.
BM25_SHARE = 0.02

Progress = Callable[[int, int], None]


class Hit(NamedTuple):
    path: str  # as reached from the path that was given
    line: int  # from 1
    text: str
    score: float  # from 0 to 1
    spans: list[Span]  # the matching words, in `text`


class Results(NamedTuple):
    hits: list[Hit]  # best first
    skipped: int  # files that are binary, unreadable or too large


def search(
    query: str,
    code: str,
    paths: Iterable[str | os.PathLike[str]],
    limit: int = DEFAULT_HITS,
    progress: Progress | None = None,
) -> Results:
    """Search files and folders, for a query in any script and spelling.

    `progress` is told often how many files are indexed, and of how many; both are 0 before and
    after. It may raise to cancel, and most of what was indexed is then kept.
    """
    if not query.strip():
        raise InputError("the query is empty")
    if not 1 <= limit <= MAX_HITS:
        raise InputError(f"the number of hits must be from 1 to {MAX_HITS:,}")
    matcher, meter = Matcher(query.strip(), code), _Meter(progress)
    roots = {os.path.realpath(path, strict=True): os.fspath(path) for path in paths}
    files, unfit = _listed(roots, meter.tick)
    with open_index(matcher.ear, meter.tick) as index:
        texts = index.update(roots, files, meter.advance)
        meter.advance(0, 0)
        found = _hits(matcher, index, texts, limit, meter.tick)
        best = heapq.nsmallest(limit, found, key=lambda hit: (-hit.score, hit.path, hit.line))
    hits = [hit._replace(path=_as_given(hit.path, roots)) for hit in best]
    return Results(hits, unfit + len(files) - len(texts))


class _Meter:
    def __init__(self, progress: Progress | None) -> None:
        self._progress = progress
        self._state = 0, 0

    def advance(self, done: int, total: int) -> None:
        self._state = done, total
        self.tick()

    def tick(self) -> None:
        if self._progress:
            self._progress(*self._state)


def _listed(roots: Iterable[str], tick: Callable[[], None]) -> tuple[dict[str, int], int]:
    """The files to search with their stamps, and the number that cannot be."""
    files, unfit, own = {}, set(), os.path.realpath(index_folder()) + os.sep
    for root in roots:
        for count, (path, status) in enumerate(walk(root)):
            if not count % 256:
                tick()
            if not status:
                unfit.add(path)
            elif not path.startswith(own):
                files[path] = stamp_of(status)
    return files, len(unfit)


def _as_given(path: str, roots: Mapping[str, str]) -> str:
    if path in roots:
        return roots[path]
    root = next(root for root in roots if path.startswith(root.rstrip(os.sep) + os.sep))
    return os.path.join(roots[root], path[len(root) :].lstrip(os.sep))  # noqa: PTH118


def _hits(
    matcher: Matcher, index: Index, texts: Mapping[int, str], limit: int, tick: Callable[[], None]
) -> Iterator[Hit]:
    if matcher.terms:
        weights, passages = _likely_passages(matcher.terms, index, texts, limit + SPARE_PASSAGES)
    else:  # the index holds only words, so marks are looked for everywhere
        numbers = (number for number in index.numbers() if number >> PASSAGE_BITS in texts)
        weights, passages = [], dict.fromkeys(numbers, 1.0)
    for number, bm25 in passages.items():
        tick()
        first, text = index.passage(number)
        lines, path = text.split("\n"), texts[number >> PASSAGE_BITS]
        for at, score, spans in matcher.score(lines, index.outlines(number), weights):
            score += BM25_SHARE * (bm25 - score)
            yield Hit(path, first + at, lines[at], round(score, 4), spans)


def _likely_passages(
    terms: Sequence[Term], index: Index, files: Collection[int], limit: int
) -> tuple[list[float], dict[int, float]]:
    """Each term's share of the query; and passages, each with its BM25 as a share of the best."""
    sounds = [dict(islice(term.sounds.items(), MAX_KEYS)) for term in terms]
    outlines = [
        {OUTLINE_MARK + key: likeness for key, likeness in islice(term.outlines.items(), MAX_KEYS)}
        for term in terms
    ]
    stems = [f"{stem}*" for term in terms for stem in term.stems]
    counts = {key: index.count(_any([key])) for keys in (*sounds, *outlines, stems) for key in keys}
    size = index.size()
    weights = [
        1 + RARITY * log((size + 1) / (max(map(counts.__getitem__, keys)) or size + 1))
        for keys in sounds
    ]
    # The words side by side find the best passages. Any of the rarer words finds the rest.
    common = max(MIN_COMMON, COMMON_SHARE * size)
    rare = [key for key, count in counts.items() if 0 < count <= common]

    def best(keys: Sequence[str]) -> dict[int, float]:
        found = index.best(_any(keys), files, limit) if keys else {}
        top = max(found.values(), default=0.0)
        return {number: score / top for number, score in found.items()}

    passages = best(_phrases(sounds, counts))
    if len(passages) < limit:  # outlines are common, and so slow to look for side by side
        passages = best(_phrases(outlines, counts)) | passages
    return [weight / sum(weights) for weight in weights], best(rare) | passages


def _phrases(keys: Sequence[Mapping[str, float]], counts: Mapping[str, int]) -> list[str]:
    """The likeliest ways to write each run of the query's words, with keys that the index has."""
    held = [own for term in keys if (own := [item for item in term.items() if counts[item[0]]])]
    starts = range(max(1, len(held) - PHRASE_WORDS + 1) if held else 0)
    return [
        " ".join(key for key, _ in run)
        for start in starts
        for run in heapq.nlargest(
            max(1, PHRASES // len(starts)),
            product(*held[start : start + PHRASE_WORDS]),
            key=lambda run: prod(likeness for _, likeness in run),
        )
    ]


def _any(phrases: Iterable[str]) -> str:
    """An FTS5 expression. Keys hold only letters and digits, and a stem ends in a star."""
    return " OR ".join(f'"{phrase}"'.replace('*"', '"*') for phrase in dict.fromkeys(phrases))
