"""A language to the Roman spelling that a person would write."""

from functools import lru_cache

from likho.scripts import Language
from likho.suggest.transliterator import Reading, load_transliterator
from likho.text.from_native import FromNative, Marks
from likho.text.pieces import REMEMBERED_WORDS, TextConverter


def to_roman(source: Language) -> TextConverter:
    transliterator = load_transliterator(source.code)

    @lru_cache(REMEMBERED_WORDS)
    def spellings(word: str) -> list[Reading]:
        return transliterator.to_roman(word)

    return FromNative(source, lambda words: list(map(spellings, words)), Marks(source, None))
