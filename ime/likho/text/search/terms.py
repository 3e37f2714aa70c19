"""A word of the query: the ways in which it may be written, and how like it another word is."""

from collections.abc import Callable, Iterable
from itertools import islice
from math import exp

from rapidfuzz.distance import Indel

from likho.suggest.transliterator import Transliterator
from likho.text.search.sounds import Ear, Heard

# How many spellings the pack is asked for, and how unlikely one may be, in nats.
SPELLINGS, MAX_COST = 8, 7.0
# How many of them are turned back, to find other spellings of a Roman word.
RETURNS = 2
# A spelling from the pack is this like the word at best, and less so by FADING for each nat.
CONVERTED, FADING = 0.98, 0.08
# The likeness of words that the pack does not connect, but that have the same sound or outline,
# or neither. Each is then scaled by how much of their sounds they share.
SAME_SOUND, SAME_OUTLINE, OTHERWISE = 0.8, 0.78, 0.72
# Shorter sounds are too easily alike by chance to be let off a consonant.
MIN_LOOSE_LETTERS = 5
MIN_SHARED = 0.72
# A word that starts with one of the likeliest sounds is taken for an inflection of it.
STEMS, MIN_STEM_LETTERS, INFLECTED = 2, 4, 0.62

Spellings = list[tuple[str, float]]  # each with its likeness


def in_other_script(transliterator: Transliterator, spelling: str) -> Spellings:
    if spelling.isascii():
        readings = transliterator.to_native(spelling, limit=SPELLINGS)
    else:
        readings = transliterator.to_roman(spelling, SPELLINGS)
    return [(word, CONVERTED * exp(-FADING * cost)) for word, cost in readings if cost <= MAX_COST]


class Term:
    def __init__(self, word: str, ear: Ear, turn: Callable[[str], Spellings]) -> None:
        """`turn` gives what `in_other_script` does."""
        self._ear = ear
        self._turn = turn
        self.heard = heard = ear.hear(word)
        self._spellings = spellings = {heard.spelling: 1.0}
        turned = self._turn(heard.spelling)
        # A Roman word has other spellings. Another native spelling is mostly another word.
        back = [
            (again, likeness * more)
            for other, likeness in (turned[:RETURNS] if heard.spelling.isascii() else [])
            for again, more in self._turn(other)
        ]
        for spelling, likeness in turned + back:
            spellings[spelling] = max(likeness, spellings.get(spelling, 0.0))
        heard_as = [(ear.hear(spelling), likeness) for spelling, likeness in spellings.items()]
        # Both are in order of likeness.
        self.sounds = _best((heard.sound, likeness) for heard, likeness in heard_as)
        self.outlines = _best((heard.outline, likeness) for heard, likeness in heard_as)
        self._is_loose = len(heard.sound) >= MIN_LOOSE_LETTERS and heard.sound.isalpha()
        self.stems = tuple(
            sound
            for sound in islice(self.sounds, STEMS)
            if len(sound) >= MIN_STEM_LETTERS and sound.isalpha()
        )
        self._openings = {outline[:2] for outline in self.outlines}

    def likeness(self, word: str) -> float:
        """From 0 for another word to 1 for the same spelling."""
        heard = self._ear.hear(word)
        listed = self._spellings.get(heard.spelling, 0.0)
        return max(listed, self._by_ear(heard)) if self.may_match(heard.outline) else listed

    def may_match(self, outline: str) -> bool:
        """Whether any word with this outline can be like the term."""
        is_loose = self._is_loose or bool(self.stems)
        return outline in self.outlines or (is_loose and outline[:2] in self._openings)

    def _by_ear(self, heard: Heard) -> float:
        if not heard.sound.isalpha():  # numbers are the same or not
            return SAME_SOUND * self.sounds.get(heard.sound, 0.0)
        shared = max(
            Indel.normalized_similarity(heard.sound, sound) * likeness
            for sound, likeness in self.sounds.items()
        )
        if heard.sound in self.sounds:
            by_ear = SAME_SOUND * shared
        elif heard.outline in self.outlines:
            by_ear = SAME_OUTLINE * shared
        elif heard.sound.startswith(self.stems):
            return max(INFLECTED, OTHERWISE * shared)
        elif self._is_loose and shared >= MIN_SHARED:
            by_ear = OTHERWISE * shared
        else:
            return 0.0
        if not heard.spelling.isascii():
            if self.heard.spelling.isascii():
                return by_ear
            return by_ear * Indel.normalized_similarity(heard.letters, self.heard.letters)
        # People spell in more ways than the pack lists for a word, but it can read most of them.
        read = self._turn(heard.spelling)
        return max(
            [by_ear, *(self._spellings.get(word, 0.0) * likeness for word, likeness in read)]
        )


def _best(scored: Iterable[tuple[str, float]]) -> dict[str, float]:
    best: dict[str, float] = {}
    for key, score in sorted(scored, key=lambda pair: -pair[1]):
        best.setdefault(key, score)
    return best
