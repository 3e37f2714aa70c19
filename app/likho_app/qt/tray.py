"""The tray icon, which shows the script being typed, and the menu it shares with the editor."""

import sys
from collections.abc import Callable

from PyQt6.QtCore import QRectF, Qt, QTimer
from PyQt6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPixmap
from PyQt6.QtWidgets import QMenu, QSystemTrayIcon

from likho_app.qt.autostart import start_at_login, starts_at_login
from likho_app.qt.fonts import font_for
from likho_app.qt.languages import LanguageMenu
from likho_app.qt.session import Session
from likho_app.qt.widgets import add_action, mistakes_told

ICON_SIZE = 128
# The share of the icon that its letter may fill.
LETTER_SHARE = 0.76
_ON, _OFF, _PRIVATE = QColor("#0f6b72"), QColor("#5d6167"), QColor("#6a3fa0")


def state_icon(session: Session) -> QIcon:
    settings = session.settings
    font = font_for(session.language, ICON_SIZE)
    font.setBold(True)
    letter = QPainterPath()
    letter.setFillRule(Qt.FillRule.WindingFill)
    letter.addText(0, 0, font, session.language.badge if settings.enabled else "En")
    ink = letter.boundingRect()
    scale = ICON_SIZE * LETTER_SHARE / max(ink.width(), ink.height(), 1)
    pixmap = QPixmap(ICON_SIZE, ICON_SIZE)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(_OFF if not settings.enabled else _PRIVATE if settings.private else _ON)
        painter.drawRoundedRect(QRectF(pixmap.rect()), ICON_SIZE / 5, ICON_SIZE / 5)
        painter.translate(ICON_SIZE / 2, ICON_SIZE / 2)
        painter.scale(scale, scale)
        painter.fillPath(letter.translated(-ink.center()), Qt.GlobalColor.white)
    return QIcon(pixmap)


class TypingMenu(QMenu):
    """On or off, the languages, private mode, the other windows and start at login."""

    def __init__(self, session: Session, windows: dict[str, Callable[[], object]]) -> None:
        super().__init__("&Typing")
        self._session = session
        self._enabled = add_action(self, "", lambda: self._flip("enabled"))
        self.languages = LanguageMenu("&Language", session, self)
        self.addMenu(self.languages)
        self._private = add_action(self, "&Private mode", lambda: self._flip("private"))
        self.addSeparator()
        for text, show in windows.items():
            add_action(self, text, show)
        self._login = add_action(self, "Start at lo&gin", self._flip_login)
        for action in (self._enabled, self._private, self._login):
            action.setCheckable(True)
        self.aboutToShow.connect(self._show_state)
        session.changed.connect(self._show_state)
        self._show_state()

    def _flip(self, name: str) -> None:
        self._session.change(**{name: not getattr(self._session.settings, name)})

    def _flip_login(self) -> None:
        with mistakes_told(self._session.notice.emit):
            start_at_login(self._login.isChecked())

    def _show_state(self) -> None:
        settings = self._session.settings
        self._enabled.setText(f"&Type {self._session.language.name}\t{settings.switch_key}")
        self._enabled.setChecked(settings.enabled)
        self._private.setChecked(settings.private)
        self._login.setChecked(starts_at_login())


class Tray(QSystemTrayIcon):
    """A click switches between the language and English."""

    def __init__(self, session: Session, menu: TypingMenu) -> None:
        super().__init__()
        self._session, self._menu = session, menu
        self.setContextMenu(menu)
        self.activated.connect(self._clicked)
        session.changed.connect(self._show_state)
        self._show_state()

    def tell(self, text: str) -> None:
        # Notification servers on Linux read markup in a message.
        self.showMessage("Likho", text if sys.platform == "win32" else text.replace("<", "‹"))

    def _clicked(self, reason: QSystemTrayIcon.ActivationReason) -> None:
        if reason == QSystemTrayIcon.ActivationReason.Trigger:
            self._session.change(enabled=not self._session.settings.enabled)

    def _show_state(self) -> None:
        settings = self._session.settings
        name = self._session.language.name if settings.enabled else "English"
        self.setIcon(state_icon(self._session))
        self.setToolTip(f"Likho: {name}" + (", private mode" if settings.private else ""))
        # Some desktops draw the menu themselves, and never say that it is about to open.
        QTimer.singleShot(0, self._menu.languages.fill)
