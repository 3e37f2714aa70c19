"""Borrow pairs and words from related languages, written letter for letter in this one."""

from collections.abc import Container, Mapping
from pathlib import Path
from random import Random

from likho.scripts import Language, load_language, map_letters
from likho.training.corpus import (
    Speech,
    WordSource,
    read_corpus,
    read_pairs,
    read_sentences,
    training_files,
)
from likho.training.frequencies import mix_frequencies
from likho.training.holdout import LENT
from likho.training.spellings import Pair

# A lent word that the borrower has too is nearly as good as its own. The rest only teach letters,
# in a neighbour's habits, so they serve only a language that is short of pairs.
SHARED_WEIGHT, FOREIGN_WEIGHT = 0.8, 0.4
ENOUGH_PAIRS = 60_000
MAX_SHARED = 60_000
MAX_WORDS = 120_000


def _pairs_of(lender: Language, folder: Path) -> list[Pair]:
    speech = Speech.of(lender)
    pairs: list[Pair] = []
    for _, kind, path in training_files(folder):
        if kind == "pairs":
            pairs += read_pairs(path, speech)
        elif kind == "tokens":
            pairs += (pair for words in read_sentences(path, speech) for pair in words if all(pair))
    return list(dict.fromkeys(pairs))


def borrow_words(language: Language, root: Path) -> list[WordSource]:
    """The commonest words of the nearest lender, as a source for a language with little text."""
    folders = [root / code for code in language.lenders if (root / code).is_dir()]
    # Words that have been through a letter map are misspelled too often to help.
    if not folders or (lender := load_language(folders[0].name)).script != language.script:
        return []
    words, probabilities, _ = mix_frequencies(
        read_corpus(folders[0], Speech.of(lender)).words, MAX_WORDS
    )
    clean = Speech.of(language).clean
    # Flattened, since the commonest words are the very ones in which two languages differ.
    weights = {
        clean(map_letters(word, lender, language)): probability**0.5
        for word, probability in zip(words[::-1], probabilities[::-1].tolist(), strict=True)
    }
    weights.pop("", None)
    return [WordSource(LENT, "ranked", weights)]


def borrow_pairs(
    language: Language, root: Path, own: Mapping[str, Mapping[Pair, float]], words: Container[str]
) -> dict[Pair, float]:
    """Pairs from the language's lenders in the corpus at `root`, with their weights."""
    clean = Speech.of(language).clean
    shared: list[Pair] = []
    foreign: list[Pair] = []
    for code in language.lenders:
        if (root / code).is_dir():
            lender = load_language(code)
            for roman, word in _pairs_of(lender, root / code):
                if mapped := clean(map_letters(word, lender, language)):
                    (shared if mapped in words else foreign).append((roman, mapped))
    shared = shared[:MAX_SHARED]
    lacking = max(0, ENOUGH_PAIRS - sum(map(len, own.values())) - len(shared) // 2)
    foreign = Random(0).sample(foreign, min(lacking, len(foreign)))
    return dict.fromkeys(foreign, FOREIGN_WEIGHT) | dict.fromkeys(shared, SHARED_WEIGHT)
