"""What a word sounds like, in any script, by rules that are cheap enough for every indexed word."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from likho.scripts import Language, language_codes, load_language
from likho.scripts.descriptions import read_description, table
from likho.scripts.letters import Substitutions

# The vocabulary of a large library, in about 60 MB.
REMEMBERED_WORDS = 200_000
# A longer run of letters is no word, and is known by its start.
MAX_WORD_LENGTH = 64
# Python's \w leaves out combining marks. All that we meet lie in this range.
_MARKED = range(0x300, 0xAC00)
_UNHEARD = re.compile("['’\u0300-\u036f\u200c\u200d]")


class Heard(NamedTuple):
    spelling: str  # in lower case, or in its normal form
    letters: str  # the same in plain Roman letters: मन is `mn`, and मान `man`
    sound: str  # मन, man and mann are all `mn`
    outline: str  # coarser: the classes of its consonants


@cache
def word_pattern() -> re.Pattern[str]:
    """Matches a word or a number in any script."""
    marks = "".join(mark for mark in map(chr, _MARKED) if unicodedata.category(mark)[0] == "M")
    return re.compile(rf"[^\W_](?>(?:[^\W_]++|[{marks}\u200c\u200d]++|['’](?=[^\W\d_]))*)")


class Ear:
    """Hears the script of `language` as that language, and other scripts as any that uses them."""

    def __init__(self, language: Language) -> None:
        self.language = language
        rules = read_description("search", "sounds")
        self._letters = str.maketrans(table(rules["letters"]))
        self._outline = str.maketrans(table(rules["outline"]))
        self._roman = Substitutions(rules["roman"], {}).apply
        self._sound = Substitutions(rules["sound"], {}).apply
        self.hear = lru_cache(REMEMBERED_WORDS)(self._hear)

    def _hear(self, word: str) -> Heard:
        spelling = word[:MAX_WORD_LENGTH].casefold()
        if not spelling.isascii():
            spelling = re.sub(r"\d", lambda digit: str(int(digit[0])), spelling)
            plain = _UNHEARD.sub("", unicodedata.normalize("NFKD", spelling))
            spelling = plain if plain.isascii() and plain.isalnum() else spelling
        if spelling.isascii():
            spelling = spelling.replace("'", "")
            letters = self._roman(spelling)
        elif language := next(self._readers(spelling), None):
            spelling = language.normalise(spelling)
            common = language.letter_map.read(spelling).translate(self._letters)
            letters = re.sub("[^A-Za-z0-9]", "", common)
        else:
            letters = spelling = unicodedata.normalize("NFC", spelling)
        sound = self._sound(letters) or "a"
        outline = re.sub(r"([a-z])\1+", r"\1", sound.translate(self._outline))
        return Heard(spelling, letters, sound, outline or "a")

    def _readers(self, word: str) -> Iterator[Language]:
        for code in (self.language.code, *_codes()):
            if (language := load_language(code)).word_pattern.search(word):
                yield language


_codes = cache(language_codes)


@cache
def load_ear(code: str) -> Ear:
    return Ear(load_language(code))
