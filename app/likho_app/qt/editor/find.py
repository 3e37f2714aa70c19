"""Find in the document, in either script."""

import time
from bisect import bisect_left, insort
from collections.abc import Iterator

from PyQt6.QtCore import Qt, QTimer
from PyQt6.QtGui import QKeyEvent
from PyQt6.QtWidgets import QHBoxLayout, QWidget

from likho.errors import LikhoError
from likho_app.qt.editor.area import TextArea
from likho_app.qt.field import Span, qt_spans, selection
from likho_app.qt.session import Session
from likho_app.qt.widgets import TypingLine, button, plain_label

# A long document is searched in slices of half a frame, so that no key waits for it.
SLICE_SECONDS = 0.008
# After an edit the search starts again once the typing pauses.
PAUSE_MS = 250


class FindBar(QWidget):
    def __init__(self, area: TextArea, session: Session) -> None:
        super().__init__()
        self._area, self._session = area, session
        self._found: list[Span] = []
        self._scan: Iterator[None] = iter(())
        self._jump_from: int | None = None
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._scan_a_slice)
        self.query = TypingLine("Find", session)
        self.query.setPlaceholderText("In either script")
        self.count = plain_label()
        self.count.setMinimumWidth(self.fontMetrics().averageCharWidth() * 14)
        layout = QHBoxLayout(self)
        layout.addWidget(plain_label("Find", buddy=self.query))
        layout.addWidget(self.query, 1)
        layout.addWidget(self.count)
        layout.addWidget(button("&Previous", lambda: self.step(-1)))
        layout.addWidget(button("&Next", lambda: self.step(1)))
        layout.addWidget(button("&Close", self.leave))
        self.query.edited.connect(self._query_changed)
        area.textChanged.connect(self._text_changed)
        self.hide()

    @property
    def is_searching(self) -> bool:
        return self._timer.isActive()

    def enter(self) -> None:
        selected = self._area.textCursor().selectedText()
        self.show()
        if selected and selected.splitlines() == [selected]:
            self.query.setText(selected)
        self.query.setFocus()
        self.query.selectAll()
        self._restart(0)

    def leave(self) -> None:
        self._area.setFocus()
        self.hide()
        self._timer.stop()
        self._area.marks.show_found([])

    def step(self, direction: int) -> None:
        if self.isHidden():
            self.enter()
        cursor = self._area.textCursor()
        if self.is_searching and not self._found:
            self._jump_from = cursor.selectionEnd()
        elif direction > 0:
            self._go_to(bisect_left(self._found, (cursor.selectionEnd(), 0)))
        else:
            self._go_to(bisect_left(self._found, (cursor.selectionStart(), 0)) - 1)

    def keyPressEvent(self, event: QKeyEvent | None) -> None:
        assert event
        if event.key() == Qt.Key.Key_Escape:
            self.leave()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.step(-1 if Qt.KeyboardModifier.ShiftModifier in event.modifiers() else 1)
        else:
            super().keyPressEvent(event)

    def _query_changed(self) -> None:
        self._restart(0)
        self._jump_from = self._area.textCursor().selectionStart()

    def _text_changed(self) -> None:
        if self.isVisible():
            self._restart(PAUSE_MS)

    def _restart(self, delay_ms: int) -> None:
        self._found, self._jump_from = [], None
        self._area.marks.show_found([])
        self._scan = self._scan_paragraphs()
        self._timer.start(delay_ms)

    def _scan_paragraphs(self) -> Iterator[None]:
        """Search from the caret's paragraph all the way round, pausing after each."""
        query = self.query.typed
        if not query:
            return
        from likho.text.search import Matcher

        matcher = Matcher(query, self._session.settings.language)
        document = self._area.text
        block = document.findBlock(self._area.textCursor().selectionStart())
        for _ in range(document.blockCount()):
            text = block.text()
            for span in qt_spans(text, matcher.spans(text), block.position()):
                insort(self._found, span)
            block = block.next() if block.next().isValid() else document.begin()
            yield

    def _scan_a_slice(self) -> None:
        self._timer.start(0)
        deadline = time.perf_counter() + SLICE_SECONDS
        try:
            if not any(time.perf_counter() > deadline for _ in self._scan):
                self._timer.stop()
        except LikhoError as error:
            self._timer.stop()
            self.count.setText(str(error))
            return
        if self._jump_from is not None:
            index = bisect_left(self._found, (self._jump_from, 0))
            if index < len(self._found) or not self.is_searching:
                self._jump_from = None
                self._go_to(index)
        self._area.marks.show_found(self._found)
        self._show_count()

    def _go_to(self, index: int) -> None:
        if self._found:
            span = self._found[index % len(self._found)]
            self._area.setTextCursor(selection(self._area.text, *span))
        self._show_count()

    def _show_count(self) -> None:
        cursor = self._area.textCursor()
        selected = cursor.selectionStart(), cursor.selectionEnd()
        index, total = bisect_left(self._found, selected), len(self._found)
        if self.is_searching:
            self.count.setText("Searching…")
        elif self._found[index : index + 1] == [selected]:
            self.count.setText(f"{index + 1:,} of {total:,}")
        else:
            self.count.setText(
                f"{total:,} found" if total else "Not found" if self.query.typed else ""
            )
