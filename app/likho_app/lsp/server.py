"""The server: which request goes where, and the language that this editor is typing."""

import gc
import logging
from string import ascii_letters
from threading import Event
from typing import Any, BinaryIO

from lsprotocol import types
from pygls.capabilities import get_capability
from pygls.exceptions import FeatureRequestError, JsonRpcInvalidParams
from pygls.io_ import StdoutWriter, run
from pygls.lsp.server import LanguageServer

import likho
from likho.composer import Composer
from likho.errors import LikhoError
from likho.scripts import load_language
from likho.user.notices import Report
from likho.user.settings import SettingsFile
from likho_app.lsp import actions, completion
from likho_app.lsp.protocol import Protocol

SWITCH = "likho.switchLanguage"


class _EditorSettings(SettingsFile):
    """The user's settings, but with a language of this editor's own once it has chosen one."""

    def __init__(self, report: Report) -> None:
        self.language = ""
        super().__init__(report)

    def refresh(self) -> bool:
        before = self.current
        super().refresh()
        if self.language:
            self.current = self.current._replace(language=self.language)
        return self.current != before


class _Writer(StdoutWriter):
    def close(self) -> None:
        """Standard output is not the server's to close."""


class Server(LanguageServer):
    protocol: Protocol

    def __init__(self, code: str | None, sink: BinaryIO) -> None:
        super().__init__("likho", likho.__version__, protocol_cls=Protocol)
        self.protocol.set_writer(_Writer(sink))
        self.settings = _EditorSettings(self.warn)
        self.settings.language = load_language(code).code if code else ""
        self.composer = Composer(self.settings, report=self.warn)
        self.completer = completion.Completer(self.composer)
        # Some editors ask by themselves only after these characters.
        triggers = types.CompletionOptions(trigger_characters=list(ascii_letters))
        kinds = types.CodeActionOptions([actions.KIND], resolve_provider=True)
        self.feature(types.INITIALIZED)(_warm_up)
        self.feature(types.TEXT_DOCUMENT_COMPLETION, triggers)(_complete)
        self.feature(types.TEXT_DOCUMENT_CODE_ACTION, kinds)(_offer_actions)
        self.feature(types.CODE_ACTION_RESOLVE)(_resolve_action)
        self.feature(types.SHUTDOWN)(_settle)
        self.feature(types.TEXT_DOCUMENT_DID_SAVE)(_settle)
        self.command(completion.ACCEPT)(_accept)
        self.command(SWITCH)(_switch)

    @property
    def code(self) -> str:
        self.settings.refresh()
        return self.settings.current.language

    def warn(self, notice: str) -> None:
        self.window_show_message(types.ShowMessageParams(types.MessageType.Warning, notice))

    def report_server_error(self, error: Exception, source: object) -> None:
        """An error's own words might quote the user's text, so only its kind is told."""
        if source is not FeatureRequestError:  # which has had its answer
            self.warn(f"Likho could not follow a message: {type(error).__name__}")


def _warm_up(ls: Server, _: types.InitializedParams) -> None:
    """Load the pack before the first key, and spare the collector from walking it ever after."""
    ls.composer.compose(load_language(ls.code).sample[0])
    ls.composer.cancel()
    gc.freeze()


def _complete(ls: Server, params: types.CompletionParams) -> types.CompletionList:
    ls.settings.refresh()
    document = ls.protocol.document(params.text_document.uri)
    return ls.completer.complete(document, params.position)


def _accept(ls: Server, typed: str, context: str, chosen: str) -> None:
    ls.completer.accept(typed, context, chosen)


def _settle(ls: Server, _: object) -> None:
    ls.completer.settle()


def _offer_actions(ls: Server, params: types.CodeActionParams) -> list[types.CodeAction]:
    wanted = params.context.only
    if wanted and not any(actions.KIND.startswith(kind) for kind in wanted):
        return []
    field = "text_document.code_action.resolve_support.properties"
    can_wait = "edit" in (get_capability(ls.client_capabilities, field) or ())
    uri = params.text_document.uri
    return actions.offer(ls.protocol.document(uri), uri, params.range, ls.code, can_wait=can_wait)


def _resolve_action(ls: Server, action: types.CodeAction) -> types.CodeAction:
    return actions.resolve(ls.protocol.document(actions.job_of(action).uri), action)


def _switch(ls: Server, *codes: Any) -> str | None:
    """Switch to the language that is named or, if none is, ask which."""
    if not codes:
        names = {load_language(code).name: code for code in ls.settings.current.menu}
        choices = [types.MessageActionItem(name) for name in names]
        question = types.ShowMessageRequestParams(types.MessageType.Info, "Type in", choices)

        def follow(choice: types.MessageActionItem | None) -> None:
            if choice:
                _switch(ls, names[choice.title])

        ls.window_show_message_request(question, follow)
        return None
    try:
        language = load_language(str(codes[0]))
    except LikhoError as error:
        raise JsonRpcInvalidParams(str(error)) from None
    ls.completer.settle()
    ls.settings.language = language.code
    ls.window_show_message(
        types.ShowMessageParams(types.MessageType.Info, f"Likho: {language.name}")
    )
    return language.code


def serve(code: str | None, source: BinaryIO, sink: BinaryIO) -> int:
    """Answer until the editor leaves. Return the exit status that the protocol asks for."""
    logging.disable()  # pygls logs whole messages, and so the user's text
    server = Server(code, sink)
    try:
        # `start_io` would hand every read to another thread, and wait for it at the end.
        run(Event(), source, server.protocol, error_handler=server.protocol.refuse)
    except SystemExit:
        pass
    finally:
        server.composer.close()
    return 0 if server.protocol.is_shut_down else 1
