"""A language to the Roman spelling that a person would write."""

from functools import lru_cache

from likho.scripts.letters import letter_map
from likho.suggest.transliterator import Reading, Transliterator
from likho.text.detection import ROMAN
from likho.text.from_native import FromNative, Marks
from likho.text.pieces import REMEMBERED_WORDS, TextConverter


def to_roman(transliterator: Transliterator) -> TextConverter:
    source = transliterator.language

    @lru_cache(REMEMBERED_WORDS)
    def spellings(word: str) -> list[Reading]:
        # The model reads no very long word, and no letter that its pairs lacked.
        return transliterator.to_roman(word) or [(_plainly(source.letter_map.read(word)), 0.0)]

    return FromNative(source, lambda words, _: list(map(spellings, words)), Marks(source, None))


def _plainly(common: str) -> str:
    return letter_map(ROMAN).write(common)
