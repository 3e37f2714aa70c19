"""One line of the user's dictionary, and the check that every line passes."""

import re
import unicodedata
from typing import NamedTuple

from likho.errors import InputError
from likho.scripts import Language, load_language

# The decoder reads no longer run of letters.
MAX_ROMAN_LENGTH = 64
# Room for a postal address or a signature.
MAX_WORD_LENGTH = 1000
# Far above any count that fading lets a word reach.
MAX_WEIGHT = 1e6


class Entry(NamedTuple):
    language: str
    roman: str  # "" for a word that has no spelling of its own
    word: str  # or a whole phrase
    added: bool = True  # by the user, so it never fades; otherwise it was learned
    weight: float = 1.0
    after: str = ""  # the words after which it was picked, separated by spaces

    @property
    def kind(self) -> str:
        return "added" if self.added else "learned"


def spelling_key(roman: str) -> str:
    """Drop a capital that only starts a sentence or a name. Other capitals mean something."""
    return roman[:1].lower() + roman[1:] if roman[1:] == roman[1:].lower() else roman


def _is_foreign(character: str) -> bool:
    return not character.isascii() and (
        unicodedata.category(character)[0] in "LM"
        and not unicodedata.name(character, "").startswith(("LATIN", "VARIATION", "COMBINING"))
    )


def word_fault(word: str, language: Language) -> str:
    """Say why a normalised word or phrase cannot be offered, or return ""."""
    if not 0 < len(word) <= MAX_WORD_LENGTH:
        return f"the word is empty or longer than {MAX_WORD_LENGTH:,} characters"
    if language.is_well_formed(word):
        return ""
    if re.search("[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffd]", word):
        return "the word holds a line break, a control character or a damaged one"
    rest = word
    for native in language.words(word):
        if not language.is_well_formed(native):
            return f"the word is not well-formed {language.name}"
        rest = rest.replace(native, "", 1)
    return f"the word is not in the script of {language.name}" * any(map(_is_foreign, rest))


def checked(entry: Entry) -> Entry:
    """Return the entry as it is stored, or raise InputError with the rule that it breaks."""
    language = load_language(entry.language)
    roman = spelling_key(entry.roman.strip())
    word = language.normalise(entry.word.strip())
    if len(roman) > MAX_ROMAN_LENGTH or not re.fullmatch("[!-~]*", roman):
        raise InputError(
            f"the spelling must be at most {MAX_ROMAN_LENGTH} Roman letters, digits or marks,"
            " with no space"
        )
    if fault := word_fault(word, language):
        raise InputError(fault)
    if not roman and not language.is_well_formed(word):
        raise InputError(f"only a single {language.name} word can go without a Roman spelling")
    if not 0 < entry.weight <= MAX_WEIGHT:
        raise InputError(f"the weight must be above 0 and at most {MAX_WEIGHT:,.0f}")
    after = " ".join(filter(language.is_well_formed, entry.after.split()))
    return Entry(language.code, roman, word, entry.added, entry.weight, after)
