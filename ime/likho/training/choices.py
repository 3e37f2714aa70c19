"""Decode held-out words into the lists that a ranker is fitted on."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from likho.model.alphabet import Alphabet
from likho.model.decoder import MAX_LETTERS
from likho.model.pack import Pack
from likho.model.vocabulary import Vocabulary
from likho.suggest.features import Features
from likho.training.arrays import Sections, under
from likho.training.ranking import Choice, fit_ranker


class Example(NamedTuple):
    source: str
    target: str
    weight: float
    previous: str = ""


def train_ranker(
    pack: Pack,
    direction: str,
    vocabulary: Vocabulary,
    examples: Iterable[Example],
    *,
    mends_slips: bool = False,
) -> Sections:
    """The ranker of one direction of a pack, none of whose models has seen the examples."""
    features = Features(pack, direction, vocabulary.lexicon)
    alphabet = Alphabet(pack.part(direction).text("alphabet"))
    by_source: dict[str, list[Example]] = defaultdict(list)
    for example in examples:
        if 0 < len(example.source) <= MAX_LETTERS and alphabet.spells(example.source):
            by_source[example.source].append(example)
    choices = []
    for source in sorted(by_source):
        features.describe(alphabet.encode(source), mends_slips)
        rows = np.array(features.rows(), np.float32)
        for example in by_source[source]:
            target = vocabulary.alphabet.encode(example.target)
            if target in features.words:
                context = vocabulary.context_costs(example.previous, features.words)
                choices.append(Choice(rows, features.words.index(target), example.weight, context))
    return under(f"{direction}.ranker", fit_ranker(choices))
