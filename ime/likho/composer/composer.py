"""The key table. `docs/typing.md` gives it in words."""

from likho.composer.adviser import Adviser
from likho.composer.answers import Answer, Field, View
from likho.composer.context import Committed, Context
from likho.composer.draft import Draft
from likho.composer.terminal import PasswordPrompt
from likho.scripts import load_language
from likho.suggest.candidate import Candidate, Source
from likho.suggest.token import Kind
from likho.user.dictionary import Dictionary
from likho.user.keys import Key
from likho.user.notices import Report, once, to_stderr
from likho.user.settings import Settings, SettingsFile

# Longer than any address that people type. A key held down is committed in pieces of this size.
MAX_TYPED_LENGTH = 1000
_PASS = Answer(passes=True)
_ERASING_SHORTCUTS = (Key("Backspace", ctrl=True), Key("z", ctrl=True))


class Composer:
    """One for each adapter or field, used from one thread at a time. No key makes it raise.

    Where a method takes `before`, that is the text before the caret, without the preedit. Only
    Likho's own widgets give it; others are followed by the keys that they are sent.
    """

    def __init__(
        self,
        settings: SettingsFile | None = None,
        dictionary: Dictionary | None = None,
        report: Report = to_stderr,
    ) -> None:
        report = once(report)
        self._adviser = Adviser(
            settings or SettingsFile(report), dictionary or Dictionary(report), report
        )
        self._context = Context()
        self._prompt = PasswordPrompt()
        self._draft: Draft | None = None
        self._next_words: tuple[Candidate, ...] = ()
        self._is_building = False  # the word before the caret has a character from the palette

    @property
    def settings(self) -> Settings:
        return self._adviser.file.current

    @property
    def badge(self) -> str:
        settings = self.settings
        return load_language(settings.language).native_name if settings.enabled else "English"

    @property
    def is_converting(self) -> bool:
        """Whether a letter would start a token, as of the last key or change of focus."""
        is_literal = self._adviser.field in (Field.PASSWORD, Field.LITERAL)
        return self._adviser.settings.enabled and not is_literal and not self._prompt.is_expected

    @property
    def view(self) -> View:
        size, right_to_left = (
            self._adviser.settings.candidates,
            self._adviser.language.right_to_left,
        )
        if not (draft := self._draft):
            return View("", 0, self._next_words, None, size, False, right_to_left)
        picks = self._digits_pick(draft)
        return View(
            draft.typed,
            draft.caret,
            draft.candidates,
            draft.highlighted,
            size,
            picks,
            right_to_left,
        )

    def change(self, **values: object) -> None:
        """Change settings, for every Likho process. A token in progress keeps the old ones."""
        self._adviser.file.update(**values)

    def press(self, key: Key, before: str | None = None) -> Answer:
        if not self._draft:
            self._catch_up(before)
        settings = self._adviser.settings
        if key.matches(settings.switch_key):
            commit = self.finish()
            self._prompt = PasswordPrompt()
            self.change(enabled=not settings.enabled)
            return Answer(commit, switched=True)
        if (index := self._picked_by(key)) is not None:
            return self.pick(index)
        self._next_words = ()
        if self._draft:
            return self._press_in_token(self._draft, key)
        if not self.is_converting:
            self._prompt.see_key(key)
            self._context.clear()
            return _PASS
        if _is_roman(key):
            self._draft = self._adviser.start(key.name, self._context.before)
            return Answer()
        if key.name == "Backspace" and not key.is_shortcut:
            return self._erase(may_reopen=before is not None)
        return self._pass_on(key)

    def pick(self, index: int) -> Answer:
        """Commit one of `view.candidates`. A stale index does nothing."""
        if not 0 <= index < len(self.view.candidates):
            return Answer()
        if self._draft:
            self._draft.highlighted = index
            return Answer(self._commit(self._draft))
        text = self._next_words[index].text + " "
        self._context.add(text)
        self._next_words = self._adviser.next_words(self._context.before)
        return Answer(text)

    def insert(self, text: str, before: str | None = None) -> Answer:
        """Commit text from the palette, after the token in progress. The word will be learned."""
        if not self._draft:
            self._catch_up(before)
        self._is_building = True
        commit = self._commit(self._draft) if self._draft else ""
        self._next_words = ()
        self._context.add(text)
        return Answer(commit + text)

    def finish(self) -> str:
        """For a click, a caret move or a loss of focus: the text to put where it was typed."""
        commit = self._commit(self._draft) if self._draft else ""
        self._end_built_word()
        self.cancel()
        self._adviser.save(patient=False)
        return commit

    def cancel(self) -> None:
        """Drop the token in progress, and what is known of the text before it."""
        self._draft, self._next_words, self._is_building = None, (), False
        self._context.clear()

    def focus(self, field: Field) -> None:
        """Say what kind of field the next keys go to. Call `finish` first."""
        self._adviser.field = field
        if field is not Field.TERMINAL:
            self._prompt = PasswordPrompt()
        if not self._draft:
            self._adviser.follow_settings()

    def compose(self, typed: str, before: str = "") -> View:
        """Begin with a whole token, for an editor that keeps the Roman letters in its text."""
        self.cancel()
        self._catch_up(before)
        self._draft = self._adviser.start(typed, before) if typed else None
        return self.view

    def alternatives(self, word: str, before: str = "") -> list[str]:
        """The words that a finished word might have been, best first, itself included."""
        draft = self._adviser.start_from_word(word, before)
        offered = draft.candidates if draft else ()
        words = [found.text for found in offered if found.source is not Source.COMPLETION]
        return words if word in words else [word, *words]

    def correct(self, word: str, chosen: str, before: str = "") -> None:
        """Learn that the user replaced a finished word with one of its alternatives."""
        if (draft := self._adviser.start_from_word(word, before)) and chosen != word:
            draft.highlight_word(chosen)
            if draft.is_moved:
                self._adviser.learn(draft)

    def close(self) -> None:
        """Write all that was learned. Unlike a key, this waits for a lock."""
        self._adviser.save(patient=True)

    def _catch_up(self, before: str | None) -> None:
        language = self._adviser.language
        self._adviser.follow_settings()
        if self._adviser.language is not language:
            self.cancel()
        if before is not None:
            self._context.correct(before)

    def _press_in_token(self, draft: Draft, key: Key) -> Answer:
        settings, caret = self._adviser.settings, draft.caret
        if _is_roman(key):
            return self._extend(draft, key.name)
        match key:
            case Key("Backspace", False, False, _, False):
                draft.splice(caret - 1, caret)
            case Key("Delete", False, False, False, False):
                draft.splice(caret, caret + 1)
            case Key("Left" | "Right", False, False, False, False):
                draft.move_caret(1 if key.name == "Right" else -1)
            case Key("Down" | "Up", False, False, False, False):
                draft.move(1 if key.name == "Down" else -1)
            case Key("PgDn" | "PgUp", False, False, False, False):
                draft.turn_page(1 if key.name == "PgDn" else -1, settings.candidates)
            case Key("Delete", True, False, False, False) if draft.choice.is_own:
                self._adviser.forget(draft)
                draft.retype(draft.typed, caret)
            case Key("Esc", False, False, False, False):
                return Answer(self._commit_roman(draft))
            case Key(" ", False, False, True, False):
                return self._pass_on(key, self._commit_roman(draft))
            case Key("Enter", False, False, False, False) if (
                draft.is_moved or not settings.enter_passes
            ):
                return Answer(self._commit(draft))
            case _:
                return self._pass_on(key, self._commit(draft))
        if not draft.typed:
            self._draft = None
        return Answer()

    def _extend(self, draft: Draft, character: str) -> Answer:
        # A word that was chosen and closed with a mark must survive the letters that follow.
        is_settled = draft.highlighted and draft.token.trail and draft.caret == len(draft.typed)
        if len(draft.typed) >= MAX_TYPED_LENGTH or (is_settled and character.isalnum()):
            commit = self._commit(draft)
            self._draft = self._adviser.start(character, self._context.before)
            return Answer(commit)
        draft.splice(draft.caret, draft.caret, character)
        return Answer()

    def _digits_pick(self, draft: Draft) -> bool:
        is_word = draft.token.kind is Kind.WORDS and len(draft.candidates) > 1
        return draft.is_moved or (self._adviser.settings.digits_pick and is_word)

    def _picked_by(self, key: Key) -> int | None:
        """The index of the candidate that a key picks, if it picks one."""
        if len(key.name) != 1 or not "1" <= key.name <= "9" or key.alt or key.meta:
            return None
        view, row = self.view, int(key.name) - 1
        is_picking = key.ctrl or view.digits_pick
        return view.page_start + row if is_picking and row < len(view.page) else None

    def _commit(self, draft: Draft) -> str:
        is_fragment = self._is_building or self._context.is_inside_word
        lesson = None if is_fragment else self._adviser.learn(draft)
        token, choice = draft.token, draft.choice
        word = token.lead + choice.word
        is_word = choice.word and choice.text.startswith(word)
        last = Committed(token.lead + token.core, word, lesson) if is_word else None
        return self._end_token(choice.text, last)

    def _commit_roman(self, draft: Draft) -> str:
        return self._end_token(draft.typed, Committed(draft.typed, draft.typed, None))

    def _end_token(self, text: str, word: Committed | None) -> str:
        self._draft = None
        self._context.add(text, word)
        if self._adviser.field is Field.TERMINAL:
            self._prompt.see_commit(text)
        return text

    def _end_built_word(self) -> None:
        if self._is_building:
            self._is_building = False
            self._adviser.learn_built_word(self._context.last_word(self._adviser.language))

    def _erase(self, *, may_reopen: bool) -> Answer:
        before = self._context.before
        if not (word := self._context.step_back()):
            return _PASS
        self._adviser.unlearn(word.lesson)
        if not may_reopen or word.text.isascii():
            return _PASS
        self._context.clear(before.removesuffix(word.text))
        self._draft = draft = self._adviser.start(word.typed, self._context.before)
        if draft.choice.text != word.text:
            draft.highlight_word(word.text.removeprefix(draft.token.lead))
        return Answer(erase=word.text)

    def _pass_on(self, key: Key, commit: str = "") -> Answer:
        """Let a key through, and follow what it does to the text before the caret."""
        context = self._context
        self._prompt.see_key(key)
        if context.last and any(map(key.matches, _ERASING_SHORTCUTS)):
            self._adviser.unlearn(context.last.lesson)
            self._is_building = False
        self._end_built_word()
        if key.is_text:
            context.add(key.name)
            if key.name == " " and commit:
                self._next_words = self._adviser.next_words(context.before)
        else:
            context.clear(context.before[:-1] if key == Key("Left") else "")
        return Answer(commit, passes=True)


def _is_roman(key: Key) -> bool:
    return key.is_text and "!" <= key.name <= "~"
