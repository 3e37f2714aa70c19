"""The character palette, worked out from a language's orthography so that it misses nothing."""

import re
import unicodedata

from likho.scripts.orthography import ZWJ, ZWNJ, Orthography

# Indic and Arabic letters all lie in the Basic Multilingual Plane.
_PLANE = range(0x80, 0x10000)


def palette_of(orthography: Orthography) -> dict[str, list[str]]:
    """Group every character that a well-formed word can hold, the digits and the punctuation."""
    description = orthography.description
    classes = description["classes"]
    plane = "".join(map(chr, _PLANE))

    def members(name: str) -> list[str]:
        found: list[str] = re.findall(f"[{classes[name]}]", plane) if name in classes else []
        return [
            character
            for character in found
            if unicodedata.category(character) != "Cn"
            and unicodedata.is_normalized("NFKC", character)
        ]

    def spells(character: str) -> bool:
        """Whether it has a place in some word: alone, or beside a letter, or between two."""
        return any(
            orthography.is_well_formed(before + character + after)
            for letter in letters + vowels
            for before, after in (("", ""), (letter, ""), (letter, letter))
        )

    letters = members("consonant") + members("alphabet")
    vowels = members("vowel")
    groups = {
        "Vowels": vowels,
        "Consonants" if "consonant" in classes else "Letters": letters,
        "Vowel signs": members("vowel_sign"),
    }
    grouped = {character for group in groups.values() for character in group}
    groups["Other signs"] = [c for c in members("letter") if c not in grouped]
    groups = {title: list(filter(spells, group)) for title, group in groups.items()}
    groups["Joiners"] = [ZWNJ, ZWJ] if vowels else []
    groups["Digits"] = list(description["digits"])
    marks = "".join(description.get("punctuation", {}).values()) + description.get("symbols", "")
    groups["Punctuation"] = list(dict.fromkeys(marks))
    return {title: group for title, group in groups.items() if group}
