"""The questions around opening, saving and closing a document."""

from functools import partial
from pathlib import Path

from PyQt6.QtCore import QStandardPaths
from PyQt6.QtWidgets import QFileDialog, QWidget

from likho_app.qt.editor.document import Document
from likho_app.qt.widgets import Button, ask, mistakes_told

_KINDS = "Text (*.txt *.md *.srt *.csv *.html);;All files (*)"


class FileCommands:
    """Each returns whether it was carried out."""

    def __init__(self, window: QWidget, document: Document) -> None:
        self._window, self._document = window, document

    def load(self, path: Path | None) -> bool:
        with mistakes_told(partial(self._complain, "The file was not opened.")):
            self._document.open(path)
            return True
        return False

    def new(self) -> bool:
        return self.may_leave() and self.load(None)

    def open(self) -> bool:
        name = QFileDialog.getOpenFileName(self._window, "Open", str(self.folder()), _KINDS)[0]
        return bool(name) and self.may_leave() and self.load(Path(name))

    def save(self) -> bool:
        document = self._document
        if document.path is None:
            return self.save_as()
        question = f"Another program has changed {document.name}. Replace its changes with yours?"
        if document.changed_elsewhere and (
            ask(self._window, question, Button.Save | Button.Cancel, Button.Cancel) != Button.Save
        ):
            return False
        return self._write(document.path)

    def save_as(self) -> bool:
        start = self._document.path or self.folder() / "Untitled.txt"
        name = QFileDialog.getSaveFileName(self._window, "Save as", str(start), _KINDS)[0]
        return bool(name) and self._write(Path(name))

    def may_leave(self) -> bool:
        if not self._document.unsaved:
            return True
        question = f"Save the changes to {self._document.name}?"
        choices = Button.Save | Button.Discard | Button.Cancel
        answer = ask(self._window, question, choices, Button.Save)
        return answer == Button.Discard or (answer == Button.Save and self.save())

    def _write(self, path: Path) -> bool:
        with mistakes_told(partial(self._complain, "Not saved. Your text is still here.")):
            self._document.save(path)
            return True
        return False

    def folder(self) -> Path:
        if self._document.path:
            return self._document.path.parent
        location = QStandardPaths.StandardLocation.DocumentsLocation
        documents = Path(QStandardPaths.writableLocation(location))
        return documents if documents.is_dir() else Path.home()

    def _complain(self, outcome: str, cause: str) -> None:
        ask(self._window, f"{outcome}\n\n{cause}", Button.Ok, Button.Ok)
