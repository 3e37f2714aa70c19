"""The editor's window: the page, its side panels and its menus."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PyQt6.QtCore import QByteArray, QSettings, Qt, pyqtSignal
from PyQt6.QtGui import QAction, QCloseEvent, QGuiApplication
from PyQt6.QtWidgets import QMainWindow, QMenu, QMenuBar, QVBoxLayout, QWidget

from likho.user.folders import cache_folder
from likho_app.qt.editor.alternatives import Alternatives
from likho_app.qt.editor.area import USUAL_POINTS, TextArea
from likho_app.qt.editor.document import Document
from likho_app.qt.editor.files import FileCommands
from likho_app.qt.editor.find import FindBar
from likho_app.qt.editor.help import keys_dialog
from likho_app.qt.editor.palette import Palette
from likho_app.qt.editor.panel import Panel
from likho_app.qt.editor.textfile import contents
from likho_app.qt.editor.toolbar import ToolBar
from likho_app.qt.field import Span, qt_spans, selection
from likho_app.qt.session import Session
from likho_app.qt.welcome import Welcome
from likho_app.qt.widgets import NoticeBar, add_action

if TYPE_CHECKING:
    from likho_app.qt.editor.folder_search import FolderSearch

FIRST_SIZE = (920, 620)
# Leaves room for the window's frame on a small screen.
SCREEN_SHARE = 0.9


def _remembered() -> QSettings:
    """The window's size and zoom. The name holds the format's version."""
    return QSettings(str(cache_folder() / "window-1.ini"), QSettings.Format.IniFormat)


class EditorWindow(QMainWindow):
    closed = pyqtSignal()
    quit_asked = pyqtSignal()
    line_asked = pyqtSignal(Path, int, list)

    def __init__(self, session: Session, typing_menu: QMenu) -> None:
        super().__init__()
        self._session = session
        self.area = TextArea(session)
        self.document = Document(self.area)
        self.files = FileCommands(self, self.document)
        self.alternatives = Alternatives(self.area, session)
        self.find_bar = FindBar(self.area, session)
        self.notice = NoticeBar()
        page = QWidget()
        layout = QVBoxLayout(page)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(0)
        for part in (self.notice, self.area, self.find_bar):
            layout.addWidget(part)
        self.setCentralWidget(page)
        self.setCorner(Qt.Corner.BottomRightCorner, Qt.DockWidgetArea.RightDockWidgetArea)
        self._add_menus(typing_menu)
        self.document.changed.connect(self._show_title)
        self.document.recovery.failed.connect(self._warn_of_no_drafts)
        self._show_title()
        self._restore_look()
        if not session.settings.languages:
            self.welcome_panel.show()
        self.area.setFocus()

    def copy_all(self) -> None:
        if clipboard := QGuiApplication.clipboard():
            clipboard.setText(contents(self.area.text, "\n"))
        self.area.attachment.flash("Copied")

    def convert(self) -> None:
        from likho_app.qt.editor.convert_dialog import ConvertDialog

        dialog = ConvertDialog(self._session, self.area, self.document.name)
        dialog.reported.connect(self.notice.tell)
        dialog.open()

    def show_line(self, number: int, spans: list[Span]) -> None:
        """Put the caret on a line, counted from 1, and select the first of its spans."""
        block = self.area.text.findBlockByNumber(number - 1)
        if block.isValid():
            span = next(qt_spans(block.text(), spans or [(0, 0)], block.position()))
            self.area.setTextCursor(selection(self.area.text, *span))
            self.area.centerCursor()

    @cached_property
    def folder_search(self) -> "FolderSearch":
        from likho_app.qt.editor.folder_search import FolderSearch

        dialog = FolderSearch(self, self._session, self.files.folder())
        dialog.chosen.connect(self.line_asked)
        return dialog

    @cached_property
    def welcome_panel(self) -> Panel:
        welcome = Welcome(self._session)
        panel = self._panel("Welcome to Likho", welcome, Qt.DockWidgetArea.RightDockWidgetArea)
        welcome.finished.connect(panel.close)
        panel.closed.connect(welcome.settle)
        return panel

    @cached_property
    def palette_panel(self) -> Panel:
        palette = Palette(self._session)
        palette.chosen.connect(self.area.attachment.insert)
        palette.left.connect(self.area.setFocus)
        return self._panel("Characters", palette, Qt.DockWidgetArea.BottomDockWidgetArea)

    def closeEvent(self, event: QCloseEvent | None) -> None:
        assert event
        self.area.attachment.finish()
        event.setAccepted(self.files.may_leave())
        if event.isAccepted():
            self.document.recovery.discard()
            remembered = _remembered()
            remembered.setValue("geometry", self.saveGeometry())
            remembered.setValue("points", self.area.points)
            self.closed.emit()

    def _restore_look(self) -> None:
        remembered = _remembered()
        self.resize(*FIRST_SIZE)
        if screen := self.screen():
            self.resize(self.size().boundedTo(screen.availableSize() * SCREEN_SHARE))
        with suppress(TypeError):  # a damaged file only forgets the look
            self.restoreGeometry(remembered.value("geometry", QByteArray(), QByteArray))
            self.area.zoom_to(remembered.value("points", USUAL_POINTS, int))

    def _panel(self, title: str, content: QWidget, side: Qt.DockWidgetArea) -> Panel:
        panel = Panel(title, content, self)
        panel.closed.connect(self.area.setFocus)
        self.addDockWidget(side, panel)
        return panel

    def _add_menus(self, typing_menu: QMenu) -> None:
        area, files = self.area, self.files
        menu = self._menu("&File")
        new = self._command(menu, "&New", files.new, "Ctrl+N")
        open_ = self._command(menu, "&Open…", files.open, "Ctrl+O")
        save = self._command(menu, "&Save", files.save, "Ctrl+S")
        self._command(menu, "Save &as…", files.save_as, "Ctrl+Shift+S")
        menu.addSeparator()
        self._command(menu, "&Close", self.close, "Ctrl+W")
        self._command(menu, "&Quit", self.quit_asked.emit, "Ctrl+Q")

        menu = self._menu("&Edit")
        self._command(menu, "&Undo", area.undo, "Ctrl+Z")
        self._command(menu, "&Redo", area.redo, "Ctrl+Shift+Z", "Ctrl+Y")
        menu.addSeparator()
        self._command(menu, "Cu&t", area.cut, "Ctrl+X")
        self._command(menu, "&Copy", area.copy, "Ctrl+C")
        self._command(menu, "&Paste", area.paste, "Ctrl+V")
        self._command(menu, "&Select all", area.selectAll, "Ctrl+A")
        copy_all = self._command(menu, "Copy &all", self.copy_all, "Ctrl+Shift+C")
        menu.addSeparator()
        find = self._command(menu, "&Find…", self.find_bar.enter, "Ctrl+F")
        self._command(menu, "Find &next", lambda: self.find_bar.step(1), "F3")
        self._command(menu, "Find pre&vious", lambda: self.find_bar.step(-1), "Shift+F3")

        self._command(menu, "Find in fol&der…", lambda: self.folder_search.enter(), "Ctrl+Shift+F")
        menu.addSeparator()
        convert = self._command(menu, "Convert t&o…", self.convert, "Ctrl+T")
        self._command(menu, "Next doubtful &word", self.alternatives.offer_next_doubt, "F8")

        menu = self._menu("&View")
        self._command(menu, "Zoom &in", lambda: area.zoom_by(1), "Ctrl++", "Ctrl+=")
        self._command(menu, "Zoom &out", lambda: area.zoom_by(-1), "Ctrl+-")
        self._command(menu, "&Usual size", lambda: area.zoom_to(USUAL_POINTS), "Ctrl+0")
        menu.addSeparator()
        for text, theme in (("&Light", "light"), ("&Dark", "dark"), ("&System", "system")):
            add_action(menu, f"{text} theme", partial(self._session.change, theme=theme))
        menu.addSeparator()
        self._command(menu, "&Characters", lambda: self.palette_panel.enter_or_close(), "Ctrl+K")
        characters = QAction("Characters", self)
        characters.triggered.connect(
            lambda: self.palette_panel.setVisible(self.palette_panel.isHidden())
        )

        typing_menu.setParent(self, typing_menu.windowFlags())
        self._menu_bar().addMenu(typing_menu)

        menu = self._menu("&Help")
        self._command(menu, "&Keys", lambda: keys_dialog(self, self._session.settings).show(), "F1")
        self._command(menu, "&Welcome", lambda: self.welcome_panel.enter_or_close())

        self.tool_bar = ToolBar(
            self._session, [new, open_, save, None, copy_all, find, convert, characters]
        )
        self.addToolBar(self.tool_bar)

    def _menu_bar(self) -> QMenuBar:
        bar = self.menuBar()
        assert bar
        return bar

    def _menu(self, title: str) -> QMenu:
        menu = QMenu(title, self)
        self._menu_bar().addMenu(menu)
        return menu

    def _command(self, menu: QMenu, text: str, run: Callable[[], object], *keys: str) -> QAction:
        def finish_and_run() -> None:
            self.area.attachment.finish()
            run()

        action = add_action(menu, text, finish_and_run, *keys)
        action.setIconText(text.replace("&", "").rstrip("…"))
        action.setToolTip(" ".join([action.iconText(), *(f"({key})" for key in keys[:1])]))
        return action

    def _show_title(self) -> None:
        star = "*" if self.area.text.isModified() else ""
        self.setWindowTitle(f"{star}{self.document.name} - Likho")

    def _warn_of_no_drafts(self, cause: str) -> None:
        self.document.recovery.failed.disconnect(self._warn_of_no_drafts)
        self.notice.tell(f"Likho cannot keep a copy in case of a crash ({cause}). Save often.")
