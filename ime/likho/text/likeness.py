"""How alike two words of different languages sound, going by their letters."""

from rapidfuzz.distance import Levenshtein

from likho.scripts import Language, map_letters

# Related languages differ freely over the virama, the nukta and the length of a vowel.
_UNSTEADY = str.maketrans("ीूईऊॆॊऎऒँ", "िुइउेोएओं", "\u094d\u093c\u200c\u200d")


def heard(word: str, writer: Language, reader: Language) -> str:
    """A word in the common script, with only what the reader's script can tell apart."""
    return reader.letter_map.read(map_letters(word, writer, reader)).translate(_UNSTEADY)


def distance(left: str, right: str, languages: tuple[Language, Language]) -> float:
    """The share of letters that differ, in whichever of the two scripts makes it smaller."""
    return min(
        Levenshtein.normalized_distance(
            heard(left, languages[0], reader), heard(right, languages[1], reader)
        )
        for reader in languages
    )
