"""The conversions that use no model: ISO 15919, and the letter map."""

import re
from collections.abc import Iterator
from functools import lru_cache

from likho.scripts import Language, map_letters
from likho.scripts.iso import Iso
from likho.suggest.token import Kind, read_token
from likho.text.from_native import FromNative, word_for_word
from likho.text.pieces import REMEMBERED_WORDS, Piece, TextConverter

# Latin letters with their marks and joiners; a colon counts only inside a word.
_ISO_LETTERS = r"A-Za-z\u00c0-\u00d6\u00d8-\u00f6\u00f8-\u024f\u02bc\u0300-\u036f\u1e00-\u1eff"
_ISO_WORD = re.compile(rf"[{_ISO_LETTERS}](?:[:\u200c\u200d]*+[{_ISO_LETTERS}]++)*")


def to_iso(source: Language) -> TextConverter:
    return FromNative(source, word_for_word(Iso(source).write), None)


def letter_for_letter(source: Language, target: Language) -> TextConverter:
    return FromNative(source, word_for_word(lambda word: map_letters(word, source, target)), None)


def from_iso(target: Language) -> TextConverter:
    return _FromIso(Iso(target))


class _FromIso(TextConverter):
    def __init__(self, iso: Iso) -> None:
        self._read = lru_cache(REMEMBERED_WORDS)(iso.read)

    def _stretch(self, text: str, with_alternatives: bool) -> Iterator[Piece]:
        for part in re.findall(r"\s+|\S+", text):
            if read_token(part).kind is Kind.ADDRESS:
                yield Piece(part, part)
            else:
                yield Piece(part, _ISO_WORD.sub(lambda word: self._read(word[0]), part))
