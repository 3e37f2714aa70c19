"""Rathod, Dhore and Dhore's SVM over a window of five syllables, from Devanagari to Roman."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations, islice

from sklearn.feature_extraction.text import CountVectorizer
from sklearn.pipeline import Pipeline, make_pipeline
from sklearn.svm import LinearSVC

from likho.scripts import Language
from likho.training.baselines.shared import aligned_chunks, letter_labels
from likho.training.spellings import Pair

REACH = 2
SLACK = 1.0


def _window(syllables: Sequence[str], at: int) -> list[str]:
    """Each syllable by its place, and each two: the paper's kernel of degree 2, written out."""
    padded = [*[""] * REACH, *syllables, *[""] * REACH][at : at + 2 * REACH + 1]
    single = [f"{place}{syllable}" for place, syllable in enumerate(padded)]
    return [*single, *map(" ".join, combinations(single, 2))]


class SyllableSvm:
    """Each syllable has its own classifiers, over the spellings that it was seen with."""

    def __init__(self, pairs: Sequence[Pair], language: Language) -> None:
        self._language = language
        examples: dict[str, list[tuple[list[str], str]]] = defaultdict(list)
        self._letters: dict[str, Counter[str]] = defaultdict(Counter)
        for chunks in aligned_chunks(pairs):
            word, labels = "".join(source for source, _ in chunks), letter_labels(chunks)
            for letter, label in zip(word, labels, strict=True):
                self._letters[letter][label] += 1
            syllables, remaining = language.syllables(word), iter(labels)
            for at, syllable in enumerate(syllables):
                spelling = "".join(islice(remaining, len(syllable)))
                examples[syllable].append((_window(syllables, at), spelling))
        self._only: dict[str, str] = {}
        self._classifiers: dict[str, Pipeline] = {}
        for syllable, seen in examples.items():
            windows, spellings = zip(*seen, strict=True)
            if len(set(spellings)) == 1:
                self._only[syllable] = spellings[0]
            else:
                svm = LinearSVC(C=SLACK, loss="hinge", tol=0.01, random_state=0, max_iter=20_000)
                pipeline = make_pipeline(CountVectorizer(analyzer=list), svm)
                self._classifiers[syllable] = pipeline.fit(windows, spellings)

    def __call__(self, word: str) -> str:
        syllables = self._language.syllables(word)
        return "".join(self._spell(syllables, at) for at in range(len(syllables)))

    def _spell(self, syllables: Sequence[str], at: int) -> str:
        syllable = syllables[at]
        if syllable in self._classifiers:
            return str(self._classifiers[syllable].predict([_window(syllables, at)])[0])
        if syllable in self._only:
            return self._only[syllable]
        # The paper gives up on an unseen syllable. Spelling it letter by letter is kinder.
        seen = (self._letters[letter] for letter in syllable if letter in self._letters)
        return "".join(labels.most_common(1)[0][0] for labels in seen)
