"""Bhat's second-order structured perceptron, which labels each letter with its target letters."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from likho.training.arrays import Integers
from likho.training.baselines.shared import aligned_chunks, letter_labels
from likho.training.spellings import Pair

REACH, LONGEST, ITERATIONS = 4, 4, 15
# A letter takes one of its commonest labels, which keeps exact second-order decoding quick.
OPTIONS = 10
# A label seen once with a letter is mostly a fault of the alignment.
MIN_COUNT = 2
_EDGE, _NOTHING = 0, 1


def _ngrams(word: str) -> Iterator[list[str]]:
    """For each letter, every n-gram of up to four letters within four letters of it."""
    padded, width = " " * REACH + word + " " * REACH, 2 * REACH + 1
    for at in range(len(word)):
        yield [
            f"{start}{padded[at + start : at + start + length]}"
            for length in range(1, LONGEST + 1)
            for start in range(width - length + 1)
        ]


class Perceptron:
    def __init__(self, pairs: Sequence[Pair]) -> None:
        words = [
            ("".join(source for source, _ in chunks), letter_labels(chunks))
            for chunks in aligned_chunks(pairs)
        ]
        seen: dict[str, Counter[str]] = defaultdict(Counter)
        for word, labels in words:
            for letter, label in zip(word, labels, strict=True):
                seen[letter][label] += 1
        kept = {
            letter: [label for label, count in labels.most_common(OPTIONS) if count >= MIN_COUNT]
            or [""]
            for letter, labels in seen.items()
        }
        self._labels = ["", "", *sorted({label for own in kept.values() for label in own} - {""})]
        numbers = {label: number for number, label in enumerate(self._labels)}
        self._options = {
            letter: np.resize([numbers[label] for label in own], OPTIONS)
            for letter, own in kept.items()
        }
        words = [
            (word, labels)
            for word, labels in words
            if all(label in kept[letter] for letter, label in zip(word, labels, strict=True))
        ]
        names = dict.fromkeys(name for word, _ in words for row in _ngrams(word) for name in row)
        self._features = {name: number for number, name in enumerate(names, 1)}  # 0 is unseen
        size = len(self._labels)
        self._emissions = np.zeros((len(names) + 1, size), np.float32)
        self._transitions = np.zeros((size, size, size), np.float32)
        self._train(
            [(*self._read(word), np.array([numbers[x] for x in labels])) for word, labels in words]
        )

    def __call__(self, word: str) -> str:
        return (
            "".join(self._labels[label] for label in self._decode(*self._read(word)))
            if word
            else ""
        )

    def _read(self, word: str) -> tuple[Integers, Integers]:
        """Each letter's features; and its possible labels, with two edges before and one after."""
        features = [[self._features.get(name, 0) for name in row] for row in _ngrams(word)]
        edge, unseen = np.full(OPTIONS, _EDGE), np.full(OPTIONS, _NOTHING)
        options = [edge, edge, *(self._options.get(letter, unseen) for letter in word), edge]
        return np.array(features), np.array(options)

    def _decode(self, features: Integers, options: Integers) -> Integers:
        """Viterbi, with a state for each two consecutive labels."""
        steps = self._transitions[
            options[:-2, :, None, None], options[1:-1, None, :, None], options[2:, None, None, :]
        ]
        steps[:-1] += self._emissions[features[:, :, None], options[2:-1, None]].sum(1)[
            :, None, None
        ]
        scores = np.zeros((OPTIONS, OPTIONS), np.float32)
        for step in steps:
            step += scores[:, :, None]
            scores = step.max(0)
        path = [0, int(scores[:, 0].argmax())]
        for step in steps[:1:-1]:
            path.append(int(step[:, path[-1], path[-2]].argmax()))
        labels: Integers = options[np.arange(2, len(options) - 1), path[:0:-1]]
        return labels

    def _train(self, examples: Sequence[tuple[Integers, Integers, Integers]]) -> None:
        """Collins's averaged perceptron. `lags` is what the average lacks of each weight."""
        tables = self._emissions, self._transitions
        lags = [np.zeros_like(table) for table in tables]
        random = np.random.default_rng(0)
        order = [at for _ in range(ITERATIONS) for at in random.permutation(len(examples))]
        for done, at in enumerate(order):
            features, options, right = examples[at]
            if ((found := self._decode(features, options)) == right).all():
                continue
            for labels, sign in ((right, 1), (found, -1)):
                padded = np.array([_EDGE, _EDGE, *labels, _EDGE])
                places = (features, labels[:, None]), (padded[:-2], padded[1:-1], padded[2:])
                for table, lag, place in zip(tables, lags, places, strict=True):
                    np.add.at(table, place, np.float32(sign))
                    np.add.at(lag, place, np.float32(sign * done / len(order)))
        for table, lag in zip(tables, lags, strict=True):
            table -= lag
