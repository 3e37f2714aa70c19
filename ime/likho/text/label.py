"""Label each word of mixed text with its language."""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from re import finditer
from typing import TypedDict

from likho.suggest.judge import Judge
from likho.suggest.transliterator import load_transliterator

ENGLISH, OTHER = "en", "other"
# A longer line is judged in parts, so that memory does not grow with it.
TOKENS_AT_ONCE = 2000


class Labelled(TypedDict):
    text: str
    label: str


@cache
def _judge(code: str) -> Judge:
    return Judge(load_transliterator(code))


def labelled(text: str, code: str) -> Iterator[Labelled]:
    """Yield what `label` returns."""
    judge = _judge(code)
    for line in text.split("\n"):
        found = (token[0] for token in finditer(r"\S+", line))
        while tokens := list(islice(found, TOKENS_AT_ONCE)):
            for token, chance in zip(tokens, judge.english_chances(tokens), strict=True):
                name = OTHER if chance is None else ENGLISH if chance > 0.5 else code
                yield {"text": token, "label": name}


def label(text: str, code: str) -> list[Labelled]:
    """Return each word as typed, up to white space, with its label: `code`, "en" or "other".

    "other" is for numbers, symbols, addresses and other scripts. Each line is judged by itself.
    """
    return list(labelled(text, code))
