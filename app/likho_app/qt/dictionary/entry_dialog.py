"""Add or edit one entry."""

from collections.abc import Callable

from PyQt6.QtCore import Qt
from PyQt6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QWidget

from likho.scripts import load_language
from likho.user.entry import Entry
from likho_app.qt.session import Session
from likho_app.qt.widgets import RomanLine, TypingLine, mistakes_told, plain_label

_Button = QDialogButtonBox.StandardButton


class EntryDialog(QDialog):
    """Stays open, with the cause shown, for as long as `store` refuses the entry."""

    def __init__(
        self, parent: QWidget, session: Session, entry: Entry, store: Callable[[Entry], None]
    ) -> None:
        super().__init__(parent)
        self._entry, self._store = entry, store
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(f"{load_language(entry.language).name} word or phrase")
        self.roman = RomanLine(entry.roman)
        self.roman.setAccessibleName("You type")
        self.roman.setPlaceholderText("Roman letters, with no space")
        self.word = TypingLine("You get", session)
        self.roman.setFont(self.word.font())
        self.word.setText(entry.word)
        self.word.setPlaceholderText("A word, a phrase or a whole address")
        self.word.setMinimumWidth(self.fontMetrics().averageCharWidth() * 45)
        self.fault = plain_label(wrap=True)
        buttons = QDialogButtonBox(_Button.Save | _Button.Cancel)
        buttons.accepted.connect(self._save)
        buttons.rejected.connect(self.reject)
        form = QFormLayout(self)
        form.addRow("You &type", self.roman)
        form.addRow("You &get", self.word)
        form.addRow(self.fault)
        form.addRow(buttons)

    def _save(self) -> None:
        with mistakes_told(lambda cause: self.fault.setText(f"Not saved: {cause}.")):
            roman, word = self.roman.text(), self.word.text()
            self._store(self._entry._replace(roman=roman, word=word, added=True))
            self.accept()
