"""What Likho changes in pygls: how documents are kept, and that a bad request gets an answer."""

from typing import Any

from lsprotocol import types
from pygls.exceptions import (
    JsonRpcException,
    JsonRpcInvalidParams,
    JsonRpcInvalidRequest,
    JsonRpcParseError,
)
from pygls.protocol import LanguageServerProtocol, lsp_method

from likho_app.lsp.document import Document

_IGNORED = {"jsonrpc": "2.0", "method": "$/ignored", "params": None}


class _RefusedError(Exception):
    """A message that pygls could not read. `request` is its id, if it has one."""

    def __init__(self, request: object, error: JsonRpcException) -> None:
        self.request = request
        self.error = error


class Protocol(LanguageServerProtocol):
    def __init__(self, *arguments: Any) -> None:
        self._documents: dict[str, Document] = {}
        super().__init__(*arguments)

    @property
    def is_shut_down(self) -> bool:
        return self._shutdown

    def document(self, uri: str) -> Document:
        if uri not in self._documents:
            raise JsonRpcInvalidParams("the document is not open")
        return self._documents[uri]

    def structure_message(self, data: dict[str, Any]) -> Any:
        if "jsonrpc" not in data and not {"id", "method"} <= data.keys():
            return data  # a part of a message
        if data.get("jsonrpc") != self.VERSION or data.keys().isdisjoint(
            {"method", "result", "error"}
        ):
            raise _RefusedError(data.get("id"), JsonRpcInvalidRequest())
        if "method" in data and self.get_message_type(str(data["method"])) is None:
            data.setdefault("params", None)  # or pygls would not get as far as "no such method"
        try:
            return super().structure_message(data)
        except JsonRpcException as error:
            if not {"id", "method"} <= data.keys():  # only a request may be answered
                return super().structure_message(_IGNORED)
            raise _RefusedError(data["id"], JsonRpcInvalidParams()) from error

    def refuse(self, failure: Exception, _: object) -> None:
        """Answer a message that could not be read."""
        if isinstance(failure, _RefusedError):
            request, error = failure.request, failure.error
        elif isinstance(failure, ValueError | RecursionError):
            request, error = None, JsonRpcParseError()
        else:
            request, error = None, JsonRpcInvalidRequest()
        cause = {"code": error.code, "message": error.message}
        self._send_data({"jsonrpc": self.VERSION, "id": request, "error": cause})

    def _send_response(
        self, msg_id: int | str, result: Any = None, error: types.ResponseError | None = None
    ) -> None:
        """Editors log errors, and only Likho's own messages are sure to quote no typed text."""
        if error and error.data:  # pygls made it from an exception, and added the traceback
            kind, _, cause = error.message.partition(": ")
            error = types.ResponseError(error.code, cause if kind.startswith("likho.") else kind)
        super()._send_response(msg_id, result, error)

    @lsp_method(types.TEXT_DOCUMENT_DID_OPEN)
    def lsp_text_document__did_open(self, params: types.DidOpenTextDocumentParams) -> None:
        self._open(params.text_document.uri, params.text_document.text)

    @lsp_method(types.TEXT_DOCUMENT_DID_CHANGE)
    def lsp_text_document__did_change(self, params: types.DidChangeTextDocumentParams) -> None:
        uri = params.text_document.uri
        for change in params.content_changes:
            if isinstance(change, types.TextDocumentContentChangePartial):
                self.document(uri).replace(change.range, change.text)
            else:
                self._open(uri, change.text)

    @lsp_method(types.TEXT_DOCUMENT_DID_CLOSE)
    def lsp_text_document__did_close(self, params: types.DidCloseTextDocumentParams) -> None:
        self._documents.pop(params.text_document.uri, None)

    def _open(self, uri: str, text: str) -> None:
        encoding = self.workspace.position_encoding or types.PositionEncodingKind.Utf16
        self._documents[uri] = Document(text, encoding)
