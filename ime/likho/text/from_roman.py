"""Roman text to a language, with the tokens, the candidates and the user's words of typing."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from likho.model.vocabulary import NUMBER
from likho.suggest.engine import MAX_TOKEN_LENGTH, Engine
from likho.suggest.previous import is_native, previous_word
from likho.suggest.token import Kind, Style, Token, read_token
from likho.suggest.transliterator import Reading
from likho.text.pieces import Piece, TextConverter, is_doubtful

if TYPE_CHECKING:
    from likho.suggest.judge import Judge

_TOKEN = re.compile(r"(\S+)")
# After these, the next word has another word, or none, for its context.
_BREAK = re.compile(r"[.?!;:|।۔\d]")
# Decomposed accents and scholarly letters, which keep a word Roman as the é of café does.
_ACCENTED = re.compile("[\u0300-\u036f\u1e00-\u1eff]")
_STYLE = Style()


class _Written(NamedTuple):
    text: str
    choices: Sequence[str]  # the text and its alternatives, if they were asked for
    doubtful: bool


class FromRoman(TextConverter):
    def __init__(self, engine: Engine, *, keep_english: bool) -> None:
        self._engine = engine
        self._language = engine.language
        self._judge: Judge | None = None
        if keep_english:
            from likho.suggest import judge

            self._judge = judge.Judge(engine.transliterator)

    def _stretch(self, text: str, with_alternatives: bool) -> Iterator[Piece]:
        self._engine.personal.refresh()
        parts = _TOKEN.split(text)
        if parts[0]:
            yield Piece(parts[0], parts[0])
        sources = parts[1::2]
        written = self._written(self._tokens(sources, text.isupper()), with_alternatives)
        for source, (best, choices, doubtful), space in zip(
            sources, written, parts[2::2], strict=True
        ):
            alternatives = tuple(dict.fromkeys([*choices, source]))[1:] if choices else ()
            yield Piece(source, best, alternatives, doubtful)
            if space:
                yield Piece(space, space)

    def _tokens(self, texts: Sequence[str], shouted: bool) -> list[Token]:
        tokens = [self._read(text, shouted) for text in texts]
        if self._judge:
            for place, chance in enumerate(self._judge.english_chances(texts)):
                if chance is not None and chance > 0.5:
                    tokens[place] = _as_it_is(texts[place])
        return tokens

    def _read(self, text: str, shouted: bool) -> Token:
        if len(text) > MAX_TOKEN_LENGTH or (not text.isascii() and _ACCENTED.search(text)):
            return _as_it_is(text)
        token = read_token(text)
        if "-" in token.core and token.kind is Kind.WORDS:
            token = read_token(self._language.without_hyphens(text))
        # Among small letters, capitals are an acronym. With none around, they are just the case.
        if shouted and token.kind is Kind.CAPITALS and re.search("[AEIOU]", text):
            return token._replace(kind=Kind.WORDS)
        return token

    def _written(self, tokens: Sequence[Token], with_alternatives: bool) -> Iterator[_Written]:
        before = ""
        for phrase in _phrases(tokens):
            previous = previous_word(before, self._language)
            words = [word for token in phrase if not token.stays_roman for word in token.spellings]
            first = NUMBER if phrase[0].pieces[0] else previous  # as for the ending in 1957mein
            readings = iter(self._engine.transliterator.best_path(words, first) if words else ())
            for token in phrase:
                own = [] if token.stays_roman else [next(readings) for _ in token.runs]
                written, previous = self._write(token, own, previous, with_alternatives)
                before = written.text
                yield written

    def _write(
        self, token: Token, readings: list[list[Reading]], previous: str, with_alternatives: bool
    ) -> tuple[_Written, str]:
        """Return what the token becomes, and its last word."""
        after_native = is_native(previous)
        options: list[list[str]] = []
        for run, found in enumerate(readings):
            choices = self._engine.choices(token, run, found, previous)
            options.append([choice.word for choice in choices] or [token.runs[run]])
            previous = options[-1][0]
        best = [words[0] for words in options] or list(token.runs)
        text = token.write(best, self._language, _STYLE, after_native)
        if not with_alternatives or not options:
            return _Written(text, (), False), previous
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
        return _Written(text, [text, *others], doubtful), previous


def _as_it_is(text: str) -> Token:
    return Token(text, "", "", Kind.CODE, ("",))


def _phrases(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    """Cut tokens into runs of words that are each other's context. Any other token is alone."""
    start = 0
    for end, token in enumerate(tokens, 1):
        following = tokens[end] if end < len(tokens) else None
        if (
            not following
            or token.kind is not Kind.WORDS
            or following.kind is not Kind.WORDS
            or _BREAK.search(token.pieces[-1] + token.trail + following.pieces[0])
        ):
            yield tokens[start:end]
            start = end
