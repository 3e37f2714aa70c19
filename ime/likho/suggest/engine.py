"""A token's candidates: each source, and in `Engine.candidates` their order."""

from functools import cached_property
from typing import TYPE_CHECKING

from likho.errors import InputError
from likho.suggest.candidate import Candidate, Source, distinct
from likho.suggest.personal import Personal
from likho.suggest.previous import is_native
from likho.suggest.token import Kind, Style, Token, read_token
from likho.suggest.transliterator import Reading, Transliterator, load_transliterator
from likho.user.notices import Report, once, to_stderr
from likho.user.options import Settings

if TYPE_CHECKING:
    from likho.suggest.judge import Judge
    from likho.user.dictionary import Dictionary

# Two pages' worth. Below that the strict scheme is the quicker way to a word.
READINGS = 12
# Nothing longer is made of words; it is offered only as typed.
MAX_TOKEN_LENGTH = 128
# Fewer letters start too many words for a completion to be the right one.
MIN_COMPLETION_LETTERS = 3
# The longest key of a strict scheme that is made of marks, such as Bengali's `,,`.
_STRICT_MARKS = 2


class Engine:
    """Suggestions in one language, with the user's dictionary applied. One thread at a time."""

    def __init__(
        self,
        transliterator: Transliterator,
        dictionary: "Dictionary | None" = None,
        report: Report = to_stderr,
    ) -> None:
        self.transliterator = transliterator
        self.language = transliterator.language
        self.personal = Personal(transliterator, dictionary, once(report))

    @cached_property
    def _judge(self) -> "Judge":
        from likho.suggest.judge import Judge  # it loads two more packs

        return Judge(self.transliterator)

    def suggest(self, roman: str, count: int = 5, previous: str = "") -> list[str]:
        """Return up to `count` native spellings of a token, best first. This learns nothing.

        `previous` is the native word before it.
        """
        if count < 1:
            raise InputError("the number of candidates must be at least 1")
        self.personal.refresh()
        return self.spell(roman, count, self.language.normalise(previous))

    def spell(self, roman: str, count: int, previous: str = "") -> list[str]:
        """As `suggest`, for a batch of words: it does not look for changes to the dictionary."""
        if not self.personal.is_in_use and roman.isalpha() and roman.islower() and roman.isascii():
            readings = self.transliterator.to_native(roman, previous, count)
            if len(readings) == count:  # then no other source would reach the list
                return [word for word, _ in readings]
        if len(parts := roman.split()) != 1:
            return self._phrase(parts, count, previous)
        token = read_token(parts[0])
        natives = self._natives(token, previous, Style(), max(count, READINGS))
        if token.kind is Kind.NUMBER:
            natives += self._variants(token, token.core, Style(), is_native(previous))
        own = (found for found in natives if found.text != token.text)
        return list(dict.fromkeys(found.text for found in own))[:count]

    def candidates(
        self, token: Token, previous: str, settings: Settings, before: str = ""
    ) -> list[Candidate]:
        """Return the whole list that a typist sees. The token as typed is on its first page.

        `before` is the text before the token, and `previous` is its `previous_word`.
        """
        style = Style(settings.native_digits, settings.native_full_stop)
        roman = Candidate(token.text, Source.ROMAN, token.core)
        words = self._natives(token, previous, style, READINGS)
        own = [word for word in words[:1] if word.is_own]
        if token.kind is Kind.NUMBER and style.native_digits:
            words = [*words, roman]
        elif (
            token.stays_roman
            or not words
            or (settings.english_first and self._judge.is_clearly_english(token.text, before))
        ):
            words = [*own, roman, *words]
        words = distinct(words)
        extras = self._variants(token, words[0].word, style, is_native(previous))
        if settings.completions and words[0] != roman:
            extras += self._completions(token, previous, words)
        room = settings.candidates - (roman not in words[:2])
        extras = extras[: room - 1]
        cut = room - len(extras)
        return distinct([*words[:cut], *extras, roman, *words[cut:]])

    def next_words(self, previous: str, count: int) -> list[Candidate]:
        words = self.transliterator.next_words(previous, count)
        return [Candidate.bare(word, Source.NEXT) for word in words]

    def choices(
        self, token: Token, run: int, readings: list[Reading], previous: str = ""
    ) -> list[Candidate]:
        """Order the words for one run of a token, given the model's readings of it.

        The user's words come first, then what `_shortened` gives, then the model's.
        """
        letters = token.runs[run]
        words = self.personal.rank(letters, readings, previous)
        if shortened := self._shortened(token, run):
            own = sum(word.is_own for word in words)
            place = own + self._prefers_word(letters, shortened, readings, token)
            words = distinct([*words[:place], Candidate.bare(shortened), *words[place:]])
        return words

    def _natives(self, token: Token, previous: str, style: Style, limit: int) -> list[Candidate]:
        """Every reading of the token as it stands, best first."""
        if len(token.text) > MAX_TOKEN_LENGTH:
            return []
        if token.is_one_word:
            readings = self.transliterator.to_native(token.core.lower(), previous, limit)
            cores = self.choices(token, 0, readings, previous)
        else:
            cores = self.personal.rank(token.core, []) if token.core else []
            parted = self._joined_runs(token, previous, style)
            if token.kind is Kind.WORDS and "-" in token.core:  # desh-er is the one word দেশের
                joined = read_token(self.language.without_hyphens(token.core))
                if joined.core != token.core:
                    cores += self._joined_runs(joined, previous, style)[:1]
            cores += parted
        words = [
            Candidate(token.enclose(word, self.language, style, is_native(previous)), source, word)
            for _, source, word in cores
        ]
        if token.text != token.core:  # a shortcut may have marks of its own, as `;addr` has
            words = self.personal.rank(token.text, []) + words
        return self._with_strict(words, token, style)

    def _joined_runs(self, token: Token, previous: str, style: Style) -> list[Candidate]:
        """The best word for every run, and then the same with one run changed, last run first."""
        options: list[list[str]] = []
        for run, spelling in enumerate(token.spellings):
            readings = self.transliterator.to_native(spelling, previous, READINGS)
            words = [choice.word for choice in self.choices(token, run, readings, previous)]
            options.append(words or [token.runs[run]])
            previous = options[-1][0]
        best = [words[0] for words in options]
        combinations = [best]
        for place in range(1, READINGS):
            for run in reversed(range(len(options))):
                if place < len(options[run]) and len(combinations) < READINGS:
                    combinations.append([*best[:run], options[run][place], *best[run + 1 :]])
        return [
            Candidate.bare(token.write_core(words, self.language, style)) for words in combinations
        ]

    def _shortened(self, token: Token, run: int) -> str:
        """The run read as an abbreviation, an initial, an acronym or a unit, if it can be one."""
        letters, language = token.runs[run], self.language
        has_dot = token.has_dot_after(run)
        if has_dot and letters.lower() in language.abbreviations:
            return language.abbreviations[letters.lower()]
        is_initial = has_dot or token.pieces[2 * run].endswith(".") or token.kind is Kind.CODE
        is_spelled = is_initial if len(letters) == 1 else letters.isupper() and letters.isalpha()
        if not (is_spelled or token.is_unit(run)):
            return ""
        names = [language.letter_names[letter] for letter in letters.lower()]
        joined = language.normalise("".join(names))
        # Letters that join, as those written right to left do, would blur the names together.
        is_one_word = language.is_well_formed(joined) and not language.right_to_left
        return joined if is_one_word else " ".join(names)

    def _prefers_word(
        self, letters: str, shortened: str, readings: list[Reading], token: Token
    ) -> bool:
        """Whether the model's first word beats the letters' names, as for `NASA` and `kya h.`."""
        if not readings or letters.lower() in self.language.abbreviations:
            return False
        word, knows = readings[0][0], self.transliterator.vocabulary.knows
        if len(letters) == 1:
            return token.is_one_word and letters.islower() and self.personal.is_very_common(word)
        return knows(word) and not knows(shortened) and not set(letters).isdisjoint("AEIOU")

    def _with_strict(self, words: list[Candidate], token: Token, style: Style) -> list[Candidate]:
        """Add the strict reading: last, or near the top if its special keys were typed."""
        for marks in reversed(range(min(len(token.trail), _STRICT_MARKS) + 1)):
            keys = token.core + token.trail[:marks]
            if not token.runs or not (word := self.language.strict(keys)):
                continue
            rest = token._replace(trail=token.trail[marks:])
            strict = Candidate(rest.enclose(word, self.language, style), Source.STRICT, word)
            place = len(words)
            if token.kind is Kind.WORDS and not (keys.isalpha() and keys[1:] == keys[1:].lower()):
                own = sum(found.is_own for found in words)
                place = own + (not self.transliterator.vocabulary.knows(word))
            words = [*words[:place], strict, *words[place:]]
        return words

    def _variants(
        self, token: Token, core: str, style: Style, after_native: bool
    ) -> list[Candidate]:
        """The first candidate with the other digits, and with the other full stop."""
        language, variants = self.language, []
        if token.kind in (Kind.WORDS, Kind.NUMBER) and not token.is_one_word:
            digits = ("0123456789", language.digits)[:: -1 if style.native_digits else 1]
            if (other := core.translate(str.maketrans(*digits))) != core:
                text = token.enclose(other, language, style, after_native)
                variants.append(Candidate(text, Source.VARIANT, other))
        if token.trail.count(".") == 1 and (stop := language.punctuation.get(".")):
            front = token.lead + core
            marks = token.enclose(core, language, style, after_native)[len(front) :]
            swapped = marks.replace(".", stop) if "." in marks else marks.replace(stop, ".")
            variants.append(Candidate(front + swapped, Source.VARIANT, core))
        return variants

    def _completions(self, token: Token, previous: str, words: list[Candidate]) -> list[Candidate]:
        is_plain = token.is_one_word and token.core[1:].islower() and not token.trail
        if not is_plain or len(token.core) < MIN_COMPLETION_LETTERS:
            return []
        longer = self.personal.longer(token.core)
        longer += self.transliterator.completions(token.core.lower(), previous)
        listed = {word.word for word in words}
        fresh = [word for word in longer if word not in listed]
        return [Candidate(token.lead + word, Source.COMPLETION, word) for word in fresh[:1]]

    def _phrase(self, parts: list[str], count: int, previous: str) -> list[str]:
        """Several tokens, such as a full name: the best of each, and the last one's choices."""
        if not parts or sum(map(len, parts)) > MAX_TOKEN_LENGTH:
            return []
        front = []
        for part in parts[:-1]:
            best = [] if read_token(part).stays_roman else self.spell(part, 1, previous)
            front += best or [part]
            previous = front[-1]
        endings = self.spell(parts[-1], count, previous) or [parts[-1]]
        return [" ".join([*front, ending]) for ending in endings]


def load(code: str) -> Engine:
    """Return an engine for the language with this code, such as "hi"."""
    return Engine(load_transliterator(code))
