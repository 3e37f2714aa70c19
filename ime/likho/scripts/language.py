"""A language, as its description file and its script's file give it."""

import re
from functools import cache, cached_property
from string import ascii_lowercase

from likho.errors import UnknownLanguageError
from likho.scripts.descriptions import Description, names_in, overlay, read_description, table
from likho.scripts.letters import LetterMap, Substitutions, letter_map
from likho.scripts.orthography import Orthography
from likho.scripts.palette import palette_of
from likho.scripts.scheme import Scheme


class Language(Orthography):
    """A language's names, marks and word lists, with its orthography."""

    def __init__(self, code: str, description: Description) -> None:
        super().__init__(description)
        self.code = code
        self.name: str = description["name"]
        self.native_name: str = description["native_name"]
        self.script: str = description["script"]
        self.right_to_left: bool = description.get("right_to_left", False)
        self.lenders: tuple[str, ...] = tuple(description.get("lenders", ()))
        self.bridges: tuple[str, ...] = tuple(description.get("bridges", ()))
        self.badge: str = description["badge"]
        # A greeting, in Roman and in native letters.
        self.sample: tuple[str, str] = tuple(description["sample"])
        self.fonts: tuple[str, ...] = tuple(description.get("fonts", ()))
        self.digits: str = description["digits"]
        # From an ASCII mark to the language's own, where they differ.
        self.punctuation: dict[str, str] = description.get("punctuation", {})
        # From a word between hyphens, in the common script, to what this language writes for it.
        self.linkers: dict[str, str] = description.get("linkers", {})

    def __repr__(self) -> str:
        return f"<Language {self.code}>"

    @cached_property
    def abbreviations(self) -> dict[str, str]:
        """From lower-case Roman letters to the native word, both without their dot."""
        return table(self.description.get("abbreviations", ""))

    @cached_property
    def letter_names(self) -> dict[str, str]:
        """How the language writes the English name of each letter, for initials and acronyms."""
        return dict(zip(ascii_lowercase, self._listed("letter_names"), strict=True))

    @cached_property
    def palette(self) -> dict[str, list[str]]:
        """Every character of the language, in titled groups."""
        return palette_of(self)

    @cached_property
    def letter_map(self) -> LetterMap:
        return letter_map(self.description.get("letter_map", self.script))

    @cached_property
    def strict_symbols(self) -> str:
        """The keys other than letters that the strict scheme gives a meaning."""
        return self._scheme.symbols

    def without_hyphens(self, roman: str) -> str:
        """Return a Roman token without the hyphens that only its Roman spelling has."""
        return self._hyphens.apply(roman)

    def strict(self, roman: str) -> str:
        """Return the strict scheme's reading of these keys, or "" if it has no well-formed one."""
        word = self.normalise(self.letter_map.write(self._scheme.read(roman)))
        return word if self.is_well_formed(word) else ""

    def is_abusive(self, word: str) -> bool:
        """Tell whether a normalised word must never be offered unasked."""
        return self._abusive.fullmatch(word) is not None

    @cached_property
    def _hyphens(self) -> Substitutions:
        return Substitutions(self.description.get("hyphens", ()), {})

    @cached_property
    def _scheme(self) -> Scheme:
        return Scheme(self.description["scheme"])

    @cached_property
    def _abusive(self) -> re.Pattern[str]:
        stems = "|".join(self._listed("abusive")).replace("*", ".*")
        return re.compile(stems or "(?!)")

    def _listed(self, key: str) -> list[str]:
        entries: str = self.description.get(key, "")
        return entries.split()


def map_letters(text: str, source: Language, target: Language) -> str:
    """Rewrite the source's words letter for letter in the target's script. Other text stays."""
    if source is target:
        return source.normalise(text)
    # Within one script, going through the common one would lose what the two languages share.
    related = source.script == target.script
    read = source.letter_map.to_base if related else source.letter_map.read
    write = target.letter_map.from_base if related else target.letter_map.write
    mapped = source.word_pattern.sub(lambda word: write(read(word[0])), source.normalise(text))
    return target.normalise(mapped)


def language_codes() -> list[str]:
    return names_in("languages")


@cache
def load_language(code: str) -> Language:
    codes = language_codes()
    if code not in codes:
        raise UnknownLanguageError(f"unknown language {code!r}; choose from {' '.join(codes)}")
    own = read_description("languages", code)
    return Language(code, overlay(read_description("scripts", own["script"]), own))
