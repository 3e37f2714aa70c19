"""Fit the weights with which `likho.suggest.judge` tells English words from a language's own."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from likho.model.pack import SUFFIX, write_pack
from likho.scripts import language_codes, load_language
from likho.suggest.clues import Witness
from likho.suggest.judge import CERTAIN, PACK, WEIGHT_SCALE, chances
from likho.suggest.transliterator import Transliterator
from likho.training.arrays import Integers, Reals, Sections, stored
from likho.training.mixtures import (
    Sentence,
    Usage,
    casual,
    common_words,
    first_cells,
    mix,
    requests,
    typed_lines,
    untranslated,
    with_names,
    with_new_words,
)

# The language of the only real mixed text. Its lessons reach the others through shared clues.
REQUESTS_LANGUAGE = "hi"
MIXTURES = 2000  # made up for each language
CASUAL_SHARE = 0.35
EPOCHS = 4
RATE = 0.15
# Adagrad's first steps are whole ones. This damps them, so that a clue met once stays weak.
DAMPING = 0.3
# Each clue is withheld from this share of sentences, so that none comes to be relied on alone.
DROPOUT = 0.15
# Weaker weights change no label, and would be most of the file.
MIN_WEIGHT = 0.05


class _Example(NamedTuple):
    clues: Integers
    strengths: Reals
    events: Integers  # three for each word, as `chances` takes them
    pulls: Reals  # for each event, the score that forces its known label


class _English(NamedTuple):
    lines: list[str]
    counts: Counter[str]
    rare_words: list[str]  # mostly names


def _read_english(folder: Path) -> _English:
    lines = first_cells(folder.glob("*.text.txt*"))
    counts, listed = common_words(lines), first_cells(folder.glob("*.words.tsv*"))
    return _English(
        lines, counts, [word for word in listed if word.isalpha() and word not in counts]
    )


def train_labels(corpus: Path, packs: Path, report: Callable[[str], None]) -> None:
    """Read the language packs in `packs`, and write the judge's pack there."""
    texts, random = _read_english(corpus / "en"), Random(0)
    numbers: dict[str, int] = {}
    examples: list[_Example] = []
    for code in language_codes():
        lines = typed_lines(corpus / code, "train")
        if not lines or not (pack := packs / f"{code}{SUFFIX}").exists():
            continue
        report(f"labels: {code}")
        witness = Witness(Transliterator(load_language(code), pack))
        for sentence in _sentences(code, corpus, lines, texts, random):
            examples += _example(sentence, witness, numbers)
    report("labels: fitting")
    write_pack(packs / f"{PACK}{SUFFIX}", _sections(list(numbers), _fit(examples, len(numbers))))


def _sentences(
    code: str, corpus: Path, lines: Sequence[str], english: _English, random: Random
) -> Iterator[Sentence]:
    real = list(requests(corpus, held_out=False)) if code == REQUESTS_LANGUAGE else []
    usage = Usage([*lines, *(untranslated(*pair) for pair in real)], english.counts)
    sentences = [usage.translated(*pair) for pair in real]
    sentences += [[(token, True) for token in original.split()] for _, original in real[::4]]
    for sentence in sentences:
        yield casual(sentence) if random.random() < CASUAL_SHARE else sentence
    # The requests have a narrow vocabulary, which must not outweigh prose.
    for _ in range(MIXTURES + 2 * len(real)):
        own = with_new_words(usage.own_sentence(random.choice(lines)), random)
        line = random.choice(english.lines)
        if random.random() < CASUAL_SHARE:
            yield casual(mix(own, line, random))
        else:
            yield mix(own, with_names(line, english.rare_words, random), random)


def _example(sentence: Sentence, witness: Witness, numbers: dict[str, int]) -> list[_Example]:
    words = witness.words([token for token, _ in sentence])
    clues, strengths, events = [], [], []
    pulls = np.zeros(3 * len(words))
    for at, (word, (alone, *links)) in enumerate(
        zip(words, witness.in_context(words), strict=True)
    ):
        if word.shape == "native":
            return []  # nothing is to be learned from a word whose script tells
        if (is_english := sentence[word.token][1]) is not None:
            pulls[3 * at] = CERTAIN if is_english else -CERTAIN
        for event, found in enumerate([witness.facts(word.letters).clues + alone, *links], 3 * at):
            clues += [numbers.setdefault(name, len(numbers)) for name, _ in found]
            strengths += [strength for _, strength in found]
            events += [event] * len(found)
    return (
        [_Example(np.array(clues), np.array(strengths), np.array(events), pulls)] if words else []
    )


def _expected(scores: Reals) -> Reals:
    return np.array(chances(scores.reshape(-1, 3).tolist())).ravel()


def _fit(examples: Sequence[_Example], size: int) -> Reals:
    """Adagrad on the likelihood of the labels that are known, whatever the others are."""
    weights, squares = np.zeros(size), np.full(size, DAMPING)
    random = np.random.default_rng(0)
    for _ in range(EPOCHS):
        for at in random.permutation(len(examples)):
            clues, strengths, events, pulls = examples[at]
            strengths = strengths * (random.random(len(clues)) >= DROPOUT) / (1 - DROPOUT)
            scores = np.bincount(events, weights[clues] * strengths, len(pulls)).astype(float)
            gradient = (_expected(scores + pulls) - _expected(scores))[events] * strengths
            np.add.at(squares, clues, gradient**2)
            np.add.at(weights, clues, RATE * gradient / np.sqrt(squares[clues]))
    return weights


def _sections(names: Sequence[str], weights: Reals) -> Sections:
    kept = sorted(np.flatnonzero(np.abs(weights) >= MIN_WEIGHT).tolist(), key=names.__getitem__)
    return {
        "clues": "\n".join(names[at] for at in kept).encode(),
        "weights": stored(np.rint(weights[kept] * WEIGHT_SCALE), "i4"),
    }
