"""See and change everything that Likho has learned or been given."""

from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from PyQt6.QtCore import Qt, QTimer, pyqtSignal
from PyQt6.QtGui import QFontMetrics, QHideEvent, QKeySequence, QShortcut, QShowEvent
from PyQt6.QtWidgets import (
    QDialog,
    QFileDialog,
    QGridLayout,
    QHBoxLayout,
    QHeaderView,
    QTableView,
    QVBoxLayout,
)

from likho.user.dictionary import Dictionary
from likho.user.entry import Entry, checked
from likho_app.qt.dictionary.entry_dialog import EntryDialog
from likho_app.qt.dictionary.table import EntryTable
from likho_app.qt.fonts import font_for
from likho_app.qt.session import Session
from likho_app.qt.waiting import wait_for
from likho_app.qt.widgets import (
    LINE_POINTS,
    Button,
    NoticeBar,
    TypingLine,
    ask,
    button,
    mistakes_told,
    plain_label,
)

# How often the open window asks whether a word was learned elsewhere; asking costs microseconds.
POLL_MS = 500
_Result = TypeVar("_Result")


class _Change(NamedTuple):
    added: list[Entry]
    removed: list[Entry]


class DictionaryWindow(QDialog):
    _reported = pyqtSignal(str)

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._all: list[Entry] = []
        self._changes: list[_Change] = []
        self.setWindowTitle("Dictionary - Likho")
        self.resize(760, 460)
        self.notice = NoticeBar()
        self._reported.connect(self.notice.tell)
        # A connection of its own, to which this process's typing is one more writer to notice.
        self._watch = Dictionary(report=self._reported.emit)
        self._poll = QTimer(self)
        self._poll.timeout.connect(self._follow)
        self.search = TypingLine("Search", session)
        self.search.setClearButtonEnabled(True)
        self.search.edited.connect(self._filter)
        self.model = EntryTable()
        self.table = self._make_table()
        self.count = plain_label(wrap=True)
        self.edit_button = button("&Edit…", self.edit)
        self.delete_button = button("&Delete", self.delete)
        self.undo_button = button("&Undo", self.undo)
        self._lay_out()
        QShortcut(QKeySequence.StandardKey.Undo, self, self.undo)
        QShortcut(QKeySequence.StandardKey.Find, self, self.search.setFocus)
        delete = QShortcut(QKeySequence.StandardKey.Delete, self.table, self.delete)
        delete.setContext(Qt.ShortcutContext.WidgetShortcut)

    def add(self) -> None:
        blank = Entry(self._session.settings.language, "", "")
        EntryDialog(self, self._session, blank, lambda new: self._store(new, None)).open()

    def edit(self) -> None:
        for old in self._selected()[:1]:
            EntryDialog(self, self._session, old, partial(self._store, old=old)).open()

    def delete(self) -> None:
        doomed, row = self._selected(), self.table.currentIndex().row()
        if doomed:
            self._remove(lambda dictionary: dictionary.remove(doomed))
            self.table.selectRow(min(row, self.model.rowCount() - 1))

    def erase_all(self) -> None:
        question = "Erase every word that you added or that Likho learned, in all languages?"
        if ask(self, question, Button.Yes | Button.Cancel, Button.Cancel) == Button.Yes:
            self._remove(Dictionary.erase)

    def undo(self) -> None:
        if not self._changes:
            return
        change = self._changes[-1]

        def revert(dictionary: Dictionary) -> None:
            dictionary.remove(change.added)
            dictionary.add_checked(change.removed)

        with mistakes_told(self.notice.tell):
            self._run("Undoing…", revert)
            self._changes.pop()
        self._reload()

    def import_from(self, path: Path) -> None:
        from likho.user.importing import import_file

        with mistakes_told(self.notice.tell):
            report = self._run("Importing…", lambda words: import_file(words, path))
            self.notice.tell(report.summary())
        self._reload()

    def export_to(self, path: Path) -> None:
        from likho.user.exporting import export_file

        with mistakes_told(self.notice.tell):
            self._run("Exporting…", lambda dictionary: export_file(dictionary, path))
            self.notice.tell(f"Exported to {path}")

    def showEvent(self, event: QShowEvent | None) -> None:
        super().showEvent(event)
        self._poll.start(POLL_MS)
        self._reload()

    def hideEvent(self, event: QHideEvent | None) -> None:
        self._poll.stop()
        if event and not event.spontaneous():  # closed, so what was erased leaves memory too
            self._changes.clear()
            self._watch.close()

    def _make_table(self) -> QTableView:
        table = QTableView()
        table.setAccessibleName("Words")
        table.setModel(self.model)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setTabKeyNavigation(False)
        table.setAlternatingRowColors(True)
        table.setShowGrid(False)
        table.setWordWrap(False)
        table.activated.connect(self.edit)
        rows, columns = table.verticalHeader(), table.horizontalHeader()
        selection = table.selectionModel()
        assert rows is not None and columns is not None and selection
        selection.selectionChanged.connect(self._enable_buttons)
        table.setFont(
            font_for(self._session.language, LINE_POINTS, self._session.settings.languages)
        )
        rows.hide()
        rows.setDefaultSectionSize(QFontMetrics(table.font()).height() + LINE_POINTS // 2)
        columns.setFont(self.font())
        columns.setHighlightSections(False)
        columns.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        columns.setDefaultSectionSize(self.fontMetrics().averageCharWidth() * 16)
        columns.setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        return table

    def _lay_out(self) -> None:
        top = QHBoxLayout()
        top.addWidget(plain_label("&Search", buddy=self.search))
        top.addWidget(self.search)
        side = QVBoxLayout()
        layout = QGridLayout(self)
        layout.addWidget(self.notice, 0, 0, 1, 2)
        layout.addLayout(top, 1, 0)
        layout.addWidget(self.table, 2, 0)
        layout.addLayout(side, 2, 1)
        layout.addWidget(self.count, 3, 0)
        side.addWidget(button("&Add…", self.add))
        for widget in (self.edit_button, self.delete_button, self.undo_button):
            side.addWidget(widget)
        side.addStretch()
        side.addWidget(button("&Import…", self._choose_import))
        side.addWidget(button("E&xport…", self._choose_export))
        side.addWidget(button("Erase a&ll…", self.erase_all))
        layout.addWidget(button("&Close", self.close), 3, 1)
        self.search.setFocus()

    def _choose_import(self) -> None:
        title = "Import a word list, or a text that you wrote"
        if name := QFileDialog.getOpenFileName(self, title)[0]:
            self.import_from(Path(name))

    def _choose_export(self) -> None:
        if name := QFileDialog.getSaveFileName(self, "Export", "likho-words.csv", "CSV (*.csv)")[0]:
            self.export_to(Path(name))

    def _run(self, text: str, job: Callable[[Dictionary], _Result]) -> _Result:
        def with_own_connection() -> _Result:
            with closing(Dictionary(report=self._reported.emit)) as dictionary:
                return job(dictionary)

        self._poll.stop()
        try:
            return wait_for(self, text, with_own_connection)
        finally:
            self._poll.start(POLL_MS)

    def _store(self, new: Entry, old: Entry | None) -> None:
        new = checked(new)
        if old:
            self._watch.replace(old, new)
        else:
            self._watch.add_first(new)
        displaced = [entry for entry in self._all if entry == old or entry[:3] == new[:3]]
        self._changes.append(_Change([new], displaced))
        self._reload()
        self._select(new)

    def _remove(self, job: Callable[[Dictionary], list[Entry]]) -> None:
        with mistakes_told(self.notice.tell):
            self._changes.append(_Change([], self._run("Deleting…", job)))
        self._reload()

    def _selected(self) -> list[Entry]:
        selection = self.table.selectionModel()
        assert selection
        spans = selection.selection()
        bounds = [(spans[index].top(), spans[index].bottom()) for index in range(len(spans))]
        return [entry for top, last in bounds for entry in self.model.entries[top : last + 1]]

    def _select(self, wanted: Entry) -> None:
        for row, entry in enumerate(self.model.entries):
            if entry[:3] == wanted[:3]:
                self.table.selectRow(row)
                return

    def _follow(self) -> None:
        with mistakes_told(self.notice.tell):
            if self._watch.refresh():
                selected = self._selected()
                self._reload()
                for entry in selected[:1]:
                    self._select(entry)

    def _reload(self) -> None:
        with mistakes_told(self.notice.tell):
            self._watch.refresh()
            self._all = self._watch.entries()
        self._filter()

    def _filter(self) -> None:
        """While a word is being typed, both its Roman letters and its reading are looked for."""
        native, view = self.search.typed, self.search.attachment.composer.view
        roman = (self.search.text() + view.roman).strip().lower()
        self.model.show(
            [entry for entry in self._all if native in entry.word or roman in entry.roman.lower()]
        )
        if self._all:
            self.count.setText(f"{len(self.model.entries):,} of {len(self._all):,} shown")
        else:
            self.count.setText("Nothing yet. Words that you pick or add appear here.")
        self._enable_buttons()

    def _enable_buttons(self) -> None:
        selected = len(self._selected())
        self.edit_button.setEnabled(selected == 1)
        self.delete_button.setEnabled(selected > 0)
        self.undo_button.setEnabled(bool(self._changes))
