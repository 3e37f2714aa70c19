"""Strict schemes, in which each key or group of keys stands for one letter."""

import re

from likho.scripts.descriptions import Description, read_description, table
from likho.scripts.letters import Substitutions

_VIRAMA = "\u094d"


class Scheme:
    """A file of resources/schemes. It spells in the common script of the letter maps."""

    def __init__(self, name: str) -> None:
        description = read_description("schemes", name)
        self._consonants = _keys(description, "consonants")
        self._vowels = _keys(description, "vowels")
        self._vowel_signs = _keys(description, "vowel_signs")
        self._others = _keys(description, "others")
        self._ending = _VIRAMA if description.get("final_virama", False) else ""
        self._respelling = Substitutions(description.get("respell", ()), {})
        keys = sorted(self._consonants | self._vowels | self._others, key=len, reverse=True)
        self._key = re.compile("|".join(map(re.escape, keys)) + "|.", re.DOTALL)
        self.symbols = "".join(sorted({c for key in keys for c in key if not c.isalpha()}))

    def read(self, roman: str) -> str:
        """Return the letters that these keys stand for, or "" if a key has no meaning."""
        letters = []
        after_consonant = False
        for key in self._key.findall(self._respelling.apply(roman)):
            if key in self._consonants:
                letters.append(_VIRAMA * after_consonant + self._consonants[key])
            elif key in self._vowels:
                letters.append((self._vowel_signs if after_consonant else self._vowels)[key])
            elif key in self._others:
                letters.append(self._others[key])
            else:
                return ""
            after_consonant = key in self._consonants
        return "".join(letters) + self._ending * after_consonant


def _keys(description: Description, kind: str) -> dict[str, str]:
    """A scheme's keys of one kind. A scheme adds to those of the one it is based on."""
    return table(" ".join(reversed(description.get(kind, ()))))
