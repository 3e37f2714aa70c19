"""The composer's one door to the engines: it follows the settings, decides what a field may
teach, and lets no failure reach a key.
"""

from collections import OrderedDict
from collections.abc import Callable
from typing import TypeVar

from likho.composer.answers import Field
from likho.composer.context import KEPT_CHARACTERS
from likho.composer.draft import Draft
from likho.errors import LikhoError
from likho.scripts import load_language
from likho.suggest.candidate import Candidate, Source
from likho.suggest.engine import Engine
from likho.suggest.personal import Lesson
from likho.suggest.previous import is_native, previous_word
from likho.suggest.token import Token
from likho.suggest.transliterator import load_transliterator
from likho.user.dictionary import Dictionary
from likho.user.notices import Report
from likho.user.settings import SettingsFile

# The spellings of about ten pages of text stay in memory, for a click on a finished word.
REMEMBERED_SPELLINGS = 2000
# Few enough to read at a glance, since nobody asked for them.
NEXT_WORDS = 3

Result = TypeVar("Result")


class Adviser:
    def __init__(self, file: SettingsFile, dictionary: Dictionary, report: Report) -> None:
        self.file = file
        self.field = Field.TEXT
        self._dictionary = dictionary
        self._report = report
        self._engines: dict[str, Engine] = {}
        self._spellings: OrderedDict[str, str] = OrderedDict()
        self.follow_settings()

    def follow_settings(self) -> None:
        """Called between tokens, so that one token never meets two languages."""
        self.file.refresh()
        self.settings = self.file.current
        self.language = load_language(self.settings.language)

    def start(self, typed: str, before: str) -> Draft:
        """Begin a token that follows the text `before`."""
        before = before[-KEPT_CHARACTERS:]
        previous = previous_word(before, self.language)
        self._ask(lambda engine: engine.personal.refresh())

        def offer(token: Token) -> list[Candidate]:
            found = self._ask(
                lambda engine: engine.candidates(token, previous, self.settings, before)
            )
            return found or [Candidate(token.text, Source.ROMAN, token.core)]

        return Draft(offer, typed, previous)

    def start_from_word(self, word: str, before: str) -> Draft | None:
        """Begin again with the letters that made a finished word, or would make it."""
        typed = word if word.isascii() else self._spellings.get(word)
        if not typed:
            normal = self.language.normalise(word)
            readings = self._ask(lambda engine: engine.transliterator.to_roman(normal, 1))
            typed = readings[0][0] if readings else ""
        return self.start(typed, before) if typed else None

    def next_words(self, before: str) -> tuple[Candidate, ...]:
        previous = previous_word(before, self.language) if self.settings.next_word else ""
        if not is_native(previous):
            return ()
        return tuple(self._ask(lambda engine: engine.next_words(previous, NEXT_WORDS)) or ())

    def learn(self, draft: Draft) -> Lesson | None:
        """Learn from a draft's highlighted candidate, as far as the field and settings allow."""
        token, choice, first = draft.token, draft.choice, draft.candidates[0]
        if not self._may_learn(is_deliberate=draft.highlighted > 0):
            return None
        if token.is_one_word and not choice.word.isascii():
            self._spellings[choice.word] = token.core
            if len(self._spellings) > REMEMBERED_SPELLINGS:
                self._spellings.popitem(last=False)
        if not draft.highlighted:
            return self._ask(lambda engine: engine.personal.learn_acceptance(token, first))
        return self._ask(
            lambda engine: engine.personal.learn_pick(token, choice, first.word, draft.previous)
        )

    def learn_built_word(self, word: str) -> None:
        if self._may_learn(is_deliberate=True) and self.language.is_well_formed(word):
            self._ask(lambda engine: engine.personal.learn_word(word))

    def unlearn(self, lesson: Lesson | None) -> None:
        if lesson:
            self._ask(lambda engine: engine.personal.unlearn(lesson))

    def forget(self, draft: Draft) -> None:
        self._ask(lambda engine: engine.personal.forget(draft.token.core, draft.choice.word))

    def save(self, *, patient: bool) -> None:
        for engine in self._engines.values():
            engine.personal.save(patient=patient)

    def _may_learn(self, *, is_deliberate: bool) -> bool:
        settings = self.file.current  # private mode counts from the moment it is set
        is_open = self.field is Field.TEXT or (self.field is Field.UNKNOWN and is_deliberate)
        return is_open and settings.learning and not settings.private

    def _ask(self, question: Callable[[Engine], Result]) -> Result | None:
        code = self.language.code
        try:
            if code not in self._engines:
                transliterator = load_transliterator(code)
                self._engines[code] = Engine(transliterator, self._dictionary, self._report)
            return question(self._engines[code])
        except Exception as error:
            # Any other error's message might quote what was typed.
            cause = error if isinstance(error, LikhoError) else type(error).__name__
            self._report(f"{self.language.name} failed, so Roman letters go through: {cause}")
            return None
