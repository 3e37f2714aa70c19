"""One language to another: the letter map and the models propose, the target's words choose."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache, partial
from math import exp, log
from operator import mul, ne
from struct import Struct
from typing import NamedTuple

from rapidfuzz.distance import Levenshtein

from likho.model import COST_SCALE
from likho.model.pack import Pack, read_pack, shipped_pack
from likho.model.vocabulary import MIN_UNKNOWN_COST, Vocabulary
from likho.scripts import Language, map_letters
from likho.scripts.glossary import Glossary
from likho.suggest.converter import Converter
from likho.suggest.sentence import rank_in_sentence
from likho.suggest.transliterator import Reading, Transliterator, load_transliterator
from likho.text.from_native import FromNative, Marks, word_for_word
from likho.text.likeness import (
    by_detail,
    consonants,
    copy_nuktas,
    distance,
    dotted,
    has_nukta,
    heard,
    is_nasalised,
    last_vowel,
    other_ending,
)
from likho.text.pieces import REMEMBERED_WORDS, TextConverter

# How many Roman spellings of a word are tried, and how many readings each route gives.
ROMAN_SPELLINGS = 3
READINGS = 6
# Further spellings are tried only within this many letters in all, and below this cost. A long
# word is slow to decode, and one spelling of it is enough to find its counterpart. A bridge
# settles most words alone, which leaves more time for the rest.
UNBRIDGED_LIMITS, BRIDGED_LIMITS = (18, 2.0), (30, 8.0)
# Past the first few, a reading that is in no list seldom wins.
UNKNOWN_READINGS = 2
# What a route charges for a word that it did not find, or thought less likely than this.
UNFOUND_COST = 8.0
# A bridge that is this sure (97%) of a known cognate needs no second opinion, which saves most of
# the time in running text.
SURE_COST = 0.03
CONTEXT_WEIGHT = 1.0


class Evidence(NamedTuple):
    """What speaks against a reading; also the weight of each."""

    bridge: float  # its cost by the bridge
    roman: float  # its cost by way of Roman
    unmapped: float  # letters that differ from the letter map's word
    unexplained: float  # sounds that differ even in the script that tells fewer apart
    differences: float  # sounds that differ in the other script
    consonants: float  # consonants lost, added or changed beyond what either script explains
    ending: float  # 1 if the last vowel differs, as it would in another form of the word
    rarity: float  # its cost as a word of the target
    spelling: float  # its cost under the target's character n-gram
    known: float  # 1 if the target's lexicon has it
    cognate: float  # if no letter is unexplained, how common it is; else 0
    literal: float  # 1 if it is the letter map's own word


# The weights with no bridge, for a source that tells fewer sounds apart than the target, and for
# any other. They were fitted over twelve directions. Those against unexplained sounds were then
# raised: most words of a text have no counterpart, and a look-alike is worse than the letter map.
FROM_POORER = Evidence(0.0, 0.3, 0.1, 3.0, 0.0, 2.0, 1.0, 0.33, -0.21, -0.7, -0.14, -0.3)
FROM_RICHER = Evidence(0.0, 0.35, 0.35, 3.0, 0.3, 1.5, 1.0, 0.3, -0.2, 0.0, 0.05, -1.0)
WEIGHTS = Struct(f"<{len(Evidence._fields)}d")


def pair_name(first: Language, second: Language) -> str:
    return f"{first.code}-{second.code}"


def between_languages(source: Language, target: Language) -> TextConverter:
    if source.letter_map is target.letter_map:
        # The two have the same letters, so there is nothing for a lexicon to supply.
        return FromNative(
            source,
            word_for_word(partial(map_letters, source=source, target=target)),
            Marks(source, target),
        )
    bridge = None
    for first, second in ((source, target), (target, source)):
        if second.code in first.bridges:
            bridge = read_pack(shipped_pack(pair_name(first, second)))
    crossing = Crossing(load_transliterator(source.code), load_transliterator(target.code), bridge)
    return crossing.text_converter()


class Crossing:
    """Reads the words of one language as words of another."""

    def __init__(
        self,
        source: Transliterator,
        target: Transliterator,
        bridge: Pack | None,
        vocabulary: Vocabulary | None = None,
    ) -> None:
        """Training gives a `vocabulary` of its own, in place of the target's."""
        self._source, self._target = source, target
        self._vocabulary = vocabulary or target.vocabulary
        self._readers = by_detail((target.language, source.language))
        self._unbridged = FROM_POORER if self._readers[0] is source.language else FROM_RICHER
        self._bridge: Converter | None = None
        self._weights: Sequence[float] = self._unbridged
        if bridge:
            direction = "forward" if target.language.code in source.language.bridges else "backward"
            self._bridge = Converter(bridge, direction, self._vocabulary, target.language.checked)
            stored = bridge.part(direction).data("weights")
            if len(stored) != WEIGHTS.size or not all(abs(x) < 100 for x in WEIGHTS.unpack(stored)):
                raise bridge.damaged()
            self._weights = WEIGHTS.unpack(stored)
        self._mapped = lru_cache(REMEMBERED_WORDS)(
            partial(map_letters, source=source.language, target=target.language)
        )
        self._glossary = Glossary(pair_name(source.language, target.language))
        self._respelled = lru_cache(REMEMBERED_WORDS)(self._respell)
        self.readings = lru_cache(REMEMBERED_WORDS)(self._readings)

    def text_converter(self) -> TextConverter:
        source = self._source.language
        return FromNative(source, self._in_sentence, Marks(source, self._target.language))

    def _in_sentence(self, words: Sequence[str], previous: str) -> list[list[Reading]]:
        lists = [self.readings(word) for word in words]
        ranked = rank_in_sentence(lists, previous, self._vocabulary, CONTEXT_WEIGHT)
        return list(map(self._finished, words, ranked))

    def _finished(self, word: str, readings: list[Reading]) -> list[Reading]:
        """Spell readings as they should be written, which is not always as word lists have them."""
        finished: dict[str, float] = {}
        for reading, cost in readings:
            finished.setdefault(self._respelled(word, reading), cost)
        return list(finished.items())

    def _respell(self, word: str, reading: str) -> str:
        # The lists mostly leave the nukta out. It goes in where the source has a letter for it.
        if not has_nukta(word):
            reading = copy_nuktas(self._mapped(word), reading)
        return self._glossary.respell(reading)

    def _readings(self, word: str) -> list[Reading]:
        readings = self._ranked(word)
        if listed := self._glossary.words.get(word):
            others = ((other, UNFOUND_COST + cost) for other, cost in readings if other != listed)
            return [(listed, 0.0), *others]
        return readings

    def _ranked(self, word: str) -> list[Reading]:
        direct = self._direct(word)
        if direct and direct[0][1] < SURE_COST and self._is_cognate(word, direct[0][0]):
            return direct
        weights = self._weights if direct else self._unbridged
        described = self.evidence(word)
        if direct:
            kept = [reading for reading in described if self._keeps_marks(word, reading)]
            described = {reading: described[reading] for reading in kept} or described
        costs = sorted(
            (sum(map(mul, weights, evidence)), reading) for reading, evidence in described.items()
        )[:READINGS]
        shift = log(sum(exp(costs[0][0] - cost) for cost, _ in costs)) - costs[0][0]
        return [(reading, cost + shift) for cost, reading in costs]

    def _is_cognate(self, word: str, reading: str) -> bool:
        languages = self._source.language, self._target.language
        is_same = not distance(word, reading, languages) and self._keeps_marks(word, reading)
        return is_same and self._vocabulary.knows(reading)

    def evidence(self, word: str) -> dict[str, Evidence]:
        """Describe every reading that the bridge, the way through Roman or the letter map gives."""
        source, target = self._source.language, self._target.language
        mapped = self._mapped(word)
        direct, roman = dict(self._direct(word)), self._through_roman(word)
        literal = list(filter(target.is_well_formed, [mapped, other_ending(word, source, target)]))
        readings = [*direct, *roman, *literal] or [mapped]
        own = [heard(word, source, reader) for reader in self._readers]
        own_consonants, own_endings = list(map(consonants, own)), list(map(last_vowel, own))
        described = {}
        for reading in dict.fromkeys(readings):
            sounds = [heard(reading, target, reader) for reader in self._readers]
            apart = list(map(Levenshtein.distance, own, sounds))
            rarity = self._vocabulary.cost(reading)
            described[reading] = Evidence(
                min(direct.get(reading, UNFOUND_COST), UNFOUND_COST),
                min(roman.get(reading, UNFOUND_COST), UNFOUND_COST),
                min(Levenshtein.distance(each, reading) for each in (mapped, *literal)),
                apart[0],
                apart[1],
                min(map(Levenshtein.distance, own_consonants, map(consonants, sounds))),
                all(map(ne, own_endings, map(last_vowel, sounds))),
                rarity,
                self._vocabulary.spelling_cost(reading),
                self._vocabulary.knows(reading),
                0.0 if apart[0] else max(0.0, MIN_UNKNOWN_COST / COST_SCALE - rarity),
                reading in literal,
            )
        return described

    def _keeps_marks(self, word: str, reading: str) -> bool:
        """Whether a reading keeps a final nasal vowel, and has z where the source has a nukta.

        Roman spelling blurs both, and so do the pairs that a bridge learns from.
        """
        source, target = self._source.language, self._target.language
        own, other = source.letter_map.read(word), target.letter_map.read(reading)
        if is_nasalised(own) and not is_nasalised(other):
            return False
        return has_nukta(self._mapped(word)) or dotted(own) <= dotted(other)

    def _direct(self, word: str) -> list[Reading]:
        return self._bridge.convert(word, limit=READINGS) if self._bridge else []

    def _through_roman(self, word: str) -> dict[str, float]:
        chances: dict[str, float] = defaultdict(float)
        romans = self._source.to_roman(word, ROMAN_SPELLINGS)
        max_letters, max_cost = BRIDGED_LIMITS if self._bridge else UNBRIDGED_LIMITS
        for tried, (roman, first_cost) in enumerate(romans):
            if tried and ((tried + 1) * len(roman) > max_letters or first_cost > max_cost):
                break
            for reading, second_cost in self._target.as_spelled(roman, READINGS):
                chances[reading] += exp(-first_cost - second_cost)
        best = sorted(chances, key=chances.__getitem__, reverse=True)[:READINGS]
        return {
            found: -log(chances[found])
            for rank, found in enumerate(best)
            if chances[found] > exp(-UNFOUND_COST)
            and (rank < UNKNOWN_READINGS or self._vocabulary.knows(found))
        }
