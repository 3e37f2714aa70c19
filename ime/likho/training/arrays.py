"""Many words as one NumPy array, and NumPy arrays as sections of a pack."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from likho.model import COST_SCALE

Integers = NDArray[np.int64]
Reals = NDArray[np.float64]
Sections = dict[str, bytes]


class Words(NamedTuple):
    """Word number i is `symbols[starts[i]:starts[i + 1]]`."""

    symbols: Integers
    starts: Integers

    @classmethod
    def of(cls, words: Sequence[bytes]) -> "Words":
        symbols = np.frombuffer(b"".join(words), np.uint8).astype(np.int64)
        return cls(symbols, offsets(np.fromiter(map(len, words), np.int64, len(words))))

    @property
    def lengths(self) -> Integers:
        return np.diff(self.starts)

    def select(self, chosen: NDArray[np.bool_]) -> "Words":
        return Words(self.symbols[np.repeat(chosen, self.lengths)], offsets(self.lengths[chosen]))


def offsets(lengths: ArrayLike) -> Integers:
    return np.concatenate([[0], np.cumsum(lengths)]).astype(np.int64)


def stored(values: ArrayLike, dtype: str = "u1") -> bytes:
    return np.asarray(values).astype(f"<{dtype}").tobytes()


def costs(probabilities: ArrayLike, *, step: int = 1, lowest: int = 0) -> Integers:
    """Probabilities as one-byte costs. A coarser `step` compresses better."""
    exact = -np.log(np.maximum(probabilities, 1e-30)) * COST_SCALE
    rounded: Integers = np.clip(np.rint(exact / step) * step, lowest, 254).astype(np.int64)
    return rounded


def under(part: str, sections: Mapping[str, bytes]) -> Sections:
    return {f"{part}.{name}": data for name, data in sections.items()}
