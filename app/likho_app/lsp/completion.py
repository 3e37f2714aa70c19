"""The composer's candidates, as an editor's completions."""

import re
from typing import NamedTuple

from lsprotocol import types

from likho.composer import Composer
from likho.scripts import load_language
from likho.suggest.engine import MAX_TOKEN_LENGTH
from likho.suggest.token import Kind, read_token
from likho_app.lsp.document import Document

ACCEPT = "likho.accept"
# Enough for the word before, which bears on the ranking.
CONTEXT_LENGTH = 40
# That and the longest token, in any encoding.
CONTEXT_UNITS = 4 * MAX_TOKEN_LENGTH
_CLOSING_MARKS = ".,;?!"


def _typed(before: str, strict_symbols: str) -> str:
    """The word that ends `before`, with its closing marks. Markup and code before it stay out."""
    chunk = re.split(r"[^!-~]", before)[-1]
    if len(chunk) > MAX_TOKEN_LENGTH or read_token(chunk).kind is Kind.ADDRESS:
        return ""
    inner = rf"[A-Za-z0-9{re.escape(strict_symbols)}]|(?<=[A-Za-z])'"
    found = re.search(rf"[A-Za-z0-9](?>(?:{inner})*)[{_CLOSING_MARKS}]*\Z", chunk)
    return found[0] if found else ""


class _Offer(NamedTuple):
    document: Document
    start: types.Position
    typed: str
    context: str


class Completer:
    def __init__(self, composer: Composer) -> None:
        self._composer = composer
        self._last: _Offer | None = None

    def complete(self, document: Document, position: types.Position) -> types.CompletionList:
        language = load_language(self._composer.settings.language)
        before, end = document.before(position, CONTEXT_UNITS)
        typed = _typed(before, language.strict_symbols)
        context = before.removesuffix(typed)[-CONTEXT_LENGTH:]
        start = types.Position(end.line, end.character - document.length(typed))
        if typed:
            if self._last and self._last[:2] != (document, start):
                self.settle()
            self._last = _Offer(document, start, typed, context)
        candidates = self._composer.compose(typed, context).candidates
        self._composer.cancel()
        items = [
            types.CompletionItem(
                label=candidate.text,
                kind=types.CompletionItemKind.Text,
                detail=candidate.mark or None,
                # Editors keep the items that match what was typed, and sort ties by `sort_text`.
                filter_text=typed,
                sort_text=f"{place:03}",
                preselect=place == 0,
                text_edit=types.TextEdit(types.Range(start, end), candidate.text),
                command=types.Command("Learn", ACCEPT, arguments=[typed, context, candidate.text]),
            )
            for place, candidate in enumerate(candidates)
        ]
        # The next letter changes the list, and does not merely narrow it.
        return types.CompletionList(is_incomplete=True, items=items)

    def accept(self, typed: str, context: str, chosen: str) -> None:
        """Learn from a completion, as from a pick in the popup."""
        composer, self._last = self._composer, None
        texts = [candidate.text for candidate in composer.compose(typed, context).candidates]
        if chosen in texts:
            composer.pick(texts.index(chosen))
            composer.finish()
        composer.cancel()

    def settle(self) -> None:
        """Learn from the word that now stands where the last offer was made.

        Helix and Emacs never say which item was accepted.
        """
        if self._last:
            document, start, typed, context = self._last
            end = types.Position(start.line, start.character + CONTEXT_UNITS)
            pattern = load_language(self._composer.settings.language).word_pattern
            if word := pattern.match(document.text(types.Range(start, end))):
                self.accept(typed.rstrip(_CLOSING_MARKS), context, word[0])
            self._last = None
