"""Many-to-many alignment by expectation maximisation, and the units that it yields."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from likho.training.arrays import Integers, Reals, Sections, Words, offsets, stored
from likho.training.chunks import ChunkLattice

# Letters on each side of a chunk. Longer chunks, such as chha:छ, come from joining the one-sided.
SHAPES = ((1, 1), (2, 1), (1, 2), (1, 0), (0, 1))
ROUNDS = 7
# The table is small, so this many pairs settle it.
SAMPLE = 30_000
# A unit's letters fit one 64-bit number.
MAX_UNIT_LETTERS = 6


class Side(NamedTuple):
    """One side of the aligned pairs, with a mark on each letter that starts a chunk."""

    words: Words
    marks: NDArray[np.bool_]


class Alignment(NamedTuple):
    source: Side
    target: Side
    costs: Reals  # for each pair, -ln P per letter; infinite if it cannot be cut


def align(sources: Sequence[bytes], targets: Sequence[bytes], weights: Reals) -> Alignment:
    source_words, target_words = Words.of(sources), Words.of(targets)
    lattice = ChunkLattice(
        SHAPES, int(max(source_words.symbols.max(), target_words.symbols.max())) + 1
    )
    # Likelihood favours few, long chunks. Raising a chunk's probability to its length evens that.
    powers = np.repeat([max(1.0, sum(shape) / 2) for shape in SHAPES], lattice.sizes)
    # Start from a letter for a letter being likelier than any other shape.
    probabilities = np.repeat(
        [0.01 if shape == (1, 1) else 0.001 for shape in SHAPES], lattice.sizes
    )
    sample = np.random.default_rng(0).permutation(len(sources))[:SAMPLE].tolist()
    for _ in range(ROUNDS):
        counts = np.zeros(len(powers))
        for at in sample:
            lattice.expect(sources[at], targets[at], weights[at], probabilities, counts)
        probabilities = (counts / max(counts.sum(), 1e-9) + 1e-9) ** powers
    likelihoods, source_marks, target_marks = zip(
        *(lattice.cut(*pair, probabilities) for pair in zip(sources, targets, strict=True)),
        strict=True,
    )
    with np.errstate(divide="ignore"):
        costs = -np.log(likelihoods) / (source_words.lengths + target_words.lengths)
    return Alignment(
        Side(source_words, np.frombuffer(b"".join(source_marks), bool)),
        Side(target_words, np.frombuffer(b"".join(target_marks), bool)),
        costs,
    )


def unit_codes(source: Side, target: Side) -> Words:
    """Each source letter and the target letters of the chunk that it starts, as one number.

    The source letter is the top byte. A chunk that is too long gives -1.
    """
    starts = np.flatnonzero(target.marks)
    ends = np.minimum(
        np.append(starts[1:], len(target.marks)),
        np.repeat(target.words.starts[1:], target.words.lengths)[starts],
    )
    letters = np.zeros(len(starts), np.int64)
    for place in range(MAX_UNIT_LETTERS):
        inside = starts + place < ends
        letters[inside] |= target.words.symbols[starts[inside] + place] << 8 * place
    letters[ends - starts > MAX_UNIT_LETTERS] = -1
    codes = source.words.symbols << 8 * MAX_UNIT_LETTERS
    codes[source.marks] |= letters
    return Words(codes, source.words.starts)


def number_units(
    codes: Words, counts_by_word: Reals, letters: int, limit: int
) -> tuple[Words, Sections]:
    """Number the `limit` commonest units. Other units become 0 in the words that are returned."""
    distinct, places = np.unique(codes.symbols, return_inverse=True)
    counts = np.bincount(places, np.repeat(counts_by_word, codes.lengths)) * (distinct >= 0)
    sources = distinct >> 8 * MAX_UNIT_LETTERS
    # A rare letter keeps its usual units, however rare they are beside other letters' units.
    shares = counts / np.maximum(np.bincount(sources + 1, counts)[sources + 1], 1e-9)
    kept = np.argsort(-counts * (shares + 0.01), kind="stable")[:limit]
    kept = kept[counts[kept] > 0]
    kept = kept[np.lexsort((-counts[kept], sources[kept]))]
    numbers = np.zeros(len(distinct), np.int64)
    numbers[kept] = np.arange(1, len(kept) + 1)
    targets = [b"", *(_target_letters(code) for code in distinct[kept].tolist())]
    unit_sources: Integers = np.concatenate([[0], sources[kept]])
    return Words(numbers[places], codes.starts), {
        "first": stored(offsets(np.bincount(unit_sources, minlength=letters)), "i4"),
        "sources": stored(unit_sources),
        "starts": stored(offsets([len(target) for target in targets]), "i4"),
        "targets": b"".join(targets),
    }


def _target_letters(code: int) -> bytes:
    return code.to_bytes(8, "little")[:MAX_UNIT_LETTERS].rstrip(b"\0")
