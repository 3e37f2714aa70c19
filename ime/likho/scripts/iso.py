"""ISO 15919, the reversible romanisation of the Brahmic scripts."""

import re
import unicodedata
from collections.abc import Iterable

from likho.errors import InputError
from likho.scripts.descriptions import read_description, table
from likho.scripts.language import Language
from likho.scripts.letters import Substitutions
from likho.scripts.orthography import ZWJ, ZWNJ

# The standard parts with a colon two letters that would otherwise read as one, as in a:i.
_SEPARATOR = ":"
_INHERENT = "a"


def _decomposed(text: str) -> str:
    return unicodedata.normalize("NFD", text)


def _longest_first(keys: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(keys, key=len, reverse=True)))


class Iso:
    """One language's words to ISO 15919 and back. A letter that it lacks passes unchanged."""

    def __init__(self, language: Language) -> None:
        self._language = language
        own = language.letter_map.description
        if not own.get("iso", False):
            raise InputError(f"ISO 15919 does not cover the script of {language.name}")
        standard = read_description("letters", "iso")
        spelling = {
            common: letter for letter, common in reversed(language.letter_map.letters.items())
        }

        def letters(kind: str) -> dict[str, str]:
            """From Roman to native: the standard's table in this script, then its own letters."""
            found = {
                roman: "".join(spelling[letter] for letter in common)
                for roman, common in table(standard[kind]).items()
                if spelling.keys() >= set(common)
            }
            found |= table(own.get(f"iso_{kind}", ""))
            return {_decomposed(roman): native for roman, native in found.items()}

        self._consonants, self._vowels = letters("consonants"), letters("vowels")
        self._signs, self._others = letters("vowel_signs"), letters("others")
        self._virama = spelling["\u094d"]
        self._nukta = spelling.get("\u093c")
        tables = (self._consonants, self._vowels, self._signs, self._others)
        self._roman = {native: roman for each in tables for roman, native in each.items()}
        for short, long in table(standard["where_no_short_vowel"]).items():
            self._vowels.setdefault(short, self._vowels[_decomposed(long)])
            self._signs.setdefault(short, self._signs[_decomposed(long)])
        self._native_letter = re.compile(_longest_first(filter(None, self._roman)) + "|.")
        keys = _longest_first(key for each in tables for key in each)
        self._key = re.compile(f"{keys}|.")
        self._to_iso = Substitutions(own.get("to_iso", ()), {})
        self._from_iso = Substitutions(own.get("from_iso", ()), {})

    def write(self, word: str) -> str:
        """Romanise a normalised word. A joiner is kept only if reading would not restore it."""
        roman = self._spell(self._to_iso.apply(word))
        plain = roman.replace(ZWJ, "").replace(ZWNJ, "")
        return plain if plain == roman or self.read(plain) == word else roman

    def read(self, roman: str) -> str:
        """Return the native word that these Roman letters stand for."""
        keys = self._key.findall(_decomposed(roman.lower()))
        native: list[str] = []
        bare = False  # the last consonant has neither a vowel nor a virama yet
        for before, key, after in zip(["", *keys], keys, [*keys[1:], ""], strict=False):
            if bare and key in self._signs:
                native.append(self._signs[key])
            elif bare and self._others.get(key) == self._nukta is not None:
                native.append(self._nukta)
                continue
            else:
                native.append(self._virama * bare)
                if key != _SEPARATOR or not self._would_merge(before, after, bare):
                    letter = self._consonants.get(key) or self._vowels.get(key)
                    native.append(letter or self._others.get(key, key))
            bare = key in self._consonants
        word = "".join(native) + self._virama * bare
        return self._language.normalise(self._from_iso.apply(word))

    def _spell(self, word: str) -> str:
        keys: list[str] = []
        bare = dead = False
        for letter in self._native_letter.findall(word):
            key = self._roman.get(letter, letter)
            if bare and letter in (self._virama, self._nukta, ZWJ):
                keys += [key] * (letter != self._virama)
                bare, dead = letter != self._virama, letter == self._virama
                continue
            if not (bare and self._signs.get(key) == letter):
                keys += [_INHERENT] * bare
                if keys and self._would_merge(keys[-1], key, dead):
                    keys.append(_SEPARATOR)
            keys.append(key)
            bare, dead = self._consonants.get(key) == letter, False
        return unicodedata.normalize("NFC", "".join(keys) + _INHERENT * bare)

    def _would_merge(self, before: str, after: str, after_consonant: bool) -> bool:
        if after_consonant and after in self._signs:
            return True
        return bool(before) and self._key.findall(before + after)[0] != before
