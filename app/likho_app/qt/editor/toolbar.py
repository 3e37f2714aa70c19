"""The row of buttons, with the switch between the language and English."""

from PyQt6.QtCore import Qt
from PyQt6.QtGui import QAction
from PyQt6.QtWidgets import QHBoxLayout, QToolBar, QToolButton, QWidget

from likho_app.qt.fonts import font_for
from likho_app.qt.languages import LanguageMenu
from likho_app.qt.session import Session
from likho_app.qt.widgets import plain_label

SWITCH_POINTS = 12
_SWITCH_STYLE = """
QToolButton { border: 1px solid palette(mid); background: palette(base); padding: 0 12px; }
QToolButton:checked { background: palette(highlight); color: palette(highlighted-text); }
QToolButton::menu-indicator { image: none; }
"""


class ToolBar(QToolBar):
    """Takes no focus, so the caret stays in the text; the menus hold the same commands."""

    def __init__(self, session: Session, actions: list[QAction | None]) -> None:
        super().__init__("Toolbar")
        self._session = session
        self.setMovable(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        # The commands have a bar of their own, so that a narrow window hides them, not the switch.
        commands = QToolBar()
        for action in actions:
            if action:
                commands.addAction(action)
            else:
                commands.addSeparator()
        row = QWidget()
        self._row = QHBoxLayout(row)
        self._row.setContentsMargins(0, 0, 4, 0)
        self._row.setSpacing(0)
        self._row.addWidget(commands, 1)
        self._private = plain_label("Private mode   ")
        self._row.addWidget(self._private)
        self.addWidget(row)
        self.english = self._switch("English")
        self.english.clicked.connect(lambda: self._turn(on=False))
        self.native = self._switch("")
        self.native.clicked.connect(lambda: self._turn(on=True))
        self.chooser = self._switch("▾")
        self.chooser.setCheckable(False)
        self.chooser.setAccessibleName("Language")
        self.chooser.setToolTip("Choose another language")
        self.chooser.setMenu(LanguageMenu("Language", session, self))
        self.chooser.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
        session.changed.connect(self._show_state)
        self._show_state()

    def _switch(self, text: str) -> QToolButton:
        switch = QToolButton()
        switch.setText(text)
        switch.setCheckable(True)
        switch.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        switch.setFixedHeight(2 * self.fontMetrics().height() + 2)
        self._row.addWidget(switch)
        return switch

    def _turn(self, *, on: bool) -> None:
        self._session.change(enabled=on)
        self._show_state()

    def _show_state(self) -> None:
        settings, language = self._session.settings, self._session.language
        self.native.setText(language.native_name)
        self.native.setFont(font_for(language, SWITCH_POINTS))
        self.native.setChecked(settings.enabled)
        self.english.setChecked(not settings.enabled)
        for switch, name in ((self.native, language.name), (self.english, "English")):
            switch.setAccessibleName(f"Type {name}")
            switch.setToolTip(f"Type {name} ({settings.switch_key})")
        for switch in (self.native, self.english, self.chooser):
            switch.setStyleSheet(_SWITCH_STYLE)  # anew, because it keeps the colours it first met
        self._private.setVisible(settings.private)
