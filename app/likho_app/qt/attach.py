"""Bring Likho's typing to a Qt text widget: `attach(widget)`."""

import sys
from typing import cast

from PyQt6.QtCore import QEvent, QObject, QRect, Qt, pyqtSignal
from PyQt6.QtGui import QGuiApplication, QInputMethodQueryEvent, QKeyEvent
from PyQt6.QtWidgets import QLineEdit

from likho.composer import Answer, Field, Key
from likho_app.qt import field
from likho_app.qt.field import TextWidget
from likho_app.qt.keys import translate
from likho_app.qt.popup import CandidatePopup
from likho_app.qt.session import Session, shared_session
from likho_app.windows import CONVERTS_PROPERTY

_Type = QEvent.Type
# Each may move the caret or read the text, so the unfinished word goes in first.
_INTERRUPTIONS = {
    _Type.MouseButtonPress,
    _Type.MouseButtonDblClick,
    _Type.TouchBegin,
    _Type.Wheel,
    _Type.ContextMenu,
    _Type.DragEnter,
    _Type.FocusOut,
    _Type.Close,
    _Type.Hide,
}


def attach(widget: TextWidget, session: Session | None = None) -> "Attachment":
    """Convert what is typed into `widget`, with the user's own settings and dictionary."""
    if not isinstance(widget, TextWidget):
        raise TypeError("Likho attaches to a QLineEdit, a QTextEdit or a QPlainTextEdit")
    attached = widget.findChild(Attachment, options=Qt.FindChildOption.FindDirectChildrenOnly)
    return attached or Attachment(widget, session or shared_session())


class Attachment(QObject):
    """Passes a widget's keys to a composer and draws its answers. It ends with the widget."""

    preedit_changed = pyqtSignal()

    def __init__(self, widget: TextWidget, session: Session) -> None:
        super().__init__(widget)
        self.composer = session.composer()
        self.popup = CandidatePopup(widget)
        self.preedit = ""
        self._session = session
        self._kind = Field.TEXT
        self._word_start: QRect | None = None
        self._answered: tuple[Key, bool] | None = None
        self.popup.picked.connect(self._pick)
        self.popup.scrolled.connect(self._scroll)
        session.changed.connect(self._follow_settings)
        widget.installEventFilter(self)
        if not isinstance(widget, QLineEdit) and (viewport := widget.viewport()):
            viewport.installEventFilter(self)
        self._follow_settings()

    @property
    def _widget(self) -> TextWidget:
        return cast(TextWidget, self.parent())

    def finish(self) -> None:
        """Put the unfinished word into the text. Call it before reading or setting the text."""
        self._write(self.composer.finish())
        self.popup.hide()

    def insert(self, text: str) -> None:
        """Add a character from the palette, so that the word built with it is learned."""
        self._apply(self.composer.insert(text, field.text_before_caret(self._widget)))

    def flash(self, text: str) -> None:
        self.popup.badge(text, field.caret_on_screen(self._widget), self._session.settings)

    def eventFilter(self, watched: QObject | None, event: QEvent | None) -> bool:
        assert event
        kind = event.type()
        if kind in (_Type.ShortcutOverride, _Type.KeyPress):
            assert isinstance(event, QKeyEvent)
            return watched is self.parent() and self._takes(event)
        if isinstance(event, QInputMethodQueryEvent) and watched is self.parent():
            return self._refuse_input_method(event)
        if kind in _INTERRUPTIONS:
            # A click on the palette must not end the word that it is building.
            if self.composer.view.candidates or kind == _Type.FocusOut:
                self.finish()
        elif kind in (_Type.Move, _Type.Resize) and self.composer.view.candidates:
            self._word_start = None
            self._show_popup()
        if kind == _Type.FocusIn and watched is self.parent():
            _tell_windows_hook(self._widget, converts=True)
        elif kind == _Type.FocusOut and watched is self.parent():
            _tell_windows_hook(self._widget, converts=False)
        return False

    def _takes(self, event: QKeyEvent) -> bool:
        key = translate(event)
        self._check_kind()
        if key is None or self._kind in (Field.PASSWORD, Field.LITERAL):
            return False
        answered, self._answered = self._answered, None
        if event.type() == _Type.KeyPress:
            return answered[1] if answered and answered[0] == key else self._press(key)
        if key.is_text:
            return False
        # A key that triggers a shortcut never arrives as a press, so it is answered now, while Qt
        # asks who wants it. If the press does follow, it gets the same answer.
        taken = self._press(key)
        self._answered = key, taken
        if taken:
            event.accept()
        return taken

    def _press(self, key: Key) -> bool:
        answer = self.composer.press(key, field.text_before_caret(self._widget))
        self._apply(answer)
        return not answer.passes

    def _pick(self, index: int) -> None:
        self._apply(self.composer.pick(index))

    def _scroll(self, step: int) -> None:
        if self.composer.view.roman:
            self._press(Key("Down" if step > 0 else "Up"))

    def _apply(self, answer: Answer) -> None:
        self._write(answer.commit, answer.erase)
        if answer.switched:
            self._session.refresh()
            self.flash(self.composer.badge)
        else:
            self._show_popup()

    def _write(self, text: str, erase: str = "") -> None:
        shown, self.preedit = self.preedit, self.composer.view.preedit
        if text or erase:
            field.commit(self._widget, text, erase)
            self._word_start = None
        elif shown == self.preedit:
            return
        if self.preedit or not (text or erase):
            field.show_preedit(self._widget, self.preedit)
        self.preedit_changed.emit()

    def _show_popup(self) -> None:
        view = self.composer.view
        word = field.caret_on_screen(self._widget)
        if not view.roman:
            self._word_start = None
        elif self._word_start and self._word_start.top() == word.top():
            word = self._word_start  # a popup that stands still is easier to read
        else:
            width = self._widget.fontMetrics().horizontalAdvance(view.preedit)
            word.translate(width if view.right_to_left else -width, 0)
            self._word_start = word
            self._watch_window()
        self.popup.present(view, word, self._session.settings)

    def _watch_window(self) -> None:
        """A click on a button that takes no focus, or closing, must find the word in the text."""
        window = self._widget.window()
        assert window
        for watched in (window, window.windowHandle()):
            if watched and watched is not self._widget:
                watched.installEventFilter(self)

    def _check_kind(self) -> None:
        kind = field.kind_of(self._widget)
        # A password stays one while its "show" button is down.
        if kind != self._kind and self._kind != Field.PASSWORD:
            self.finish()
            self._kind = kind
            self.composer.focus(kind)

    def _follow_settings(self) -> None:
        self.composer.focus(self._kind)  # which also brings it up to date with the settings
        if self._widget.hasFocus() and (method := QGuiApplication.inputMethod()):
            method.update(Qt.InputMethodQuery.ImEnabled)

    def _refuse_input_method(self, query: QInputMethodQueryEvent) -> bool:
        """Keep the desktop's input method, which may be Likho too, from converting as well.

        In English it is left on, for dead keys and other languages.
        """
        if not self._session.settings.enabled:
            return False
        query.setValue(Qt.InputMethodQuery.ImEnabled, False)
        return True


def _tell_windows_hook(widget: TextWidget, *, converts: bool) -> None:
    if sys.platform == "win32":
        import ctypes

        window = ctypes.c_void_p(int((widget.window() or widget).winId()))
        ctypes.windll.user32.SetPropW(window, CONVERTS_PROPERTY, ctypes.c_void_p(converts))
