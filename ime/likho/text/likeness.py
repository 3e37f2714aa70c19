"""How alike two words of different languages sound, going by their letters."""

import re
from itertools import groupby

from rapidfuzz.distance import Levenshtein

from likho.scripts import Language, map_letters

# Related languages differ freely over the virama, the nukta and the length of a vowel.
_UNSTEADY = str.maketrans("ीूईऊॆॊऎऒँ", "िुइउेोएओं", "\u094d\u093c\u200c\u200d")
# A nasal before a stop may be written out or as anusvara.
_HALF_NASAL = re.compile("[ङञणन]्(?=[क-घच-झट-ढत-ध])|म्(?=[प-भ])")
# Tamil doubles a consonant to keep it hard, and Punjabi where Hindi lengthens the vowel.
_DOUBLING = re.compile(r"(.)्(?=\1)")
# Consonants that transliteration may exchange. Vowels, semivowels and h come and go.
_FAMILIES = "कखगघ चछजझशषस टठडढतथदध पफबभ नङञणऩमं रऱृऋ लळऴ"
_FAMILY = {letter: family[0] for family in _FAMILIES.split() for letter in family}
_LAST_VOWELS = {letter: group[0] for group in ("िइ", "ुउ", "ेैएऐ", "ोौओऔ") for letter in group}
_VIRAMA = "\u094d"
_NUKTA = re.compile("[\u093c\u09bc\u0a3c\u0abc\u0b3c\u0cbc]")


def heard(word: str, writer: Language, reader: Language) -> str:
    """A normalised word in the common script, with only what the reader's script can tell apart."""
    written = word if writer is reader else map_letters(word, writer, reader)
    common = _HALF_NASAL.sub("ं", reader.letter_map.read(written))
    return _DOUBLING.sub("", common).translate(_UNSTEADY)


def by_detail(languages: tuple[Language, Language]) -> list[Language]:
    """First the language whose script tells fewer sounds apart, then the other."""
    return sorted(languages, key=lambda language: language.letter_map.description["detail"])


def distance(left: str, right: str, languages: tuple[Language, Language]) -> float:
    """The share of letters that differ, in the script that tells fewer sounds apart."""
    reader = by_detail(languages)[0]
    return Levenshtein.normalized_distance(
        heard(left, languages[0], reader), heard(right, languages[1], reader)
    )


def consonants(sounds: str) -> list[str]:
    """The families of the consonants in what `heard` gave. A doubled one counts once."""
    return [family for family, _ in groupby(map(_FAMILY.get, sounds)) if family]


def last_vowel(sounds: str) -> str:
    """The vowel that ends what `heard` gave; nothing for a, which many scripts leave unwritten."""
    return _LAST_VOWELS.get(sounds.rstrip("ं")[-1:], "")


def is_nasalised(common: str) -> bool:
    """Whether a word of the common script ends in a nasal vowel."""
    return common.endswith(("ं", "ँ"))


def dotted(common: str) -> set[str]:
    """The letters that have a nukta in a word of the common script."""
    return set(re.findall(".\u093c", common))


def other_ending(word: str, source: Language, target: Language) -> str:
    """The letter map's word with a final virama added or dropped: only some languages write it."""
    common = source.letter_map.read(word)
    common = common[:-1] if common.endswith(_VIRAMA) else common + _VIRAMA
    return target.normalise(target.letter_map.write(common))


def has_nukta(word: str) -> bool:
    return _NUKTA.search(word) is not None


def copy_nuktas(model: str, word: str) -> str:
    """Give each letter of a word the nukta that the same letter has in a like word."""
    letters = list(word)
    for same in Levenshtein.opcodes(model, word).as_matching_blocks():
        after, own_after = same.a + same.size, same.b + same.size
        if same.size and _NUKTA.match(model, after) and not _NUKTA.match(word, own_after):
            letters[own_after - 1] += model[after]
    return "".join(letters)
