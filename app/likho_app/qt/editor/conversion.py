"""Convert part of a document in place, as one step of undo."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from PyQt6.QtGui import QTextCursor, QTextDocument

from likho.text.convert import TextConverter
from likho.text.markup import READERS, format_of
from likho_app.qt.editor.marks import Doubt
from likho_app.qt.field import Span, qt_spans, selection, units


class Edit(NamedTuple):
    span: Span
    text: str


def prose(document: QTextDocument, name: str, within: Span) -> Iterator[tuple[Span, str]]:
    """Yield what is to be converted: no line end, and no markup if the file's name implies any."""
    reader_kind = READERS.get(format_of(name))
    reader = reader_kind() if reader_kind else None
    # A reader must see every line, to know whether a later one is inside a tag or a code block.
    block = document.begin() if reader else document.findBlock(within[0])
    while block.isValid() and block.position() < within[1]:
        line = block.text() + "\n"
        edges = [edge for span in reader.markup(line) for edge in span] if reader else []
        edges = [min(edge, len(line) - 1) for edge in (0, *edges, len(line))]
        spans = zip(edges[::2], edges[1::2], strict=True)
        for start, end in qt_spans(line, spans, block.position()):
            span = max(start, within[0]), min(end, within[1])
            if span[0] < span[1]:
                yield span, selection(document, *span).selectedText()
        block = block.next()


def plan(
    parts: Iterator[tuple[Span, str]], converter: TextConverter, reached: Callable[[int], None]
) -> tuple[list[Edit], list[Doubt]]:
    """Convert without touching the document. A doubt's place is the one after all the edits."""
    edits: list[Edit] = []
    doubts: list[Doubt] = []
    growth = 0
    for (start, end), old in parts:
        pieces, read, written = [], start, start + growth
        for piece in converter.pieces(old):
            others = [other for other in piece.alternatives if other != piece.text]
            if piece.doubtful and others:
                doubts.append(Doubt(written, piece.text, others))
            pieces.append(piece.text)
            read, written = read + len(piece.source), written + units(piece.text)
            reached(read)
        if (new := "".join(pieces)) != old:
            edits.append(Edit((start, end), new))
        growth = written - end
    return edits, doubts


def apply(document: QTextDocument, edits: list[Edit]) -> None:
    step = QTextCursor(document)
    step.beginEditBlock()
    for span, text in reversed(edits):
        selection(document, *span).insertText(text)
    step.endEditBlock()
