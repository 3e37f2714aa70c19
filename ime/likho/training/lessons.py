"""Weigh the pairs from every source into what the spelling models learn."""

from collections import Counter
from collections.abc import Mapping
from math import log

from likho.scripts import Language
from likho.training.corpus import Corpus
from likho.training.frequencies import Frequencies
from likho.training.holdout import LENT, MINED
from likho.training.invented import acronyms, chat_spellings
from likho.training.spellings import Pair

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
# A loan is remembered as if typed this often, times the root of its frequency in English: people
# mix in English nouns far more than "the" and "of". The cap keeps it behind a common native word.
LOAN_COUNT, MIN_LOAN_COUNT, MAX_LOAN_COUNT = 150.0, 0.2, 3.0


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


class Lessons:
    """`pairs` teach letters, and `typed` are remembered whole. `informal` are never written."""

    def __init__(
        self,
        language: Language,
        corpus: Corpus,
        frequencies: Frequencies,
        loans: Mapping[Pair, float],
    ) -> None:
        self.pairs = attested_pairs(corpus)
        self.typed: dict[Pair, float] = dict(_tokens(corpus))
        _raise_to(self.pairs, dict.fromkeys(acronyms(language, frequencies), ACRONYM_WEIGHT))
        _raise_to(self.pairs, dict.fromkeys(loans, LOAN_WEIGHT))
        counts = {
            pair: min(LOAN_COUNT * share**0.5, MAX_LOAN_COUNT) for pair, share in loans.items()
        }
        _raise_to(self.typed, {pair: n for pair, n in counts.items() if n > MIN_LOAN_COUNT})

        self.chat = chat_spellings(self.pairs, frequencies)
        self.informal = self.chat.keys() - self.pairs.keys()
        _raise_to(
            self.pairs, {pair: CHAT_WEIGHT for pair, n in self.chat.items() if n > MIN_TAUGHT_CHAT}
        )
        _raise_to(self.typed, {pair: n for pair, n in self.chat.items() if n > MIN_REMEMBERED_CHAT})
