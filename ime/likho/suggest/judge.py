"""Whether Roman words are English or the language's: a conditional random field over clues."""

from collections.abc import Sequence
from functools import cache, lru_cache
from math import exp

from likho.model.pack import read_pack, shipped_pack
from likho.suggest.clues import REACH, Clues, Witness
from likho.suggest.transliterator import REMEMBERED_WORDS, Transliterator

PACK = "labels"
# Weights are stored as whole numbers of this fraction of a nat.
WEIGHT_SCALE = 64
# A score that no neighbour can outweigh.
CERTAIN = 40.0
# Putting English first by mistake costs a typist more than leaving it second.
CLEARLY = 0.9

# For a word: that it is English; that it and the one before are both English; both native.
Triple = tuple[float, float, float]


def chances(scores: Sequence[Sequence[float]]) -> list[Triple]:
    """The probability of each event that is scored, by the forward-backward algorithm."""
    odds = [(exp(alone), exp(foreign), exp(own)) for alone, foreign, own in scores]
    # With two labels, a message along the chain is one number: the odds of English.
    forward = [0.0]
    for alone, foreign, own in odds:
        forward.append(alone * (forward[-1] * foreign + 1) / (forward[-1] + own))
    found, backward = [], 1.0
    for (alone, foreign, own), before in zip(reversed(odds), reversed(forward[:-1]), strict=True):
        english = alone * backward
        both = before * foreign * english
        total = both + english + before + own
        found.append(((both + english) / total, both / total, own / total))
        backward = (foreign * english + 1) / (english + own)
    return found[::-1]


@cache
def _weights() -> dict[str, int]:
    pack = read_pack(shipped_pack(PACK))
    try:
        return dict(zip(pack.text("clues").splitlines(), pack.array("weights", "i"), strict=True))
    except (TypeError, ValueError) as error:
        raise pack.damaged() from error


class Judge:
    """Remembers the words that it has met. One thread at a time."""

    def __init__(self, transliterator: Transliterator) -> None:
        self._witness = witness = Witness(transliterator)
        self._weights = _weights()
        self._alone = lru_cache(REMEMBERED_WORDS)(
            lambda letters: self._weigh(witness.facts(letters).clues)
        )

    def english_chances(self, tokens: Sequence[str]) -> list[float | None]:
        """For each token of a text, the probability that it is English; None if it is no word.

        The end of a token decides, so an English stem with a native ending is native.
        """
        words, weigh = self._witness.words(tokens), self._weigh
        scores = [
            (
                -CERTAIN if word.shape == "native" else self._alone(word.letters) + weigh(alone),
                weigh(foreign),
                weigh(own),
            )
            for word, (alone, foreign, own) in zip(
                words, self._witness.in_context(words), strict=True
            )
        ]
        found: list[float | None] = [None] * len(tokens)
        for word, (chance, _, _) in zip(words, chances(scores), strict=True):
            found[word.token] = chance
        return found

    def is_clearly_english(self, token: str, before: str = "") -> bool:
        """Whether a token that is being typed after the text `before` is surely English."""
        chance = self.english_chances([*before.split()[-REACH:], token])[-1]
        return chance is not None and chance >= CLEARLY

    def _weigh(self, clues: Clues) -> float:
        weight = self._weights.get
        return sum([weight(name, 0) * strength for name, strength in clues]) / WEIGHT_SCALE
