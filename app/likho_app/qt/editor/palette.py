"""Every character of the language, for spellings that no key reaches."""

import unicodedata

from PyQt6.QtCore import QSize, Qt, pyqtSignal
from PyQt6.QtGui import QFontMetrics, QKeyEvent
from PyQt6.QtWidgets import QListView, QListWidget, QListWidgetItem

from likho_app.qt.fonts import font_for
from likho_app.qt.session import Session

POINTS = 15
_CHARACTERS = Qt.ItemDataRole.UserRole
_DOTTED_CIRCLE = "\u25cc"


def _face(characters: str) -> str:
    """What stands for a sign, which needs a base, or for a joiner, which has no shape."""
    category = unicodedata.category(characters[0])
    if category == "Cf" and len(characters) == 1:
        return "".join(word[0] for word in _name(characters).replace("-", " ").upper().split())
    return _DOTTED_CIRCLE + characters if category.startswith("M") else characters


def _name(characters: str) -> str:
    return " + ".join(unicodedata.name(character, "").capitalize() for character in characters)


class Palette(QListWidget):
    """A click leaves the focus in the text. By keyboard, the arrows move and Enter inserts."""

    chosen = pyqtSignal(str)
    left = pyqtSignal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._code = ""
        self.setAccessibleName("Characters")
        self.setViewMode(QListView.ViewMode.IconMode)
        self.setMovement(QListView.Movement.Static)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.itemClicked.connect(self._choose)
        session.changed.connect(self._fill)
        self._fill()

    def _fill(self) -> None:
        language = self._session.language
        if language.code == self._code:
            return
        self._code = language.code
        self.clear()
        self.setFont(font_for(language, POINTS))
        self.setLayoutDirection(Qt.LayoutDirection(int(language.right_to_left)))
        cell = QSize(POINTS * 3, QFontMetrics(self.font()).height() + POINTS // 2)
        for group, members in language.palette.items():
            for characters in members:
                item = QListWidgetItem(_face(characters), self)
                item.setSizeHint(cell)
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                item.setData(_CHARACTERS, characters)
                item.setData(Qt.ItemDataRole.AccessibleTextRole, _name(characters))
                item.setToolTip(f"{group}: {_name(characters)}")
                if item.text().isascii():
                    item.setFont(font_for(language, POINTS / 2))
        self.setCurrentRow(0)

    def _choose(self, item: QListWidgetItem) -> None:
        self.chosen.emit(item.data(_CHARACTERS))

    def keyPressEvent(self, event: QKeyEvent | None) -> None:
        assert event
        item = self.currentItem()
        if item and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._choose(item)
        elif event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        else:
            super().keyPressEvent(event)
