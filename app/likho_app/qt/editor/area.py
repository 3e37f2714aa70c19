"""The page: a plain text widget that undoes by word and sets each paragraph in its direction."""

from PyQt6.QtCore import QMimeData, Qt
from PyQt6.QtGui import (
    QInputMethodEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QTextCursor,
    QTextDocument,
    QWheelEvent,
)
from PyQt6.QtWidgets import QFrame, QPlainTextEdit

from likho_app.qt.attach import attach
from likho_app.qt.editor.marks import Marks
from likho_app.qt.editor.textfile import PARAGRAPH_END
from likho_app.qt.fonts import font_for
from likho_app.qt.session import Session

# Conjuncts and vowel signs need a larger size than Latin letters do.
USUAL_POINTS = 15
SMALLEST_POINTS, LARGEST_POINTS = 8, 72
PAGE_MARGIN = 20
HINT_POINTS = 12
_WHEEL_NOTCH = 120


class TextArea(QPlainTextEdit):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.points = USUAL_POINTS
        self._typed_to: tuple[int, int] | None = None
        self._in_word = False
        self._wheel_angle = 0
        self.marks = Marks(self)
        self.setAccessibleName("Text")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.text.setDocumentMargin(PAGE_MARGIN)
        option = self.text.defaultTextOption()
        # Alone of all alignments, Qt turns Justify to the right in a right-to-left paragraph, and
        # it stretches no line when another flag is set too.
        option.setAlignment(Qt.AlignmentFlag.AlignJustify | Qt.AlignmentFlag.AlignLeft)
        self.text.setDefaultTextOption(option)
        self.attachment = attach(self, session)
        self.attachment.preedit_changed.connect(self._update_hint)
        self.textChanged.connect(self._update_hint)
        self._hinting = True
        session.changed.connect(self._follow_settings)
        self._follow_settings()

    @property
    def text(self) -> QTextDocument:
        document = self.document()
        assert document
        return document

    def zoom_to(self, points: int) -> None:
        self.points = max(SMALLEST_POINTS, min(points, LARGEST_POINTS))
        self._follow_settings()
        self.ensureCursorVisible()

    def zoom_by(self, steps: int) -> None:
        self.zoom_to(self.points + steps * max(1, self.points // 8))

    def replace(self, cursor: QTextCursor, text: str) -> None:
        """Replace a cursor's selection, as one step of undo."""
        cursor.beginEditBlock()
        cursor.insertText(text)
        cursor.endEditBlock()

    def hint(self) -> str:
        settings, language = self._session.settings, self._session.language
        if not settings.enabled:
            return f"You are typing English.\n{settings.switch_key} switches to {language.name}."
        roman, native = language.sample
        return (
            f"Type {language.name} the way it sounds: {roman} becomes {native}\n"
            f"Space takes the highlighted word. {settings.switch_key} switches to English."
        )

    def _follow_settings(self) -> None:
        font = font_for(self._session.language, self.points, self._session.settings.languages)
        if font != self.font():
            self.setFont(font)
        self.setAccessibleDescription(self.hint())
        self._repaint()

    def _update_hint(self) -> None:
        hinting = self.text.isEmpty() and not self.attachment.preedit
        if hinting != self._hinting:
            self._hinting = hinting
            self._repaint()

    def _repaint(self) -> None:
        if viewport := self.viewport():
            viewport.update()

    def _place(self) -> tuple[int, int]:
        return self.text.availableUndoSteps(), self.textCursor().position()

    def inputMethodEvent(self, event: QInputMethodEvent | None) -> None:
        super().inputMethodEvent(event)
        if event and event.commitString():
            self._typed_to, self._in_word = self._place(), True
        self.ensureCursorVisible()

    def keyPressEvent(self, event: QKeyEvent | None) -> None:
        """Make a word and the white space after it one step of undo; Qt would merge a paragraph."""
        assert event
        typed = event.text()
        if not typed or not (typed.isprintable() or typed.isspace()):
            super().keyPressEvent(event)
            return
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            # With Shift, Qt would insert U+2028, which few programs show as a new line.
            event = QKeyEvent(event.type(), event.key(), Qt.KeyboardModifier.NoModifier, typed)
        step = self.textCursor()
        goes_on = self._typed_to == self._place() and (self._in_word or typed.isspace())
        if goes_on and self.text.isModified() and not step.hasSelection():
            step.joinPreviousEditBlock()
        else:
            step.beginEditBlock()
        super().keyPressEvent(event)
        step.endEditBlock()
        self._typed_to, self._in_word = self._place(), not typed.isspace()
        self.ensureCursorVisible()

    def createMimeDataFromSelection(self) -> QMimeData:
        """Copy the characters as they are; Qt would turn no-break spaces into spaces."""
        copied = QMimeData()
        copied.setText(self.textCursor().selectedText().replace(PARAGRAPH_END, "\n"))
        return copied

    def wheelEvent(self, event: QWheelEvent | None) -> None:
        if event and Qt.KeyboardModifier.ControlModifier in event.modifiers():
            self._wheel_angle += event.angleDelta().y()  # a touchpad sends parts of a notch
            steps = int(self._wheel_angle / _WHEEL_NOTCH)
            self._wheel_angle -= steps * _WHEEL_NOTCH
            self.zoom_by(steps)
        else:
            super().wheelEvent(event)

    def paintEvent(self, event: QPaintEvent | None) -> None:
        self._direct_empty_paragraph()
        super().paintEvent(event)
        if self._hinting and (viewport := self.viewport()):
            with QPainter(viewport) as painter:
                painter.setFont(font_for(self._session.language, HINT_POINTS))
                painter.setPen(self.palette().placeholderText().color())
                box = viewport.rect().adjusted(PAGE_MARGIN, 0, -PAGE_MARGIN, 0)
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(box, flags, self.hint())

    def _direct_empty_paragraph(self) -> None:
        """An empty paragraph has no letter to tell its direction, so the language tells it."""
        block = self.textCursor().block()
        if block.length() == 1 and not self.attachment.preedit and (layout := block.layout()):
            self.blockBoundingRect(block)  # lays it out now, which would reset the option later
            option = layout.textOption()
            right_to_left = self._session.language.right_to_left and self._session.settings.enabled
            option.setTextDirection(Qt.LayoutDirection(int(right_to_left)))
            layout.setTextOption(option)
