"""Letter maps. Each goes between one script and a common one, so n maps join n scripts.

The common script is Devanagari with all its extra letters, such as short e and o.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import cache

from likho.scripts.descriptions import Description, read_description, table
from likho.scripts.rewriting import expand

_COMMON_BLOCK = 0x900
# The places in a Unicode block at which the Brahmic scripts agree.
_ALIGNED = (*range(0x01, 0x3A), *range(0x3C, 0x4E), 0x50, *range(0x60, 0x64))


class Substitutions:
    """Regular-expression substitutions, each applied to the result of the one before."""

    def __init__(self, rules: Iterable[Sequence[str]], classes: Mapping[str, str]) -> None:
        self._rules = [(re.compile(expand(pattern, classes)), new) for pattern, new in rules]

    def apply(self, word: str) -> str:
        for pattern, replacement in self._rules:
            if pattern.search(word):  # `sub` alone would prepare its template for nothing
                word = pattern.sub(replacement, word)
        return word


class LetterMap:
    """A file of resources/letters."""

    def __init__(self, name: str) -> None:
        self.description = description = read_description("letters", name)
        self.letters = letters = _own_letters(description)
        self._to_common = str.maketrans(letters | table(description.get("also_reads", "")))
        spellings = {common: own for own, common in reversed(letters.items()) if len(common) == 1}
        spellings |= table(description.get("also_writes", ""))
        nearest = table(description["nearest"])

        def spell(common: str) -> str:
            if common in spellings or common not in nearest:
                return spellings.get(common, common)
            return "".join(map(spell, nearest[common]))

        self._from_common = {ord(common): spell(common) for common in spellings | nearest}
        self._read_rules, self._write_rules, self.to_base, self.from_base = (
            Substitutions(description[rules], description["classes"]).apply
            for rules in ("read", "write", "to_base", "from_base")
        )

    def read(self, word: str) -> str:
        """Spell a word of this script in the common one."""
        return self._read_rules(self.to_base(word).translate(self._to_common))

    def write(self, common: str) -> str:
        """Spell a word of the common script in this one. The result is not yet normalised."""
        return self.from_base(self._write_rules(common).translate(self._from_common))


@cache
def letter_map(name: str) -> LetterMap:
    return LetterMap(name)


def _own_letters(description: Description) -> dict[str, str]:
    """Map each letter that goes both ways to its counterpart in the common script."""
    letters = table(description.get("letters", ""))
    if "block" in description:
        for place in _ALIGNED:
            own, common = chr(description["block"] + place), chr(_COMMON_BLOCK + place)
            if unicodedata.category(own) != "Cn" and common not in description.get("unused", ""):
                letters.setdefault(own, common)
    return letters
