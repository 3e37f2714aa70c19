"""A token is text up to white space. Read its parts, and write it again with native words."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from likho.scripts import Language

_DIGITS = "0123456789"
# Common endings of domains and file names. After any other, a dot only separates two words.
_ENDINGS = (
    "com|org|net|edu|gov|info|biz|int|io|ai|app|dev|co|in|pk|bd|lk|np|uk|us|ly|tv"
    "|pdf|txt|docx?|xlsx?|pptx?|odt|csv|jpe?g|png|gif|svg|mp[34]|zip|exe|html?|md|py|js|json"
)
# Patterns stay text until first used: a plain word, the usual case, needs none of them.
_CORE = r"(?s)[A-Za-z0-9](?:.*[A-Za-z0-9])?"
_RUN = "([A-Za-z]+)"
_RUN_WITH_APOSTROPHES = "([A-Za-z]+(?:['’][A-Za-z]+)*)"  # hu'a and ta'aqub are single words
_ADDRESS = rf"(?ai)@|://|\\|\bwww\.|^\W*(?:/|--)\w|\bmailto:|[a-z0-9]\.(?:{_ENDINGS})(?![a-z0-9])"
# h2o, v2.0 and the face :D; and café, whose accented letter no spelling can hold.
_CODE = r"(?ai)[a-z]\d+[a-z]|^\W*[a-z]\d|^[:;]-?[a-z]$|[\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f]"
_ORDINAL = r"\d*(?:1st|2nd|3rd|\dth)"
# Units that are said letter by letter. After any number but an hour, am is Tamil's ordinal ending.
_MEASURE = (
    r"(?ai)(?:\d(?:[kmgt]b|[kcm]m|[km]?g|ml|[gm]hz|fps|[km]bps|pm)"
    r"|(?:\b0?\d|\b1[0-2]|[:.]\d\d)am)\Z"
)


class Kind(Enum):
    WORDS = auto()  # namaste, mata-pita, 10vi, covid19
    CAPITALS = auto()  # PDF
    NUMBER = auto()  # 3.14, 15/08/1947, 2nd
    CODE = auto()  # A4, h2o
    ADDRESS = auto()  # ram85@example.org, www.example.org, /usr/bin
    SYMBOLS = auto()  # no Roman letter and no digit


class Style(NamedTuple):
    native_digits: bool = False
    native_full_stop: bool = True


class Token(NamedTuple):
    lead: str  # the marks before the first letter or digit
    core: str
    trail: str  # the marks after the last one; all of a token that has none
    kind: Kind
    pieces: tuple[str, ...]  # the core cut at its letters: the odd places hold the runs

    @property
    def text(self) -> str:
        return self.lead + self.core + self.trail

    @property
    def runs(self) -> tuple[str, ...]:
        """Each run of letters, as typed."""
        return self.pieces[1::2]

    @property
    def spellings(self) -> list[str]:
        """Each run as the model reads it: in lower case, without its apostrophes."""
        return [run.lower().replace("'", "").replace("’", "") for run in self.runs]

    @property
    def is_one_word(self) -> bool:
        return self.core.isalpha() and self.core.isascii()

    @property
    def stays_roman(self) -> bool:
        return self.kind not in (Kind.WORDS, Kind.SYMBOLS)

    def has_dot_after(self, run: int) -> bool:
        """Whether a single dot follows the run with this index."""
        after = self.pieces[2 * run + 2] or self.trail
        return after.startswith(".") and not after.startswith("..")

    def is_unit(self, run: int) -> bool:
        """Whether the run with this index is the unit of the number before it, as in 500ml."""
        number, letters = self.pieces[2 * run : 2 * run + 2]
        return bool(number) and re.search(_MEASURE, number + letters) is not None

    def write(
        self, words: Sequence[str], language: Language, style: Style, after_native: bool = False
    ) -> str:
        """Write the token with a word for each run. `after_native` is about the token before."""
        core = self.write_core(words, language, style)
        return self.enclose(core, language, style, after_native)

    def write_core(self, words: Sequence[str], language: Language, style: Style) -> str:
        if self.is_one_word:
            return words[0]
        pieces = list(self.pieces)
        pieces[1::2] = words
        for place in range(0, len(pieces), 2):
            between = pieces[place]
            after_native = place and _is_converted(self.pieces[place - 1], pieces[place - 1])
            if after_native and not re.search(r"\d", between):
                between = _with_own_marks(between, language, full_stop=False)
            if style.native_digits:
                between = between.translate(str.maketrans(_DIGITS, language.digits))
            pieces[place] = between
        return "".join(pieces)

    def enclose(
        self, core: str, language: Language, style: Style, after_native: bool = False
    ) -> str:
        """Put the token's marks around a written core: the language's own, if that is native."""
        if not self.trail:
            return self.lead + core
        if not self.core:  # a face such as ;) keeps its marks
            is_native = after_native and not re.match(r"[:;]-?[()]", self.trail)
        elif self.kind is Kind.NUMBER:  # "1." at the start of a line numbers a list
            is_native = after_native and not core.isascii()
        else:
            is_native = _is_converted(self.core, core)
        if not is_native:
            return self.lead + core + self.trail
        full_stop = style.native_full_stop and not self.is_shortened(core, language)
        return self.lead + core + _with_own_marks(self.trail, language, full_stop=full_stop)

    def is_shortened(self, core: str, language: Language) -> bool:
        """Whether the written core ends in an initial or in a listed abbreviation."""
        if not self.runs or self.pieces[-1]:
            return False
        last_run, last_word = self.runs[-1], core.rpartition(".")[2]
        if len(last_run) == 1 and last_word == language.letter_names[last_run.lower()]:
            return True
        return last_word in language.abbreviations.values()


def _is_converted(typed: str, written: str) -> bool:
    """What was typed may itself be outside ASCII, by a curly apostrophe."""
    return written != typed and not written.isascii()


def _with_own_marks(marks: str, language: Language, *, full_stop: bool) -> str:
    def own(match: re.Match[str]) -> str:
        mark = match[0]  # several dots together are no key of the table, so they stay
        return mark if mark == "." and not full_stop else language.punctuation.get(mark, mark)

    return re.sub(r"\.+|[!-~]", own, marks)


def _kind(text: str, core: str, runs: Sequence[str]) -> Kind:
    if not runs or re.fullmatch(_ORDINAL, core):
        return Kind.NUMBER
    if re.search(_ADDRESS, text):
        return Kind.ADDRESS
    if re.search(_CODE, text) or (core.isupper() and re.search(r"\d", core)):
        return Kind.CODE
    return Kind.CAPITALS if core.isupper() and max(map(len, runs)) > 1 else Kind.WORDS


def read_token(text: str) -> Token:
    if text.isalpha() and text.isascii():
        kind = Kind.CAPITALS if text.isupper() and len(text) > 1 else Kind.WORDS
        return Token("", text, "", kind, ("", text, ""))
    found = re.search(_CORE, text)
    if not found:
        return Token("", "", text, Kind.SYMBOLS, ("",))
    core = found[0]
    is_quoted = text[: found.start()].endswith(("'", "‘"))
    pieces = tuple(re.split(_RUN if is_quoted else _RUN_WITH_APOSTROPHES, core))
    kind = _kind(text, core, pieces[1::2])
    return Token(text[: found.start()], core, text[found.end() :], kind, pieces)
