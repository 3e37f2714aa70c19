"""Small parts that several windows share. What they show is always plain text."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PyQt6.QtCore import Qt, pyqtSignal
from PyQt6.QtGui import QAction, QKeySequence, QPalette
from PyQt6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QMenu,
    QMessageBox,
    QPushButton,
    QWidget,
)

from likho.errors import LikhoError
from likho_app.qt.attach import attach
from likho_app.qt.fonts import font_for
from likho_app.qt.session import Session

Button = QMessageBox.StandardButton
# Vowel signs are hard to tell apart at a dialog's usual size.
LINE_POINTS = 12


def plain_label(text: str = "", *, wrap: bool = False, buddy: QWidget | None = None) -> QLabel:
    label = QLabel()
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setText(text)
    label.setWordWrap(wrap)
    label.setBuddy(buddy)
    return label


def button(text: str, clicked: Callable[[], object]) -> QPushButton:
    made = QPushButton(text)
    made.setAutoDefault(False)
    made.clicked.connect(lambda: clicked())
    return made


def add_action(menu: QMenu, text: str, triggered: Callable[[], object], *shortcuts: str) -> QAction:
    action = QAction(text, menu)
    action.setShortcuts([QKeySequence(shortcut) for shortcut in shortcuts])
    action.triggered.connect(lambda: triggered())
    menu.addAction(action)
    return action


def menu_text(text: str) -> str:
    """Keep a user's text from being read as a mnemonic or a shortcut."""
    return " ".join(text.replace("&", "&&").split())


def bring_forward(window: QWidget) -> None:
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.show()
    window.raise_()
    window.activateWindow()


def ask(parent: QWidget | None, text: str, buttons: Button, default: Button) -> Button:
    box = QMessageBox(QMessageBox.Icon.Warning, "Likho", "", buttons, parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setDefaultButton(default)
    answer = Button(box.exec())
    box.deleteLater()
    return answer


@contextmanager
def mistakes_told(tell: Callable[[str], object]) -> Iterator[None]:
    """End the block at a mistake that the user can mend, and pass its cause to `tell`."""
    try:
        yield
    except LikhoError as error:
        tell(str(error))
    except OSError as error:
        tell(f"{error.filename}: {error.strerror}" if error.filename else str(error))


class NoticeBar(QFrame):
    """A message that stays until it is dismissed, and interrupts no typing."""

    def __init__(self) -> None:
        super().__init__()
        self.setBackgroundRole(QPalette.ColorRole.AlternateBase)
        self.setAutoFillBackground(True)
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.setAccessibleName("Notice")
        self.label = plain_label(wrap=True)
        dismiss = button("&OK", self.hide)
        dismiss.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        layout = QHBoxLayout(self)
        layout.addWidget(self.label, 1)
        layout.addWidget(dismiss)
        self.hide()

    def tell(self, text: str) -> None:
        self.label.setText(text)
        self.show()


class RomanLine(QLineEdit):
    """A line that no input method converts, not even Likho's own on the desktop."""

    def inputMethodQuery(self, query: Qt.InputMethodQuery, *argument: object) -> object:
        return query != Qt.InputMethodQuery.ImEnabled and super().inputMethodQuery(query)


class TypingLine(QLineEdit):
    """A line that converts what is typed, as the editor does."""

    edited = pyqtSignal()

    def __init__(self, name: str, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setAccessibleName(name)
        self.attachment = attach(self, session)
        self.attachment.preedit_changed.connect(self.edited)
        self.textChanged.connect(self.edited)
        session.changed.connect(self._follow_language)
        self._follow_language()

    @property
    def typed(self) -> str:
        """The text with the word in progress, as it is on show."""
        return (self.text() + self.attachment.preedit).strip()

    def _follow_language(self) -> None:
        self.setFont(font_for(self._session.language, LINE_POINTS))
