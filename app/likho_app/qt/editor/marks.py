"""Marks drawn over the text and never saved: what Find found, and doubtful words.

Qt's cost for a key grows with the marks that it holds, so it is given only those in view.
"""

from bisect import bisect_left
from typing import NamedTuple

from PyQt6.QtCore import QObject, QPoint, QTimer
from PyQt6.QtGui import QColor, QTextCharFormat
from PyQt6.QtWidgets import QPlainTextEdit, QTextEdit

from likho_app.qt.field import Span, selection, units
from likho_app.qt.theme import MARK_COLOUR

FOUND_OPACITY = 90
# More than anyone would go through, and few enough to shift on every key.
MAX_DOUBTS = 3000


class Doubt(NamedTuple):
    """A converted word that may be wrong, and what else it could be."""

    start: int
    word: str
    others: list[str]

    @property
    def end(self) -> int:
        return self.start + units(self.word)

    def moved(self, shift: int) -> "Doubt":
        return Doubt(self.start + shift, self.word, self.others)


class Marks(QObject):
    def __init__(self, area: QPlainTextEdit) -> None:
        super().__init__(area)
        document, scroll_bar = area.document(), area.verticalScrollBar()
        assert document and scroll_bar
        self._area, self._document = area, document
        self._found: list[Span] = []
        self.doubts: list[Doubt] = []
        self._redraw = QTimer(self)
        self._redraw.setSingleShot(True)
        self._redraw.timeout.connect(self._draw)
        document.contentsChange.connect(self._follow_edit)
        scroll_bar.valueChanged.connect(lambda: self._redraw.start())
        scroll_bar.rangeChanged.connect(lambda: self._redraw.start())

    def show_found(self, spans: list[Span]) -> None:
        self._found = spans
        self._redraw.start()

    def add_doubts(self, doubts: list[Doubt]) -> None:
        self.doubts = sorted(self.doubts + doubts)[:MAX_DOUBTS]
        self._redraw.start()

    def doubt_at(self, position: int) -> Doubt | None:
        index = bisect_left(self.doubts, position, key=lambda doubt: doubt.end)
        return next((d for d in self.doubts[index : index + 1] if d.start <= position), None)

    def _follow_edit(self, start: int, removed: int, added: int) -> None:
        if not self.doubts:
            return
        first = bisect_left(self.doubts, start + 1, key=lambda doubt: doubt.end)
        last = bisect_left(self.doubts, start + removed, key=lambda doubt: doubt.start)
        shift = added - removed
        # Qt reports a whole paragraph as replaced when a word is typed into it, so a word that
        # still stands, in its place or moved along, keeps its mark.
        kept = {
            moved.start: moved
            for doubt in self.doubts[first:last]
            for moved in (doubt, doubt.moved(shift))
            if self._stands(moved)
        }
        after = (
            [doubt.moved(shift) for doubt in self.doubts[last:]] if shift else self.doubts[last:]
        )
        self.doubts[first:] = sorted(kept.values()) + after
        self._redraw.start()

    def _stands(self, doubt: Doubt) -> bool:
        if doubt.start < 0 or doubt.end >= self._document.characterCount():
            return False
        return selection(self._document, doubt.start, doubt.end).selectedText() == doubt.word

    def _draw(self) -> None:
        if not (self._found or self.doubts or self._area.extraSelections()):
            return
        top = self._area.cursorForPosition(QPoint(0, 0))
        top.movePosition(top.MoveOperation.StartOfLine)
        bottom = self._area.cursorForPosition(self._area.rect().bottomRight())
        bottom.movePosition(bottom.MoveOperation.EndOfLine)
        edges = [(top.position(),), (bottom.position() + 1,)]
        found, doubtful = QTextCharFormat(), QTextCharFormat()
        tint = QColor(MARK_COLOUR)
        tint.setAlpha(FOUND_OPACITY)
        found.setBackground(tint)
        doubtful.setUnderlineStyle(QTextCharFormat.UnderlineStyle.WaveUnderline)
        doubtful.setUnderlineColor(MARK_COLOUR)
        marks = [
            self._mark(span, found)
            for span in self._found[slice(*(bisect_left(self._found, edge) for edge in edges))]
        ] + [
            self._mark((doubt.start, doubt.end), doubtful)
            for doubt in self.doubts[slice(*(bisect_left(self.doubts, edge) for edge in edges))]
        ]
        self._area.setExtraSelections(marks)

    def _mark(self, span: Span, look: QTextCharFormat) -> QTextEdit.ExtraSelection:
        mark = QTextEdit.ExtraSelection()
        mark.cursor, mark.format = selection(self._document, *span), look
        return mark
