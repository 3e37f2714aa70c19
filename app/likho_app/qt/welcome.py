"""The first run: choose languages, try a word, and set up typing in other applications."""

import sys

from PyQt6.QtCore import Qt, pyqtSignal
from PyQt6.QtGui import QCloseEvent
from PyQt6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from likho_app.qt.languages import LanguageList
from likho_app.qt.session import Session
from likho_app.qt.widgets import TypingLine, button, mistakes_told, plain_label


class Welcome(QWidget):
    """Stands beside the page in the editor, or alone for the tray. It never takes the focus."""

    finished = pyqtSignal()

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.setWindowTitle("Welcome")
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.languages = LanguageList(session)
        self.trial = TypingLine("Try a word", session)
        self.elsewhere = plain_label(wrap=True)
        self.elsewhere.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setFocusProxy(self.languages)
        layout = QVBoxLayout(self)
        layout.addWidget(plain_label("1. Tick &your languages", buddy=self.languages))
        layout.addWidget(self.languages, 1)
        layout.addWidget(plain_label("2. Try a &word", buddy=self.trial))
        layout.addWidget(self.trial)
        layout.addWidget(plain_label("3. Type in other applications"))
        layout.addWidget(self.elsewhere)
        buttons = QHBoxLayout()
        if sys.platform == "win32":
            self.elsewhere.setText("That works already, while Likho's icon is by the clock.")
        else:
            self.elsewhere.setText("Likho can join your desktop's input sources.")
            buttons.addWidget(button("&Add input source", self._add_input_sources))
        buttons.addStretch()
        buttons.addWidget(button("&Done", self.finished.emit))
        layout.addLayout(buttons)
        session.changed.connect(self._show_sample)
        self._show_sample()

    def _codes(self) -> tuple[str, ...]:
        return self._session.settings.languages or (self._session.settings.language,)

    def _show_sample(self) -> None:
        self.trial.setPlaceholderText(f"{self._session.language.sample[0]}, then Space")

    def _add_input_sources(self) -> None:
        from likho_app.ibus.sources import add_input_sources

        with mistakes_told(self.elsewhere.setText):
            self.elsewhere.setText(add_input_sources(self._codes()).message)

    def settle(self) -> None:
        """Take the current language if none was ticked, so that the next start is no first run."""
        self._session.change(languages=self._codes())

    def closeEvent(self, event: QCloseEvent | None) -> None:
        self.settle()
