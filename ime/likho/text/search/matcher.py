"""Find a query's words in a text, and score each line by how many it has and how near they are."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import compress, groupby, repeat
from typing import NamedTuple

from likho.errors import InputError
from likho.suggest.transliterator import load_transliterator
from likho.text.search.sounds import REMEMBERED_WORDS, load_ear, word_pattern
from likho.text.search.terms import Term, in_other_script

Span = tuple[int, int]

# Several lines of a song.
MAX_QUERY_LENGTH, MAX_QUERY_WORDS = 1000, 32
# A less alike word is another word.
MIN_LIKENESS = 0.5
# Find has no ranking to push doubtful matches down, so it asks more: of a phrase's mean likeness.
MIN_FOUND_LIKENESS = 0.75
# A line must have this much of the query, by weight.
MIN_COVERAGE = 0.42
# The share of a line's score that comes from the order and nearness of the words.
NEARNESS = 0.45
# Words further apart than this are not near.
MAX_GAP = 5
# What a word counts for when it is on the next line.
RUN_ON = 0.9


class _Match(NamedTuple):
    line: int
    place: int  # among the words of the text
    term: int
    likeness: float
    span: Span


_Matches = dict[tuple[int, int], _Match]  # by place and term


class Line(NamedTuple):
    number: int  # from 0
    score: float  # 1 for the very words, in their order
    spans: list[Span]


class Matcher:
    """A query in one language. Every character of it is plain text. One thread at a time."""

    def __init__(self, query: str, code: str) -> None:
        self.ear = load_ear(code)
        words = word_pattern().findall(query[: MAX_QUERY_LENGTH + 1])
        if len(query) > MAX_QUERY_LENGTH or len(words) > MAX_QUERY_WORDS:
            raise InputError(
                f"a query has at most {MAX_QUERY_WORDS} words and {MAX_QUERY_LENGTH:,} characters"
            )
        # Several terms may ask about one word of the text, one after another.
        turn = lru_cache(MAX_QUERY_WORDS)(partial(in_other_script, load_transliterator(code)))
        self.terms = [Term(word, self.ear, turn) for word in words]
        self._literal = re.compile(re.escape(query) or "(?!)", re.IGNORECASE)
        self._alike = lru_cache(REMEMBERED_WORDS)(self._terms_like)
        self._may_match = lru_cache(REMEMBERED_WORDS)(
            lambda outline: any(term.may_match(outline) for term in self.terms)
        )

    def spans(self, line: str) -> list[Span]:
        """Where the whole query stands, in any script or literally. In order, and apart."""
        found = self._literal_spans(line)
        matches = self._matches([line], repeat(True))
        for place, term in matches:
            run = [] if term else _run(matches, place, 0)
            likeness = sum(match.likeness for match in run) / len(self.terms)
            if len(run) == len(self.terms) and likeness >= MIN_FOUND_LIKENESS:
                found.append((run[0].span[0], run[-1].span[1]))
        apart: list[Span] = []
        for start, end in sorted(found, key=lambda span: (span[0], -span[1])):
            if not apart or start >= apart[-1][1]:
                apart.append((start, end))
        return apart

    def score(
        self, lines: Sequence[str], outlines: Iterable[str], weights: Sequence[float]
    ) -> Iterator[Line]:
        """The lines that match. `weights` are the terms' shares, and add up to 1.

        `outlines` are those of the lines' words, and spare most of the words from being heard.
        """
        if not self.terms:  # such as `*`
            spans = map(self._literal_spans, lines)
            yield from (Line(number, 1.0, found) for number, found in enumerate(spans) if found)
            return
        matches = self._matches(lines, map(self._may_match, outlines))
        for number, group in groupby(matches.values(), key=lambda match: match.line):
            own = list(group)
            # A phrase may run on into the next line, as it does in subtitles.
            ends = [match for match in own if match.place == own[-1].place]
            run_on = [
                more._replace(likeness=RUN_ON * more.likeness)
                for end in ends
                for more in _run(matches, end.place, end.term)
                if more.line == number + 1
            ]
            coverage, nearness = self._measure(own + run_on, weights)
            if coverage >= MIN_COVERAGE:
                score = (1 - NEARNESS) * coverage + NEARNESS * nearness
                yield Line(number, score, sorted({match.span for match in own}))

    def _measure(self, matches: Sequence[_Match], weights: Sequence[float]) -> tuple[float, float]:
        """How much of the query is there, and how well its best chain of words keeps together."""
        # One word stands for one term, so that `dil dil` needs two.
        best: dict[int, _Match] = {}
        used = set()
        for match in sorted(matches, key=lambda match: -match.likeness):
            if match.term not in best and match.place not in used:
                best[match.term] = match
                used.add(match.place)
        coverage = sum(weights[term] * match.likeness for term, match in best.items())
        if len(self.terms) == 1:
            return coverage, coverage
        chains: dict[tuple[int, int], tuple[float, float]] = {}  # their worth and last likeness
        for match in matches:
            worth = 0.0
            for gap in range(1, MAX_GAP + 1):
                for skipped in (0, 1):
                    if chain := chains.get((match.place - gap, match.term - 1 - skipped)):
                        link = chain[1] * match.likeness / (1 + abs(gap - 1 - skipped))
                        worth = max(worth, chain[0] + link)
            chains[match.place, match.term] = worth, match.likeness
        return coverage, max(chains.values())[0] / (len(self.terms) - 1)

    def _matches(self, lines: Sequence[str], worth_hearing: Iterable[bool]) -> _Matches:
        found = word_pattern().finditer
        words = enumerate(
            (number, word) for number, line in enumerate(lines) for word in found(line)
        )
        return {
            (place, term): _Match(number, place, term, likeness, word.span())
            for place, (number, word) in compress(words, worth_hearing)
            for term, likeness in self._alike(word[0])
        }

    def _terms_like(self, word: str) -> list[tuple[int, float]]:
        scored = enumerate(term.likeness(word) for term in self.terms)
        return [(term, likeness) for term, likeness in scored if likeness >= MIN_LIKENESS]

    def _literal_spans(self, line: str) -> list[Span]:
        return [found.span() for found in self._literal.finditer(line)]


def _run(matches: _Matches, place: int, term: int) -> list[_Match]:
    """The matches from one on, for as long as text and query go word for word."""
    run: list[_Match] = []
    while match := matches.get((place + len(run), term + len(run))):
        run.append(match)
    return run
