"""Text in a language to Roman or to another language: what changes besides the words."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import islice

from likho.scripts import Language
from likho.suggest.previous import previous_word
from likho.suggest.token import Kind, read_token
from likho.suggest.transliterator import Reading
from likho.text.pieces import REMEMBERED_WORDS, Piece, TextConverter, is_doubtful

# Takes the consecutive, normalised words of a sentence, and what is before them, and gives their
# readings.
Reader = Callable[[Sequence[str], str], Sequence[Sequence[Reading]]]

_ASCII_DIGITS = "0123456789"
# Text in every Brahmic script may use these two, whatever its usual full stop.
_DANDAS = "।॥"
_ASCII_LETTER = re.compile("[A-Za-z]")
# The mark that ends a clause, perhaps after a bracket, a quote, markup or a number.
_ENDING = re.compile(r"""[\s\d)\]"'’”*_]*([,?;]|\.(?![.\w])(?<!\.\.))(?!\d|[()-])""")


class Marks:
    """Rewrites the digits and punctuation of one language as another has them, or as ASCII."""

    def __init__(self, source: Language, target: Language | None) -> None:
        own = {mark: plain for plain, mark in source.punctuation.items()}
        wanted = target.punctuation if target else {}
        stop = wanted.get(".", ".")
        table = {mark: wanted.get(plain, plain) for mark, plain in own.items()}
        if stop not in _DANDAS:
            table |= dict.fromkeys(_DANDAS, stop)
        if not target or target.digits != source.digits:
            table |= dict(zip(source.digits, _ASCII_DIGITS, strict=True))
        self._anywhere = str.maketrans(table)
        # Where the source has a mark of its own, the ASCII one means something else.
        self._after_word = {
            plain: mark for plain, mark in wanted.items() if plain not in source.punctuation
        }
        linkers = target.linkers if target else {}
        self.linkers = {f"-{source.letter_map.write(word)}-": own for word, own in linkers.items()}
        self._shortened = {*source.abbreviations.values(), *source.letter_names.values()}

    def rewrite(self, between: str, word_before: str) -> str:
        """Rewrite the text that follows a word, up to the next word."""
        for linker, own in self.linkers.items():
            between = between.replace(linker, own)
        if word_before and (found := _ENDING.match(between)):
            mark = found[1]
            if mark != "." or word_before not in self._shortened:
                mark = self._after_word.get(mark, mark)
            between = between[: found.start(1)] + mark + between[found.end(1) :]
        return between.translate(self._anywhere)


def word_for_word(spell: Callable[[str], str]) -> Reader:
    """A reader that gives each word one reading, whatever its neighbours."""
    remembered = lru_cache(REMEMBERED_WORDS)(spell)
    return lambda words, _: [[(remembered(word), 0.0)] for word in words]


class FromNative(TextConverter):
    def __init__(self, source: Language, read: Reader, marks: Marks | None) -> None:
        self._source = source
        self._read = read
        self._marks = marks
        # A linking word stays with its hyphens, among the marks between two words.
        linking = "".join(
            f"(?!(?<=-){re.escape(linker[1:])})" for linker in (marks.linkers if marks else ())
        )
        self._word = re.compile(f"({linking}{source.word_pattern.pattern})")

    def _stretch(self, text: str, with_alternatives: bool) -> Iterator[Piece]:
        start = 0
        if _ASCII_LETTER.search(text):
            for token in re.finditer(r"\S+", text):
                if _ASCII_LETTER.search(token[0]) and read_token(token[0]).kind is Kind.ADDRESS:
                    yield from self._prose(text[start : token.start()], with_alternatives)
                    yield Piece(token[0], token[0])
                    start = token.end()
        yield from self._prose(text[start:], with_alternatives)

    def _prose(self, text: str, with_alternatives: bool) -> Iterator[Piece]:
        parts = self._word.split(text)
        words = [self._source.normalise(word) for word in parts[1::2]]
        if parts[0]:
            yield self._between(parts[0], "")
        readings = self._by_sentence(words, parts[::2])
        for source, word, after in zip(parts[1::2], words, parts[2::2], strict=True):
            found = next(readings)
            if with_alternatives:
                others = tuple(text for text, _ in islice(found, 1, None))
                yield Piece(source, found[0][0], others, is_doubtful(found))
            else:
                yield Piece(source, found[0][0])
            if after:
                yield self._between(after, word)

    def _by_sentence(self, words: list[str], gaps: list[str]) -> Iterator[Sequence[Reading]]:
        start = 0
        for end, between in enumerate(gaps[1:], 1):
            if end == len(words) or not (between.isspace() or between == "-"):
                yield from self._read(words[start:end], previous_word(gaps[start], self._source))
                start = end

    def _between(self, text: str, word_before: str) -> Piece:
        if text == " " or not self._marks:
            return Piece(text, text)
        return Piece(text, self._marks.rewrite(text, word_before))
