"""The normal form and the well-formedness check, as a description's rules define them."""

import re
import unicodedata
from functools import cached_property

from likho.scripts.descriptions import Description
from likho.scripts.rewriting import Rewriter, expand

ZWNJ, ZWJ = "\u200c", "\u200d"

# A joiner that no rule of the script has claimed is stray. One with no letter beside it belongs
# to an emoji or to another script, and stays.
_STRAY_JOINERS = [
    (joiner + place, "")
    for joiner in (ZWNJ, ZWJ)
    for place in (
        f"(?<=[<letter>].)[{ZWNJ}{ZWJ}]*",
        f"(?<![{ZWNJ}{ZWJ}].)[{ZWNJ}{ZWJ}]*+(?=[<letter>])",
    )
]
_ATOMIC_CHILLUS = dict(zip("ണനരലളക", "ൺൻർൽൾൿ", strict=True))


def comparable(text: str) -> str:
    """Return the form in which metrics compare text: NFC, atomic chillus, no ZWJ or ZWNJ."""
    if ZWJ in text:
        for consonant, chillu in _ATOMIC_CHILLUS.items():
            text = text.replace(f"{consonant}\u0d4d{ZWJ}", chillu)
    return unicodedata.normalize("NFC", text.replace(ZWJ, "").replace(ZWNJ, ""))


class Orthography:
    """How one language is spelled. Each pattern is compiled when it is first needed."""

    def __init__(self, description: Description) -> None:
        self.description = description
        self._has_presentation_forms = "presentation_form" in description["classes"]

    def normalise(self, text: str) -> str:
        """Return any text with this language's words in their one normal form."""
        if self._has_presentation_forms and not unicodedata.is_normalized("NFKC", text):
            text = self._presentation_forms.sub(_plain_letters, text)
        text = unicodedata.normalize("NFC", text)
        rewriter = self._rewriter
        # One rewriting can make room for another, so go on until nothing changes.
        while rewriter.find(text):
            rewritten = unicodedata.normalize("NFC", rewriter.apply(text))
            if rewritten == text:
                break
            text = rewritten
        return text

    def is_well_formed(self, word: str) -> bool:
        """Tell whether this is one word that the script can spell, in its normal form."""
        return self._well_formed.fullmatch(word) is not None and self.normalise(word) == word

    def checked(self, word: str) -> str:
        """Return a word's normal form, or "" if that is ill-formed."""
        word = self.normalise(word)
        return word if self._well_formed.fullmatch(word) else ""

    def words(self, text: str) -> list[str]:
        """Return the runs of native letters, with their joiners."""
        return self.word_pattern.findall(text)

    def syllables(self, word: str) -> list[str]:
        """Split a word into orthographic syllables: consonants, their vowel and its marks."""
        return self._syllable.findall(word)

    @cached_property
    def word_pattern(self) -> re.Pattern[str]:
        """Matches a run of native letters. It has no group."""
        return self._compile(f"[<letter>][<letter>{ZWNJ}{ZWJ}]*")

    @cached_property
    def _rewriter(self) -> Rewriter:
        return Rewriter(self.description["rewrite"] + _STRAY_JOINERS, self.description["classes"])

    @cached_property
    def _well_formed(self) -> re.Pattern[str]:
        return self._compile(self.description["word"], re.VERBOSE)

    @cached_property
    def _syllable(self) -> re.Pattern[str]:
        return self._compile(self.description["syllable"] + "|.", re.VERBOSE | re.DOTALL)

    @cached_property
    def _presentation_forms(self) -> re.Pattern[str]:
        return self._compile("[<presentation_form>]+")

    def _compile(self, pattern: str, flags: int = 0) -> re.Pattern[str]:
        return re.compile(expand(pattern, self.description["classes"]), flags)


def _plain_letters(match: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", match[0])
