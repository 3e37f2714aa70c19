"""Spellings that people type but the corpus lacks: chat spellings and acronyms."""

import re
from collections import defaultdict
from collections.abc import Mapping

from likho.scripts import Language
from likho.training.frequencies import Frequencies
from likho.training.spellings import Pair

# What chat does to a spelling, and for what share of a word's uses. The shares are guesses,
# kept low so that a spelling that people were seen to type stays ahead of one made up here.
CHAT_HABITS = (
    (re.compile(r"(?<=[^aeiou])a(?=[^aeiou])"), "", 0.08),  # nahi as nhi
    (re.compile(r"(?<=[^aeiou])[aeiou]+(?=[^aeiou])"), "", 0.02),  # bahut as bht
    (re.compile(r"(?<=[^aeiou])[aeiou]+"), "", 0.015),  # hai as h
    (re.compile(r"(?<=^.o)$"), "h", 0.1),  # wo as woh
)
# Only common words are shortened, since a reader could not restore the others.
CHAT_WORDS = 4_000
# The counts are those of a text this long, which is about the length of the typed sentences.
CHAT_TEXT_WORDS = 70_000
MAX_ACRONYMS = 1_500


def chat_spellings(pairs: Mapping[Pair, float], frequencies: Frequencies) -> dict[Pair, float]:
    """Shortened spellings of common words, with the counts that they might have in a text."""
    spellings: dict[str, dict[str, float]] = defaultdict(dict)
    for (roman, word), weight in pairs.items():
        spellings[word][roman] = weight * weight  # the usual spelling is the one that is shortened
    counts: dict[Pair, float] = defaultdict(float)
    common = zip(frequencies.words[:CHAT_WORDS], frequencies.probabilities.tolist(), strict=False)
    for word, probability in common:
        uses = probability * CHAT_TEXT_WORDS / (sum(spellings[word].values()) or 1)
        for roman, weight in spellings[word].items():
            for pattern, replacement, share in CHAT_HABITS:
                short = pattern.sub(replacement, roman)
                if short != roman:
                    counts[short, word] += uses * weight * share
    return counts


def acronyms(language: Language, frequencies: Frequencies) -> list[Pair]:
    """The known words that are English letters' names in a row, each with those letters."""
    letters = {name: letter for letter, name in language.letter_names.items()}
    one = re.compile("|".join(sorted(letters, key=len, reverse=True)))
    several = re.compile(f"(?:{one.pattern}){{2,6}}")
    found = []
    for word in filter(several.fullmatch, frequencies.words):
        names = one.findall(word)
        if "".join(names) == word:
            found.append(("".join(letters[name] for name in names), word))
    return found[:MAX_ACRONYMS]
