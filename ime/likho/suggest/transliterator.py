"""Everything that a language's pack can say about single words."""

import re
from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path

from likho.errors import PackError
from likho.model import COST_SCALE
from likho.model.decoder import MAX_LETTERS
from likho.model.pack import read_pack, reports_damage, shipped_pack
from likho.model.vocabulary import Vocabulary, english
from likho.scripts import Language, load_language
from likho.suggest.converter import Converter
from likho.suggest.converter import Reading as Reading
from likho.suggest.sentence import rank_in_sentence

# Fewer letters than this start too many words for a completion to be the one meant.
MIN_COMPLETED_LETTERS = 4
# A completion must save this many letters, and be this likely, to be worth a glance.
MIN_SAVED_LETTERS = 2
MAX_COMPLETION_COST = 14.0
# Running text repeats its words. This many cover most of it, in a few megabytes.
REMEMBERED_WORDS = 16_384
SENTENCE_READINGS = 5
# What a Roman spelling costs for each letter when no word explains it.
UNREAD_LETTER_COST = 8.0
# A letter held for emphasis, as in plzzz. Three of a vowel may be a long one and a short one.
_STRETCHED = re.compile(r"(.)\1(?:\1{2,}|(?<![aeiou])\1)")


class Transliterator:
    """Keeps the last word's columns, so a call on each key is incremental. One thread at a time."""

    def __init__(self, language: Language, path: Path) -> None:
        self.language = language
        self.pack = read_pack(path)
        trained_for = self.pack.data("language").decode(errors="replace")
        if trained_for != language.code:
            raise PackError(f"the pack {path} is for {trained_for!r}, not {language.code!r}")
        self.vocabulary = Vocabulary(self.pack)
        self._alone = lru_cache(REMEMBERED_WORDS)(
            lambda roman: self.to_native(roman, limit=SENTENCE_READINGS)
        )

    @cached_property
    def _forward(self) -> Converter:
        return Converter(self.pack, "forward", self.vocabulary, self.language.checked)

    @cached_property
    def _backward(self) -> Converter:
        return Converter(self.pack, "backward", english(), str)

    def to_native(self, roman: str, previous: str = "", limit: int = 10) -> list[Reading]:
        """The words that a run of lower-case letters may mean after `previous`, best first."""
        return self._forward.convert(_unstretched(roman), previous, limit, mends_slips=True)

    def as_spelled(self, roman: str, limit: int) -> list[Reading]:
        """As `to_native`, for letters that a model wrote, and that so have no slip of a finger."""
        return self._forward.convert(roman, "", limit)

    def to_roman(self, word: str, limit: int = 5) -> list[Reading]:
        """How people would write a word in Roman letters, best first."""
        return self._backward.convert(word, "", limit)

    @reports_damage
    def best_path(self, romans: Sequence[str], previous: str = "") -> list[list[Reading]]:
        """The readings of consecutive words, each list ranked with both its neighbours counted."""
        lists = [self._alone(roman) for roman in romans]
        return rank_in_sentence(lists, previous, self.vocabulary, self._forward.context_weight)

    @reports_damage
    def completions(self, roman: str, previous: str = "", limit: int = 2) -> list[str]:
        """Longer words that the letters may be the start of."""
        source = self._forward.symbols(_unstretched(roman))
        if len(source) < MIN_COMPLETED_LETTERS:
            return []
        decoder = self._forward.features.decoder
        decoder.decode(source)
        ranked = []
        for spelling_cost, node in decoder.completions(MIN_SAVED_LETTERS):
            word = self.vocabulary.word_at(node)
            cost = self.vocabulary.cost(word, previous)
            if cost <= MAX_COMPLETION_COST:
                ranked.append((spelling_cost / COST_SCALE + cost, word))
        return self._decent([word for _, word in sorted(ranked)], limit)

    def next_words(self, previous: str, limit: int = 3) -> list[str]:
        return self._decent(self.vocabulary.followers(previous, 2 * limit), limit)

    def _decent(self, words: list[str], limit: int) -> list[str]:
        """What is fit to be offered unasked."""
        offered: list[str] = []
        for word in map(self.language.checked, words):
            if len(offered) >= limit:
                break
            if word and word not in offered and not self.language.is_abusive(word):
                offered.append(word)
        return offered

    @reports_damage
    def roman_cost(self, roman: str) -> float:
        """-ln P(these letters) as the spelling of a word of the language."""
        source = self._forward.symbols(roman)
        if not source:
            return UNREAD_LETTER_COST * len(roman)
        self._forward.features.describe(source, mends_slips=False)
        return self._forward.features.source_cost()


def _unstretched(roman: str) -> str:
    is_stretched = len(roman) <= MAX_LETTERS and _STRETCHED.search(roman)
    return _STRETCHED.sub(r"\1\1", roman) if is_stretched else roman


@cache
def load_transliterator(code: str) -> Transliterator:
    language = load_language(code)
    return Transliterator(language, shipped_pack(language.code))
