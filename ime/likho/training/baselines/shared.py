"""What several of the methods need: aligned pairs, a language model, and a search."""

import heapq
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import pairwise
from typing import TypeVar

import numpy as np

from likho.model import COST_SCALE
from likho.model.ngram import NGram
from likho.model.pack import Pack
from likho.training.alignment import Side, align
from likho.training.arrays import Words, offsets
from likho.training.ngrams import estimate_ngram
from likho.training.spellings import Pair
from likho.training.vocabulary import alphabet_of

State = TypeVar("State", bound=Hashable)

# Words are short, and few paths stay near the best one.
BEAM = 12
# More n-grams than any of the tasks has, so that none is pruned.
MAX_NGRAMS = 1_000_000


def aligned_chunks(pairs: Sequence[Pair]) -> list[list[Pair]]:
    """Each pair that can be aligned, cut into pairs of chunks. The papers use GIZA++ for this."""
    sides = list(zip(*pairs, strict=True))
    sources, targets = (list(map(alphabet_of(words).encode, words)) for words in sides)
    alignment = align(sources, targets, np.ones(len(pairs)))

    def cut(side: Side, at: int, word: str) -> list[str]:
        marks = side.marks[side.words.starts[at] : side.words.starts[at + 1]]
        return [word[start:end] for start, end in pairwise([*np.flatnonzero(marks), len(word)])]

    return [
        list(zip(cut(alignment.source, at, source), cut(alignment.target, at, target), strict=True))
        for at, (source, target) in enumerate(pairs)
        if np.isfinite(alignment.costs[at])
    ]


def letter_labels(chunks: Iterable[Pair]) -> list[str]:
    """What each source letter becomes. The first letter of a chunk takes all its target."""
    return [label for source, target in chunks for label in [target, *[""] * (len(source) - 1)]]


class LanguageModel:
    """A Kneser-Ney n-gram over any pieces of words, such as letters or syllables."""

    def __init__(self, words: Sequence[Sequence[str]], order: int) -> None:
        pieces = dict.fromkeys(piece for word in words for piece in word)
        self._numbers = {piece: number for number, piece in enumerate(pieces, 1)}
        symbols = np.array([self._numbers[piece] for word in words for piece in word])
        coded = Words(symbols, offsets([len(word) for word in words]))
        sections = estimate_ngram(coded, np.ones(len(words)), order, MAX_NGRAMS)
        self._ngram = NGram(Pack(sections, "in training"))
        self.start = self._ngram.start

    def advance(self, state: int, pieces: Iterable[str], *, is_last: bool) -> tuple[float, int]:
        """The cost of the pieces, and of the word's end if they are its last; and the new state."""
        unseen, cost = len(self._numbers) + 1, 0
        for symbol in [self._numbers.get(piece, unseen) for piece in pieces] + [0] * is_last:
            state = self._ngram.advance(state, symbol)
            cost += self._ngram.step_cost
        return cost / COST_SCALE, state


def cheapest(
    length: int,
    start: State,
    steps: Callable[[int, State], Iterable[tuple[float, int, State, str]]],
) -> str:
    """A beam search from left to right. A step is its cost, its end, its state and its text."""
    columns: list[dict[State, tuple[float, str]]] = [{} for _ in range(length + 1)]
    columns[0][start] = 0.0, ""
    for at in range(length):
        for state, (cost, text) in heapq.nsmallest(BEAM, columns[at].items(), key=lambda s: s[1]):
            for added, end, following, more in steps(at, state):
                path = cost + added, text + more
                columns[end][following] = min(path, columns[end].get(following, path))
    return min(columns[length].values(), default=(0.0, ""))[1]
