"""Find in folder: every text file below a folder, in either script."""

import os
from html import escape
from pathlib import Path

from PyQt6.QtCore import QSize, Qt, pyqtSignal
from PyQt6.QtGui import QPalette
from PyQt6.QtWidgets import (
    QDialog,
    QFileDialog,
    QGridLayout,
    QLabel,
    QListWidget,
    QListWidgetItem,
    QWidget,
)

from likho.text.search import Hit, search
from likho_app.qt.fonts import font_for
from likho_app.qt.session import Session
from likho_app.qt.waiting import progress
from likho_app.qt.widgets import (
    LINE_POINTS,
    RomanLine,
    TypingLine,
    bring_forward,
    button,
    mistakes_told,
    plain_label,
)

# Characters of a long line that are shown before its first match, and in all.
LEAD, EXCERPT = 30, 200
ROW_MARGIN = 5


def excerpt(hit: Hit) -> str:
    """Rich text in which the matches are bold and all of the file's own text is escaped."""
    done = max(0, hit.spans[0][0] - LEAD) if hit.spans else 0
    done = hit.text.rfind(" ", max(0, done - LEAD), done) + 1 or (done if done > LEAD else 0)
    last, parts = done + EXCERPT, ["…" if done else ""]
    for start, end in hit.spans:
        if done <= start < last:
            parts += [escape(hit.text[done:start]), f"<b>{escape(hit.text[start:end])}</b>"]
            done = end
    return "".join([*parts, escape(hit.text[done:last])])


class FolderSearch(QDialog):
    """`chosen` gives a hit's file, line and spans."""

    chosen = pyqtSignal(Path, int, list)

    def __init__(self, parent: QWidget, session: Session, folder: Path) -> None:
        super().__init__(parent)
        self._session = session
        self.hits: list[Hit] = []
        self.setWindowTitle("Find in folder - Likho")
        self.resize(700, 460)
        self.query = TypingLine("Find", session)
        self.query.setPlaceholderText("In either script, spelled any way")
        self.folder = RomanLine(str(folder))
        self.folder.setAccessibleName("Folder")
        self.results = QListWidget()
        self.results.setAccessibleName("Results")
        self.results.setAlternatingRowColors(True)
        self.results.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.results.activated.connect(lambda index: self._open(self.hits[index.row()]))
        self.results.currentItemChanged.connect(self._shade_rows)
        self.summary = plain_label(wrap=True)
        for line in (self.query, self.folder):
            line.returnPressed.connect(self.search)
        layout = QGridLayout(self)
        layout.addWidget(plain_label("&Find", buddy=self.query), 0, 0)
        layout.addWidget(self.query, 0, 1)
        layout.addWidget(button("&Search", self.search), 0, 2)
        layout.addWidget(plain_label("&In", buddy=self.folder), 1, 0)
        layout.addWidget(self.folder, 1, 1)
        layout.addWidget(button("&Browse…", self._browse), 1, 2)
        layout.addWidget(self.results, 2, 0, 1, 3)
        layout.addWidget(self.summary, 3, 0, 1, 2)
        layout.addWidget(button("&Close", self.close), 3, 2)

    def enter(self) -> None:
        bring_forward(self)
        self.query.setFocus()
        self.query.selectAll()

    def search(self) -> None:
        folder = Path(self.folder.text()).expanduser().absolute()
        self.results.clear()
        self.summary.clear()
        with mistakes_told(self.summary.setText), progress(self, "Reading files…") as report:
            code = self._session.settings.language
            self.hits, skipped = search(self.query.typed, code, [folder], progress=report)
            for hit in self.hits:
                self._add_row(hit, folder)
            summary = f"{len(self.hits)} shown, best first." if self.hits else "Not found."
            if skipped:
                summary += f" Files skipped as binary or unreadable: {skipped:,}."
            self.summary.setText(summary)
            if self.hits:
                self.results.setCurrentRow(0)
                self.results.setFocus()

    def _add_row(self, hit: Hit, folder: Path) -> None:
        place = f"{os.path.relpath(hit.path, folder)}, line {hit.line}"
        label = QLabel(f"<small>{escape(place)}</small><br>{excerpt(hit)}")
        label.setTextFormat(Qt.TextFormat.RichText)
        label.setFont(font_for(self._session.language, LINE_POINTS))
        label.setMargin(ROW_MARGIN)
        label.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        item = QListWidgetItem(self.results)
        item.setData(Qt.ItemDataRole.AccessibleTextRole, f"{place}: {hit.text[:EXCERPT]}")
        item.setSizeHint(QSize(0, label.sizeHint().height()))
        self.results.setItemWidget(item, label)

    def _shade_rows(self, current: QListWidgetItem | None, before: QListWidgetItem | None) -> None:
        roles = QPalette.ColorRole
        for item, role in ((before, roles.Text), (current, roles.HighlightedText)):
            if item and (label := self.results.itemWidget(item)):
                label.setForegroundRole(role)

    def _browse(self) -> None:
        if name := QFileDialog.getExistingDirectory(self, "Find in folder", self.folder.text()):
            self.folder.setText(name)

    def _open(self, hit: Hit) -> None:
        self.hide()  # it would cover the line; it comes back with its results
        self.chosen.emit(Path(hit.path), hit.line, list(hit.spans))
