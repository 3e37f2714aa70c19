"""The clues to whether each word of a Roman text is English. `Judge` weighs them."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import floor, tanh
from typing import NamedTuple

from likho.model.vocabulary import english
from likho.suggest.token import Kind, read_token
from likho.suggest.transliterator import REMEMBERED_WORDS, Transliterator

# A clue's name and its strength.
Clues = list[tuple[str, float]]

# Costs are in nats. Past this difference between the two languages, more says nothing new.
MAX_ODDS = 12.0
# A word leans fully to one language at about twice this difference.
LEANING_ODDS = 4.0
# The neighbours on each side that set the tone of a passage.
REACH = 5
# A name says little about the language of the sentence that it is in.
NAME_VOICE = 0.25
# An English stem that can take a native ending is a word of some length that is not rare.
MIN_STEM_LETTERS, MAX_STEM_COST, MAX_ENDING_LETTERS = 4, 12.5, 6
# After a hyphen, so few letters are an ending, unless they are a common English word.
MAX_JOINED_LETTERS, MAX_PARTICLE_COST = 2, 8.0
# No word is longer; only this much of such a run is looked at.
MAX_LETTERS = 40


class Word(NamedTuple):
    token: int  # its place among the tokens; `mata-pita` is two words of one token
    letters: str  # lower-case Roman, or the word itself in the language's own script
    shape: str  # "lower", "title", "first" (a title that opens a sentence), "upper" or "native"
    gap: str  # before it: "stop", "mark", or "space" (also a hyphen)


class Facts(NamedTuple):
    """What is known of a word alone."""

    clues: Clues
    odds: float  # above 0 for English
    reading: str  # the likeliest native word


def _ramp(name: str, value: float, step: float, limit: float) -> Clues:
    """A number as its two nearest steps, so that weights can draw any curve through them."""
    place = max(-limit, min(limit, value)) / step
    below = floor(place)
    return [(f"{name} {below}", below + 1 - place), (f"{name} {below + 1}", place - below)]


class Witness:
    """Gathers clues with one language's pack. Their names are the same for every language."""

    def __init__(self, transliterator: Transliterator) -> None:
        self._transliterator = transliterator
        self._language = transliterator.language
        self._english = english()
        self.facts = lru_cache(REMEMBERED_WORDS)(self._facts)

    def words(self, tokens: Sequence[str]) -> list[Word]:
        """The words of the tokens. Numbers, addresses and other scripts have none."""
        words: list[Word] = []
        gap = "stop"
        for place, text in enumerate(tokens):
            if not (text.isascii() and text.isalpha()):
                if own := self._language.words(text):
                    words.append(Word(place, self._language.normalise(own[-1]), "native", gap))
                    gap = "space" if text.endswith(own[-1]) else "mark"
                    continue
                text = re.sub("['’\u0300-\u036f]", "", unicodedata.normalize("NFD", text))
            token = read_token(text)
            if token.kind in (Kind.WORDS, Kind.CAPITALS):
                gap = "mark" if token.lead and gap == "space" else gap
                for run in self._with_ending_joined(token.runs):
                    words.append(Word(place, run[:MAX_LETTERS].lower(), _shape(run, gap), gap))
                    gap = "space"
            if token.trail:
                gap = "mark" if set(token.trail).isdisjoint(".?!") else "stop"
        return words

    def in_context(self, words: Sequence[Word]) -> Iterator[tuple[Clues, Clues, Clues]]:
        """For each word: the clues that it is English, beyond its `facts`; that it and the word
        before are both English; and that both are native.
        """
        facts = [self.facts(word.letters) for word in words]
        leanings = [tanh(fact.odds / LEANING_ODDS) for fact in facts]
        voices = [1.0 if word.shape in ("lower", "native") else NAME_VOICE for word in words]
        votes = [voice * leaning for voice, leaning in zip(voices, leanings, strict=True)]
        for at, (word, fact) in enumerate(zip(words, facts, strict=True)):
            near = slice(max(0, at - REACH), at + 1 + REACH)
            tone = (sum(votes[near]) - votes[at]) / (sum(voices[near]) - voices[at] + 1)
            alone = [
                *_ramp(word.shape, fact.odds, 3.0, MAX_ODDS),
                ("tone", tone),
                *_ramp(f"tone {word.shape}", tone, 0.3, 0.9),
                ("tone in doubt", tone * (1 - abs(leanings[at]))),
                (f"{word.shape} {word.letters}", 1.0),
            ]
            if at + 1 == len(words) or words[at + 1].gap == "stop":
                alone.append((f"last {word.letters}", 1.0))
            if at:
                yield alone, *self._links(words[at - 1], word)
            else:
                yield alone, [], []

    def _with_ending_joined(self, runs: Sequence[str]) -> Sequence[str]:
        """`office-la` is one word, as `officela` is. `follow-up` stays two."""
        last = runs[-1]
        is_short = len(runs) > 1 and len(last) <= MAX_JOINED_LETTERS and last.islower()
        if is_short and self._english.cost(last) > MAX_PARTICLE_COST:
            return [*runs[:-2], runs[-2] + last]
        return runs

    def _links(self, before: Word, word: Word) -> tuple[Clues, Clues]:
        if word.gap != "space":
            return [(f"en {word.gap}", 1.0)], [(f"own {word.gap}", 1.0)]
        names = [
            word.gap,
            f"{before.shape} {word.shape}",
            f"< {before.letters}",
            f"> {word.letters}",
        ]
        names.append(f"= {before.letters} {word.letters}")
        foreign = [(f"en {name}", 1.0) for name in names]
        own = [(f"own {self._language.code} {name}", 1.0) for name in names[2:]]
        own += [(f"own {name}", 1.0) for name in names[:2]]
        cost = self._english.cost
        gain = cost(word.letters) - cost(word.letters, before.letters)
        foreign += _ramp("en pair", gain, 1.5, 6.0)
        first, second = self.facts(before.letters).reading, self.facts(word.letters).reading
        cost = self._transliterator.vocabulary.cost
        return foreign, own + _ramp("own pair", cost(second) - cost(second, first), 1.5, 6.0)

    def _facts(self, letters: str) -> Facts:
        if not letters.isascii():
            return Facts([], -MAX_ODDS, letters)
        foreign, own = self._english, self._transliterator.vocabulary
        cost, is_listed = foreign.cost(letters), foreign.knows(letters)
        readings = self._transliterator.to_native(letters, limit=1)
        reading = readings[0][0] if readings else ""
        own_cost = self._transliterator.roman_cost(letters)
        odds, padded = own_cost - cost, f"^{letters}$"
        clues = [
            *_ramp(f"odds {is_listed} {own.knows(reading)}", odds, 2.0, MAX_ODDS),
            *_ramp(f"odds at {min(len(letters), 6)}", odds, 4.0, MAX_ODDS),
            *_ramp(f"cost at {min(len(letters), 6)}", cost, 3.0, 18.0),
            *_ramp("spelling", foreign.spelling_cost(letters) / (len(letters) + 1), 0.5, 4.0),
            *_ramp("spelling odds", own_cost - foreign.spelling_cost(letters), 3.0, MAX_ODDS),
            *((f"~{padded[at : at + 3]}", 0.5) for at in range(len(letters))),
            *((f"~{padded[at : at + 2]}", 0.5) for at in range(len(letters) + 1)),
            # Loans and foreign names have letters of their own in the script, such as ॉ and ट.
            *((f"~{reading[at : at + 2]}", 0.5) for at in range(len(reading))),
            (f"word {letters}", 1.0),
            (f"{self._language.code} word {letters}", 1.0),
        ]
        if cost > MAX_STEM_COST and (ending := self._ending(letters)):
            clues += [(f"stem {is_listed}", 1.0), (f"ending {ending}", 1.0)]
        return Facts(clues, odds, reading)

    def _ending(self, letters: str) -> str:
        """What follows the longest English stem, as `la` does in `officela`."""
        for cut in range(len(letters) - 1, MIN_STEM_LETTERS - 1, -1)[:MAX_ENDING_LETTERS]:
            if self._english.cost(letters[:cut]) <= MAX_STEM_COST:
                return letters[cut:]
        return ""


def _shape(run: str, gap: str) -> str:
    if run[0].islower():
        return "lower"
    if len(run) > 1 and run.isupper():
        return "upper"
    return "first" if gap == "stop" else "title"
