"""Joins the hooks, the relay and the popup in a running Qt program."""

from collections.abc import Callable

from PyQt6.QtCore import QObject, QRect, Qt, QTimer, pyqtSignal
from PyQt6.QtGui import QGuiApplication

from likho.composer import Key
from likho.user.folders import config_folder
from likho_app.qt.popup import CandidatePopup
from likho_app.qt.session import Session
from likho_app.windows.applications import Applications
from likho_app.windows.focus import Focus
from likho_app.windows.gate import Gate
from likho_app.windows.lookout import Lookout
from likho_app.windows.monitors import Monitor, to_logical
from likho_app.windows.relay import Relay
from likho_app.windows.system import Box
from likho_app.windows.win32 import automation, carets, ending
from likho_app.windows.win32.hooks import Hooks
from likho_app.windows.win32.system import Windows

# While a word is unfinished or waits for its field, a change of focus is noticed within this time.
FOCUS_CHECK_MS = 100


class Adapter(QObject):
    _woken = pyqtSignal()
    _end_asked = pyqtSignal()

    def __init__(self, session: Session, end: Callable[[], None]) -> None:
        super().__init__(session)  # which keeps it alive; a connected signal would not
        system, settings = Windows(), session.settings
        self._composer = session.composer()
        self._composer.compose("a")  # so that the first key does not wait for the pack
        self._composer.cancel()
        applications = Applications(
            config_folder() / "applications.json", settings.enabled, session.report
        )
        self._gate = Gate(system, applications, settings.switch_key, self._woken.emit)
        self._focus = Focus(system, Lookout(automation.connect, session.report).ask)
        self._relay = Relay(
            system, self._gate, self._focus, self._composer, applications, session.report
        )
        self._popup = CandidatePopup()
        self._popup.picked.connect(self._gate.pick)
        self._popup.scrolled.connect(self._scroll)
        self._focus_timer = QTimer(self)
        self._focus_timer.timeout.connect(self._gate.check_focus)
        session.changed.connect(self._relay.follow_settings)
        # Queued from Qt's own thread too: the relay must never run inside the gate.
        self._woken.connect(self._serve, Qt.ConnectionType.QueuedConnection)  # type: ignore[call-arg]
        self._end_asked.connect(end)
        ending.on_request(self._end_asked.emit)
        self._hooks = Hooks(self._gate, int(self._popup.winId()), session.report)
        self._gate.note_focus()

    def stop(self) -> None:
        self._relay.drain()
        self._relay.finish()
        self._hooks.stop()
        self._relay.drain()
        self._popup.hide()

    def _scroll(self, step: int) -> None:
        if self._composer.view.roman:
            self._gate.press(Key("Down" if step > 0 else "Up"))

    def _serve(self) -> None:
        """Draw once, after all that waited, so that a burst of keys is not slowed by the popup."""
        has_switched = self._relay.drain()
        view, settings = self._composer.view, self._composer.settings
        if view.candidates or self._focus.awaited_controls:
            self._focus_timer.start(FOCUS_CHECK_MS)
        else:
            self._focus_timer.stop()
        if has_switched:
            self._popup.badge(self._composer.badge, self._caret(), settings)
        self._popup.present(view, self._caret() if view.candidates else QRect(), settings)

    def _caret(self) -> QRect:
        caret = self._focus.caret or carets.stand_in(self._focus.place)
        monitors = [
            Monitor(_box(screen.geometry()), screen.devicePixelRatio())
            for screen in QGuiApplication.screens()
        ]
        return QRect(*to_logical(caret, monitors))


def _box(rectangle: QRect) -> Box:
    return Box(rectangle.x(), rectangle.y(), rectangle.width(), rectangle.height())


def start(session: Session, end: Callable[[], None]) -> Adapter:
    """Convert in every application until `stop`. An installer's request to quit calls `end`."""
    return Adapter(session, end)
