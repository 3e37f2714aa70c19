"""Where the user's dictionary meets the model: what it reorders, and what a commit may teach."""

import math
import os
from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from likho.model.vocabulary import english
from likho.suggest.candidate import Candidate, Source, distinct
from likho.suggest.previous import is_native
from likho.suggest.token import Kind, Token
from likho.suggest.transliterator import Reading, Transliterator
from likho.user import learning
from likho.user.entry import MAX_ROMAN_LENGTH, Entry, spelling_key, word_fault
from likho.user.folders import dictionary_path
from likho.user.notices import Report

if TYPE_CHECKING:
    from likho.user.dictionary import Dictionary
    from likho.user.memory import Memory

# A word met more often than once in 400, which is true of a few dozen, is "very common".
VERY_COMMON_COST = math.log(400)
# Against a word met more often than once in 30,000, a pick that is never repeated was more
# often a slip than a habit, in a replay of people's sentences.
COMMON_COST = math.log(30_000)
# One use by this person counts as a frequency of one in 50,000, and at most trebles a word's
# odds. That lifts rare words, and leaves the choice between common ones to the previous word.
USE_COST = math.log(50_000)
MAX_GAIN_PER_USE = 2.0
# In uses: choosing a word says more than accepting it, and adding it says most.
PICK_USES = 4
ADDED_USES = 50


class Lesson(NamedTuple):
    """What one commit taught, kept so that erasing the word can take it back."""

    undo: Sequence[Entry] = ()
    counted: str = ""


class Personal:
    def __init__(
        self, transliterator: Transliterator, dictionary: "Dictionary | None", report: Report
    ) -> None:
        self._transliterator = transliterator
        self._language = transliterator.language
        self._dictionary = dictionary
        self._report = report
        self._path = str(dictionary.path if dictionary else dictionary_path())
        self.is_in_use = False  # until there is a dictionary, or something to put in one
        self.refresh()

    @cached_property
    def _memory(self) -> "Memory":
        # SQLite and the trie are imported only by those who have a dictionary, or are making one.
        from likho.user.dictionary import Dictionary
        from likho.user.memory import Memory

        self.is_in_use = True
        self._dictionary = self._dictionary or Dictionary(self._report)
        return Memory(self._dictionary.store, self._language, self._report)

    def refresh(self) -> None:
        """Notice what other processes learned."""
        self.is_in_use = self.is_in_use or os.access(self._path, os.F_OK)
        if self.is_in_use:
            self._memory.refresh()

    def is_very_common(self, word: str) -> bool:
        return self._transliterator.vocabulary.cost(word) < VERY_COMMON_COST

    def rank(self, roman: str, readings: list[Reading], previous: str = "") -> list[Candidate]:
        """Order the model's readings of a spelling together with the user's own words for it."""
        if not self.is_in_use:
            return [Candidate.bare(word) for word, _ in readings]
        model = [Candidate.bare(word) for word in self._lifted(readings)]
        if not (entries := self._memory.spelled(spelling_key(roman))):
            return model
        needed = self._weight_to_displace(model[0].word) if model else 0.0
        strong, weak = learning.ranked(entries, previous, needed)
        return distinct([*_offered(strong, roman), *model[:1], *_offered(weak, roman), *model])

    def longer(self, roman: str) -> list[str]:
        """The user's own words and phrases whose spelling starts with these letters."""
        entries = self._memory.longer(spelling_key(roman)) if self.is_in_use else []
        entries.sort(key=lambda entry: (not entry.added, -entry.weight))
        return [entry.word for entry in entries if not self._language.is_abusive(entry.word)]

    def _weight_to_displace(self, word: str) -> float:
        cost = self._transliterator.vocabulary.cost(word)
        if cost < VERY_COMMON_COST:
            return learning.TWO_PICKS
        return learning.FRESH_PICK if cost < COMMON_COST else 0.0

    def _lifted(self, readings: list[Reading]) -> list[str]:
        words = [word for word, _ in readings]
        uses: dict[str, float] = {}
        for entry in self._memory.about(words):
            worth = ADDED_USES if entry.added else PICK_USES if entry.roman else 1
            uses[entry.word] = uses.get(entry.word, 0.0) + worth * entry.weight
        if uses.keys() <= set(words[:1]) or self.is_very_common(words[0]):
            return words
        costs = dict(readings)
        for word, count in uses.items():
            rarity = self._transliterator.vocabulary.cost(word) - USE_COST
            costs[word] -= math.log1p(count * math.exp(min(rarity, math.log(MAX_GAIN_PER_USE))))
        return sorted(words, key=costs.__getitem__)

    def learn_pick(self, token: Token, picked: Candidate, first: str, previous: str) -> Lesson:
        """The user passed over the word `first` for a lower candidate."""
        if picked.source is Source.COMPLETION:  # stored under these letters, it would come first
            return self.learn_use(picked.word)
        if picked.source is Source.VARIANT or not _is_learnable(token):
            return Lesson()
        roman, word = spelling_key(token.core), picked.word
        entries = self._memory.spelled(roman)
        if word == token.core:
            word = word.lower()
            is_storable = token.is_one_word and english().knows(word)
        else:
            is_storable = not word_fault(word, self._language)
        if is_storable:
            needs_context = self._weight_to_displace(first) or any(entry.after for entry in entries)
            after = previous if needs_context and self._is_known(previous) else ""
            pick = Entry(self._language.code, roman, word, added=False, after=after)
            changes = learning.after_pick(entries, pick)
        else:
            changes = learning.after_refusal(entries)
        self._memory.tick()
        return Lesson(self._memory.put(changes))

    def learn_acceptance(self, token: Token, first: Candidate) -> Lesson:
        """The user took the first candidate. None of the typed letters is stored."""
        if not _is_learnable(token):
            return Lesson()
        entries = self._memory.spelled(spelling_key(token.core))
        word = first.word.lower() if first.word == token.core else first.word
        undo = self._memory.put(learning.after_acceptance(entries, word))
        # A word with a digit or a stray capital in its token may be part of a password.
        is_plain = token.is_one_word and spelling_key(token.core).islower()
        return self.learn_use(word if is_plain and not first.is_own else "")._replace(undo=undo)

    def learn_use(self, word: str) -> Lesson:
        """Count a word, if it is already known."""
        counted = word if self._is_known(word) else ""
        self._memory.tick(counted)
        return Lesson(counted=counted)

    def learn_word(self, word: str) -> None:
        """Learn a word that was built without Roman letters, under its likeliest spelling."""
        for roman, _ in self._transliterator.to_roman(word, 1):
            pick = Entry(self._language.code, roman, word, added=False)
            self._memory.put(learning.after_pick(self._memory.spelled(roman), pick))

    def unlearn(self, lesson: Lesson) -> None:
        self._memory.put(lesson.undo)
        self._memory.uncount(lesson.counted)

    def forget(self, roman: str, word: str) -> None:
        """Drop this spelling's entry for a word, and all that was learned about the word."""
        key = spelling_key(roman)
        entries = self._memory.about([word, word.lower()] if word == roman else [word])
        doomed = [entry for entry in entries if not entry.added or entry.roman == key]
        self._memory.put([entry._replace(weight=0) for entry in doomed])

    def save(self, *, patient: bool) -> None:
        """Write what is waiting. The counts wait for a full batch, unless `patient`."""
        if self.is_in_use:
            self._memory.flush(with_counts=patient, patient=patient)

    def _is_known(self, word: str) -> bool:
        return is_native(word) and self._transliterator.vocabulary.knows(word)


def _is_learnable(token: Token) -> bool:
    """Addresses, codes and words like hunter2 may be secrets, and numbers teach nothing."""
    is_words = token.kind in (Kind.WORDS, Kind.CAPITALS) and len(token.core) <= MAX_ROMAN_LENGTH
    return is_words and not any(map(str.isdigit, "".join(token.pieces[1:])))


def _offered(entries: list[Entry], roman: str) -> list[Candidate]:
    """An English word that was learned keeps the capitals that were typed now."""
    return [
        Candidate.bare(entry.word, Source.ADDED)
        if entry.added
        else Candidate.bare(roman if entry.word == roman.lower() else entry.word, Source.LEARNED)
        for entry in entries
    ]
