"""Weigh the pairs from every source into what the spelling models learn."""

from collections import Counter
from collections.abc import Mapping
from math import log

from likho.scripts import Language
from likho.training.corpus import Corpus
from likho.training.frequencies import Frequencies
from likho.training.holdout import LENT, MINED
from likho.training.invented import acronyms, chat_spellings
from likho.training.loans import CHAT_ENGLISH
from likho.training.spellings import Pair, Taught

# What a pair weighs, beside 1 for a spelling that one person gave. Each was tried at other values.
MINED_WEIGHT = 0.6
TOKEN_WEIGHT = 0.7
ACRONYM_WEIGHT = 0.5
LOAN_WEIGHT = 0.4
CHAT_WEIGHT = 0.3
# A second person's agreeing says less than the first one's spelling did.
COUNT_POWER = 0.7
# A chat spelling is taught if it would be seen this often, and remembered whole if this often.
MIN_TAUGHT_CHAT, MIN_REMEMBERED_CHAT = 0.05, 0.3
# A loan counts this often, times the root of its frequency in English: people mix in English
# nouns far more than "the" and "of".
LOAN_COUNT = 3000.0
# Shorter spellings, such as hm and ai, are English words only by chance.
MIN_ENGLISH_LETTERS = 3


def _tokens(corpus: Corpus) -> Counter[Pair]:
    return Counter(pair for sentence in corpus.sentences for pair in sentence if all(pair))


def _raise_to(weights: dict[Pair, float], floors: Mapping[Pair, float]) -> None:
    for pair, floor in floors.items():
        if floor > weights.get(pair, 0.0):
            weights[pair] = floor


def attested_pairs(corpus: Corpus) -> dict[Pair, float]:
    weights: dict[Pair, float] = {}
    for name, pairs in corpus.pairs.items():
        weight = MINED_WEIGHT if name in (MINED, LENT) else 1.0
        # The sources copy one another, so a pair counts once.
        _raise_to(weights, {pair: weight * count**COUNT_POWER for pair, count in pairs.items()})
    for pair, count in _tokens(corpus).items():
        weights[pair] = weights.get(pair, 0.0) + TOKEN_WEIGHT * (1 + log(count))
    return weights


def lessons_from(
    language: Language, corpus: Corpus, frequencies: Frequencies, loans: Mapping[Pair, float]
) -> tuple[Taught, dict[Pair, float]]:
    """What the spelling models learn; and the chat spellings, which the ranker learns too."""
    pairs = attested_pairs(corpus)
    typed: dict[Pair, float] = dict(_tokens(corpus))
    # Whoever types bro or add means the English word, and no spelling that is made up here.
    taken = {roman for roman, _ in loans if len(roman) >= MIN_ENGLISH_LETTERS}
    spelled_out = [pair for pair in acronyms(language, frequencies) if pair[0] not in taken]
    _raise_to(pairs, dict.fromkeys(spelled_out, ACRONYM_WEIGHT))
    _raise_to(pairs, dict.fromkeys(loans, LOAN_WEIGHT))

    chat = chat_spellings(language, pairs, frequencies)
    chat = {pair: count for pair, count in chat.items() if pair[0] not in taken}
    informal = chat.keys() - pairs.keys() | {pair for pair in loans if pair[0] in CHAT_ENGLISH}
    _raise_to(pairs, {pair: CHAT_WEIGHT for pair, n in chat.items() if n > MIN_TAUGHT_CHAT})
    _raise_to(typed, {pair: n for pair, n in chat.items() if n > MIN_REMEMBERED_CHAT})
    counts = {pair: LOAN_COUNT * share**0.5 for pair, share in loans.items()}
    return Taught(pairs, typed, counts, informal), chat
