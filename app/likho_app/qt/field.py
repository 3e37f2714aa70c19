"""Read and write a text widget through Qt's input method protocol, which all three kinds speak."""

from collections.abc import Iterable, Iterator

from PyQt6.QtCore import QCoreApplication, QRect, QRectF, Qt
from PyQt6.QtGui import QInputMethodEvent, QTextCharFormat, QTextCursor, QTextDocument, QTextFormat
from PyQt6.QtWidgets import QLineEdit, QPlainTextEdit, QTextEdit

from likho.composer import Field

TextWidget = QLineEdit | QTextEdit | QPlainTextEdit
Span = tuple[int, int]
# Holds the previous word, and the longest word that Backspace may reopen.
CONTEXT_LENGTH = 100
_Hint = Qt.InputMethodHint
_Query = Qt.InputMethodQuery
_Attribute = QInputMethodEvent.AttributeType


def units(text: str) -> int:
    """A text's length as Qt counts it, in which an emoji is two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def qt_spans(text: str, spans: Iterable[Span], offset: int) -> Iterator[Span]:
    """Turn ordered spans of `text` into positions in a document that has it at `offset`."""
    done = 0
    for start, end in spans:
        offset += units(text[done:start])
        done = start
        yield offset, offset + units(text[start:end])


def selection(document: QTextDocument, start: int, end: int) -> QTextCursor:
    cursor = QTextCursor(document)
    cursor.setPosition(start)
    cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
    return cursor


def kind_of(widget: TextWidget) -> Field:
    hints = widget.inputMethodHints()
    line = widget if isinstance(widget, QLineEdit) else None
    if _Hint.ImhHiddenText in hints or (line and line.echoMode() != QLineEdit.EchoMode.Normal):
        return Field.PASSWORD
    if widget.isReadOnly() or hints & _Hint.ImhExclusiveInputMask or (line and line.inputMask()):
        return Field.LITERAL
    return Field.PRIVATE if _Hint.ImhSensitiveData in hints else Field.TEXT


def text_before_caret(widget: TextWidget) -> str | None:
    """Return None while text is selected."""
    caret = widget.inputMethodQuery(_Query.ImCursorPosition)
    if caret != widget.inputMethodQuery(_Query.ImAnchorPosition):
        return None
    paragraph: str = widget.inputMethodQuery(_Query.ImSurroundingText)
    before = paragraph.encode("utf-16-le", "replace")[: 2 * caret]
    return before[-2 * CONTEXT_LENGTH :].decode("utf-16-le", "ignore")


def caret_on_screen(widget: TextWidget) -> QRect:
    caret = QRectF(widget.inputMethodQuery(_Query.ImCursorRectangle)).toRect()
    return QRect(widget.mapToGlobal(caret.topLeft()), caret.size())


def commit(widget: TextWidget, text: str, erase: str = "") -> None:
    """Replace the preedit, and `erase` before it, with finished text."""
    event = QInputMethodEvent()
    event.setCommitString(text, -units(erase), units(erase))
    QCoreApplication.sendEvent(widget, event)


def show_preedit(widget: TextWidget, text: str) -> None:
    """Show the word in progress, which is no part of the widget's text or undo history."""
    underlined = QTextCharFormat()
    underlined.setFontUnderline(True)
    attributes = [
        QInputMethodEvent.Attribute(_Attribute.TextFormat, 0, units(text), QTextFormat(underlined)),
        QInputMethodEvent.Attribute(_Attribute.Cursor, units(text), 1, None),
    ]
    QCoreApplication.sendEvent(widget, QInputMethodEvent(text, attributes))
