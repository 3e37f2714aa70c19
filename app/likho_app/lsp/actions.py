"""The code actions, which convert a selection."""

import re
from typing import NamedTuple

from lsprotocol import types
from pygls.exceptions import JsonRpcInvalidParams

from likho.scripts import load_language
from likho.text.convert import ROMAN, convert
from likho_app.lsp.document import Document

KIND = types.CodeActionKind.RefactorRewrite
# Editors ask for actions whenever the selection changes. A longer one is converted only once its
# action is chosen, if the editor can wait for that.
AT_ONCE_LENGTH = 500
# The server answers nothing else meanwhile, and this much takes some seconds.
MAX_LENGTH = 1_000_000


class _Job(NamedTuple):
    uri: str
    span: tuple[int, int, int, int]
    source: str
    target: str
    english: str


def offer(
    document: Document, uri: str, span: types.Range, code: str, *, can_wait: bool
) -> list[types.CodeAction]:
    text, language = document.text(span), load_language(code)
    ways = {}
    if re.search("[A-Za-z]", text):
        ways[f"Convert to {language.name}"] = ROMAN, code, "native"
        ways[f"Convert to {language.name}, keeping English words"] = ROMAN, code, "keep"
    if language.word_pattern.search(text):
        ways["Convert to Roman letters"] = code, ROMAN, "native"
    corners = span.start.line, span.start.character, span.end.line, span.end.character
    actions = [
        types.CodeAction(title, KIND, data=list(_Job(uri, corners, *way)))
        for title, way in ways.items()
    ]
    if len(text) > MAX_LENGTH:
        reason = f"Select at most {MAX_LENGTH:,} characters, or use `likho convert`"
        for action in actions:
            action.disabled = types.CodeActionDisabled(reason)
    elif len(text) <= AT_ONCE_LENGTH or not can_wait:
        actions = [resolve(document, action) for action in actions]
    return actions


def job_of(action: types.CodeAction) -> _Job:
    try:
        return _Job(*action.data or ())
    except TypeError:
        raise JsonRpcInvalidParams("the action is not one of Likho's") from None


def resolve(document: Document, action: types.CodeAction) -> types.CodeAction:
    """Give an action its edit."""
    if action.edit or action.disabled:
        return action
    job = job_of(action)
    span = types.Range(types.Position(*job.span[:2]), types.Position(*job.span[2:]))
    text = convert(document.text(span), job.source, job.target, english=job.english)
    action.edit = types.WorkspaceEdit(changes={job.uri: [types.TextEdit(span, text)]})
    return action
