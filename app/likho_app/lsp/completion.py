"""The composer's candidates, as an editor's completions."""

import re

from lsprotocol import types

from likho.composer import Composer, Source
from likho.composer.context import previous_word
from likho.scripts import load_language
from likho.suggest.engine import MAX_TOKEN_LENGTH
from likho.suggest.token import Kind, read_token
from likho_app.lsp.document import Document

ACCEPT = "likho.accept"
# The longest token, and the word before it.
CONTEXT_UNITS = 4 * MAX_TOKEN_LENGTH


def _typed(before: str, strict_symbols: str) -> str:
    """The word that ends `before`, with its closing marks. Markup and code before it stay out."""
    chunk = re.split(r"[^!-~]", before)[-1]
    if len(chunk) > MAX_TOKEN_LENGTH or read_token(chunk).kind is Kind.ADDRESS:
        return ""
    inner = rf"[A-Za-z0-9{re.escape(strict_symbols)}]|(?<=[A-Za-z])'"
    found = re.search(rf"[A-Za-z0-9](?:{inner})*+[.,;?!]*\Z", chunk)
    return found[0] if found else ""


def complete(
    composer: Composer, document: Document, position: types.Position
) -> types.CompletionList:
    language = load_language(composer.settings.language)
    before, end = document.before(position, CONTEXT_UNITS)
    typed = _typed(before, language.strict_symbols)
    previous = previous_word(before.removesuffix(typed), language)
    candidates = composer.compose(typed, previous).candidates
    composer.cancel()
    span = types.Range(types.Position(end.line, end.character - document.length(typed)), end)
    items = [
        types.CompletionItem(
            label=candidate.text,
            kind=types.CompletionItemKind.Text,
            detail=candidate.mark or None,
            # Editors keep the items that match what was typed, and sort ties by `sort_text`.
            filter_text=typed,
            sort_text=f"{place:03}",
            preselect=place == 0 and candidate.source is not Source.COMPLETION,
            text_edit=types.TextEdit(span, candidate.text),
            command=types.Command("Learn", ACCEPT, arguments=[typed, previous, candidate.text]),
        )
        for place, candidate in enumerate(candidates)
    ]
    # The next letter changes the list, and does not merely narrow it.
    return types.CompletionList(is_incomplete=True, items=items)


def accept(composer: Composer, typed: str, previous: str, chosen: str) -> None:
    """Learn from a completion, as from a pick in the popup."""
    texts = [candidate.text for candidate in composer.compose(typed, previous).candidates]
    if chosen in texts:
        composer.pick(texts.index(chosen))
        composer.finish()
    composer.cancel()
