"""The file behind a page: opening, saving, and the draft that outlives a crash."""

from pathlib import Path

from PyQt6.QtCore import QObject, pyqtSignal
from PyQt6.QtGui import QTextCursor

from likho.user.folders import data_folder
from likho_app.qt.editor import textfile
from likho_app.qt.editor.area import TextArea
from likho_app.qt.editor.recovery import Draft, Recovery
from likho_app.qt.editor.textfile import Form


def drafts_folder() -> Path:
    return data_folder() / "drafts"


def _stamp(path: Path | None) -> str:
    """Changes when any program writes the file."""
    if path is None or not path.exists():
        return ""
    status = path.stat()
    return f"{status.st_mtime_ns} {status.st_size}"


class Document(QObject):
    """`changed` fires when the name, or whether there is anything to save, may have changed."""

    changed = pyqtSignal()

    def __init__(self, area: TextArea) -> None:
        super().__init__(area)
        self._area = area
        self.path: Path | None = None
        self._form = Form()
        self._stamp = ""
        self.recovery = Recovery(drafts_folder(), self._draft, self)
        area.textChanged.connect(self.recovery.touch)
        area.attachment.preedit_changed.connect(self.recovery.touch)
        area.modificationChanged.connect(self.changed)

    @property
    def name(self) -> str:
        return self.path.name if self.path else "Untitled"

    @property
    def unsaved(self) -> bool:
        text = self._area.text
        modified = text.isModified() and (self.path is not None or not text.isEmpty())
        return modified or bool(self._area.attachment.preedit)

    @property
    def is_blank(self) -> bool:
        return self.path is None and not self.unsaved

    @property
    def changed_elsewhere(self) -> bool:
        return _stamp(self.path) not in ("", self._stamp)

    def open(self, path: Path | None) -> None:
        """Show a file, which need not exist yet, or with None an empty page."""
        stamp = _stamp(path)
        text, form = textfile.read(path) if path else ("", Form())
        self._show(text, path, form, stamp)
        self.recovery.discard()

    def restore(self, draft: Draft) -> None:
        self._show(draft.text, Path(draft.path) if draft.path else None, draft.form, draft.stamp)
        cursor = QTextCursor(self._area.text)
        cursor.setPosition(min(draft.caret, self._area.text.characterCount() - 1))
        cursor.insertText(draft.unfinished)
        self._area.setTextCursor(cursor)
        self._area.text.clearUndoRedoStacks()
        self._area.text.setModified(True)

    def save(self, path: Path) -> None:
        self._area.attachment.finish()
        textfile.write(path, textfile.contents(self._area.text, self._form.line_end), self._form)
        self.path, self._stamp = path, _stamp(path)
        self._area.text.setModified(False)
        self.recovery.discard()
        self.changed.emit()

    def _show(self, text: str, path: Path | None, form: Form, stamp: str) -> None:
        self._area.attachment.finish()
        self._form = form._replace(line_end=textfile.fill(self._area.text, text))
        self.path, self._stamp = path, stamp
        self._area.moveCursor(QTextCursor.MoveOperation.Start)
        self._area.text.setModified(False)
        self.changed.emit()

    def _draft(self) -> Draft | None:
        if not self.unsaved:
            return None
        return Draft(
            self._area.text.toRawText(),
            str(self.path or ""),
            self._form,
            self._stamp,
            self._area.textCursor().position(),
            self._area.attachment.preedit,
        )
