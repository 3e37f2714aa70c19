"""The running program: its tray, its windows, and when it ends."""

import sys
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from PyQt6.QtCore import QObject
from PyQt6.QtWidgets import QApplication, QSystemTrayIcon, QWidget

from likho.user.folders import cache_folder
from likho.user.notices import to_stderr
from likho_app.qt.editor.document import drafts_folder
from likho_app.qt.editor.recovery import abandoned
from likho_app.qt.editor.window import EditorWindow
from likho_app.qt.instance import Instance
from likho_app.qt.session import Session, shared_session
from likho_app.qt.startup import make_application, on_termination, survive_errors
from likho_app.qt.theme import apply_theme
from likho_app.qt.tray import Tray, TypingMenu
from likho_app.qt.welcome import Welcome
from likho_app.qt.widgets import add_action, bring_forward


class Program(QObject):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.editors: list[EditorWindow] = []
        # Whether the tray was asked for, and so outlives the editor.
        self._resident = False
        session.changed.connect(self.follow_theme)
        session.notice.connect(self._tell)
        self.follow_theme()
        menu = self._typing_menu({"&Editor": self.show_editor})
        menu.addSeparator()
        add_action(menu, "&Quit", self.quit)
        self.tray = Tray(session, menu)

    def start_tray(self) -> None:
        self._resident = True
        if not QSystemTrayIcon.isSystemTrayAvailable():
            to_stderr("this desktop shows no tray now; run likho for the same menu in the editor")
        if not self._session.settings.languages:
            self._welcome.show()

    def serve(self, request: dict[str, object]) -> None:
        """Do what a later start of Likho was asked to."""
        if request.get("tray"):
            self._resident = True
        path = request.get("path")
        self.show_editor(Path(path) if isinstance(path, str) else None)

    def show_editor(self, path: Path | None = None) -> EditorWindow:
        """Bring up the file's window or, with no file, any; first, those that a crash took."""
        self._recover()
        fitting = [editor for editor in self.editors if path in (None, editor.document.path)]
        if fitting:
            editor = fitting[-1]
        else:
            blank = (editor for editor in self.editors if editor.document.is_blank)
            editor = next(blank, None) or self._new_editor()
            editor.files.load(path)
        bring_forward(editor)
        return editor

    def follow_theme(self) -> None:
        apply_theme(self._session.settings.theme)

    def keep_drafts(self) -> None:
        for editor in self.editors:
            editor.document.recovery.keep().result()

    def stop(self) -> None:
        """End without a question; unsaved text comes back at the next start."""
        self.keep_drafts()
        QApplication.exit()

    def quit(self) -> None:
        if all(editor.close() for editor in self.editors[::-1]):
            QApplication.exit()

    @cached_property
    def _welcome(self) -> Welcome:
        welcome = Welcome(self._session)
        welcome.finished.connect(welcome.close)
        return welcome

    @cached_property
    def _settings_window(self) -> QWidget:
        from likho_app.qt.settings_window import SettingsWindow

        return SettingsWindow(self._session)

    @cached_property
    def _dictionary_window(self) -> QWidget:
        from likho_app.qt.dictionary.window import DictionaryWindow

        return DictionaryWindow(self._session)

    def _typing_menu(self, windows: dict[str, Callable[[], object]]) -> TypingMenu:
        shared: dict[str, Callable[[], object]] = {
            "&Dictionary…": lambda: bring_forward(self._dictionary_window),
            "&Settings…": lambda: bring_forward(self._settings_window),
        }
        return TypingMenu(self._session, windows | shared)

    def _new_editor(self) -> EditorWindow:
        editor = EditorWindow(self._session, self._typing_menu({}))
        editor.closed.connect(lambda: self._closed(editor))
        editor.quit_asked.connect(self.quit)
        editor.line_asked.connect(lambda path, *line: self.show_editor(path).show_line(*line))
        self.editors.append(editor)
        return editor

    def _closed(self, editor: EditorWindow) -> None:
        self.editors.remove(editor)
        editor.deleteLater()
        if self.editors or self._resident:
            return
        # On Windows this process is also the input method of every other application.
        if sys.platform == "win32" and self.tray.isSystemTrayAvailable():
            self._resident = True
            self.tray.tell(
                "Likho goes on typing in other applications. Quit is in this icon's menu."
            )
        else:
            QApplication.exit()

    def _recover(self) -> None:
        for file, lock, draft in abandoned(drafts_folder()):
            if draft is None:
                self._session.report(f"{file} is damaged or from a newer Likho; it was left alone")
                continue
            editor = self._new_editor()
            editor.document.restore(draft)
            editor.document.recovery.adopt(file, lock)
            editor.notice.tell("Likho recovered this text, which was not saved.")
            editor.show()

    def _tell(self, text: str) -> None:
        active = QApplication.activeWindow()
        if active not in self.editors and self.tray.isSystemTrayAvailable():
            self.tray.tell(text)
        elif not self.editors:
            to_stderr(text)
        for editor in self.editors:
            editor.notice.tell(text)


def run(path: Path | None = None, *, tray_alone: bool = False) -> int:
    application = make_application()
    instance = Instance(cache_folder() / "running")
    if instance.hand_over({"path": str(path) if path else None, "tray": tray_alone}):
        return 0
    session = shared_session()
    survive_errors(session.report)
    program = Program(session)
    on_termination(program.stop, program)
    instance.requested.connect(program.serve)
    application.commitDataRequest.connect(program.keep_drafts)
    if hints := application.styleHints():
        hints.colorSchemeChanged.connect(program.follow_theme)
    program.tray.show()  # first, because under Wine it takes the focus
    if tray_alone:
        program.start_tray()
    else:
        program.show_editor(path)
    if sys.platform == "win32":
        from likho_app.windows.adapter import start

        application.aboutToQuit.connect(start(session, program.stop).stop)
    status = application.exec()
    instance.release()
    program.tray.hide()
    return status
