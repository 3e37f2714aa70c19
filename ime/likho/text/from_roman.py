"""Roman text to a language, with the tokens, the candidates and the user's words of typing."""

import re
from collections.abc import Iterator, Sequence

from likho.suggest.engine import MAX_TOKEN_LENGTH, Engine
from likho.suggest.token import Kind, Style, Token, read_token
from likho.suggest.transliterator import Reading
from likho.text.pieces import Piece, TextConverter, is_doubtful

_SPACE = re.compile(r"(\s+)")
_SENTENCE_END = re.compile(r"[.?!|।۔]")
_STYLE = Style()


class FromRoman(TextConverter):
    def __init__(self, engine: Engine, *, keep_english: bool) -> None:
        self._engine = engine
        self._language = engine.language
        self._keep_english = keep_english

    def _stretch(self, text: str, with_alternatives: bool) -> Iterator[Piece]:
        self._engine.personal.refresh()
        parts = _SPACE.split(text)
        tokens = [self._token(part, shouted=text.isupper()) for part in parts[::2]]
        readings = self._readings(tokens)
        previous = ""
        for token, source, space in zip(tokens, parts[::2], [*parts[1::2], ""], strict=True):
            if token is None:
                piece, previous = Piece(source, source), ""
            else:
                own = [next(readings) for _ in _words_of(token)]
                piece, previous = self._piece(token, own, previous, with_alternatives)
            if source:
                yield piece
            if space:
                yield Piece(space, space)

    def _token(self, text: str, *, shouted: bool) -> Token | None:
        """Read a token, or return None for one that stays exactly as it is."""
        if not text or len(text) > MAX_TOKEN_LENGTH:
            return None
        token = read_token(text)
        # Among small letters, capitals are an acronym. With none around, they are just the case.
        if shouted and token.kind is Kind.CAPITALS and re.search("[AEIOU]", text):
            return token._replace(kind=Kind.WORDS)
        return token

    def _readings(self, tokens: Sequence[Token | None]) -> Iterator[list[Reading]]:
        """Yield each word's readings, with both of its neighbours counted."""
        sentence: list[str] = []
        for token in tokens:
            words = _words_of(token) if token else ()
            sentence += (word.lower() for word in words)
            if sentence and (not token or not words or _SENTENCE_END.search(token.trail)):
                yield from self._engine.transliterator.best_path(sentence)
                sentence = []
        if sentence:
            yield from self._engine.transliterator.best_path(sentence)

    def _piece(
        self, token: Token, readings: list[list[Reading]], previous: str, with_alternatives: bool
    ) -> tuple[Piece, str]:
        """Return the token's piece, and the native word that is now the previous one."""
        after_native = bool(previous)
        options: list[list[str]] = []
        for run, found in enumerate(readings):
            choices = self._engine.choices(token, run, found, previous)
            options.append([choice.word for choice in choices] or [token.runs[run]])
            previous = options[-1][0]
        best = [words[0] for words in options] or list(token.runs)
        text = token.write(best, self._language, _STYLE, after_native)
        if token.kind is not Kind.NUMBER and (not options or previous.isascii()):
            previous = ""
        if not with_alternatives or not options:
            return Piece(token.text, text), previous
        others = [
            token.write([*best[:run], word, *best[run + 1 :]], self._language, _STYLE)
            for run, words in enumerate(options)
            for word in words[1:]
        ]
        # The user's own word is no guess, whatever the model thought.
        doubtful = any(
            is_doubtful(found) and found[0][0] == word
            for found, word in zip(readings, best, strict=True)
        )
        alternatives = tuple(
            other for other in dict.fromkeys([*others, token.text]) if other != text
        )
        return Piece(token.text, text, alternatives, doubtful), previous


def _words_of(token: Token) -> Sequence[str]:
    return () if token.stays_roman else token.runs
