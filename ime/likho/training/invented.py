"""Spellings that people type but the corpus lacks: chat spellings and acronyms."""

import re
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from likho.scripts import Language
from likho.training.frequencies import Frequencies
from likho.training.spellings import Pair


class Habit(NamedTuple):
    """What chat does to a Roman spelling."""

    pattern: str
    replacement: str
    share: float  # of a word's uses
    within: str = ""  # a pattern that the native word must have


# The shares are guesses, kept low so that a spelling that people were seen to type stays ahead
# of one made up here.
SHORTENINGS = (
    Habit(r"(?<=[^aeiou])a(?=[^aeiou])", "", 0.08),  # nahi as nhi
    Habit(r"(?<=[^aeiou])[aeiou]+(?=[^aeiou])", "", 0.02),  # bahut as bht
    Habit(r"(?<=[^aeiou])[aeiou]+", "", 0.015),  # hai as h
)
# Only common words are shortened, since a reader could not restore the others. A language's own
# habits reach further.
SHORTENED_WORDS, CHAT_WORDS = 4_000, 20_000
# The counts are those of a text this long, which is about the length of the typed sentences.
CHAT_TEXT_WORDS = 70_000
MAX_ACRONYMS = 1_500


def chat_spellings(
    language: Language, pairs: Mapping[Pair, float], frequencies: Frequencies
) -> dict[Pair, float]:
    """Informal spellings of common words, with the counts that they might have in a text."""
    spellings: dict[str, dict[str, float]] = defaultdict(dict)
    for (roman, word), weight in pairs.items():
        spellings[word][roman] = weight * weight  # the usual spelling is the one that is shortened
    counts: dict[Pair, float] = defaultdict(float)
    common = zip(frequencies.words[:CHAT_WORDS], frequencies.probabilities.tolist(), strict=False)
    own = [Habit(*habit) for habit in language.description.get("habits", ())]
    for rank, (word, probability) in enumerate(common):
        habits = [habit for habit in own if re.search(habit.within, word)]
        habits += SHORTENINGS if rank < SHORTENED_WORDS else ()
        uses = probability * CHAT_TEXT_WORDS / (sum(spellings[word].values()) or 1)
        for roman, weight in spellings[word].items():
            for habit in habits:
                informal = re.sub(habit.pattern, habit.replacement, roman)
                if informal != roman:
                    counts[informal, word] += uses * weight * habit.share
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
