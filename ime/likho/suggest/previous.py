"""What the text before a token tells the model."""

from likho.model.vocabulary import NUMBER, SENTENCE_START
from likho.scripts import Language

_CLOSING_MARKS = "\"'’”)]"


def previous_word(before: str, language: Language) -> str:
    """The native word that ends `before`, or NUMBER or SENTENCE_START; "" for anything else."""
    chunk = before.rstrip(" ").rpartition(" ")[2]
    stops = (language.punctuation.get(mark, mark) for mark in ".?!\n\t")
    if not chunk or chunk.rstrip(_CLOSING_MARKS).endswith(tuple(stops)):
        return SENTENCE_START
    if chunk[-1].isdecimal():
        return NUMBER
    words = language.words(chunk)
    return language.normalise(words[-1]) if words and chunk.endswith(words[-1]) else ""


def is_native(previous: str) -> bool:
    """Whether the previous word is a word at all."""
    return not previous.isascii()
