"""The list of candidates. It never takes the focus, and needs no text widget."""

from typing import NamedTuple

from PyQt6.QtCore import QEvent, QRect, QSize, Qt, QTimer, pyqtSignal
from PyQt6.QtGui import (
    QFont,
    QFontMetrics,
    QGuiApplication,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPalette,
    QWheelEvent,
)
from PyQt6.QtWidgets import QStyle, QWidget

from likho.composer import View
from likho.scripts import load_language
from likho.user.settings import Settings
from likho_app.qt.fonts import font_for
from likho_app.qt.placement import place

# Long enough to read one word, and gone before it is in the way.
BADGE_MS = 900
WORD_POINTS = 14
ROMAN_POINTS = 11
NOTE_POINTS = 8.5
# In heights of the word font. A shortcut for a whole address is cut short beyond this.
WIDEST_WORD = 16
_Role = QPalette.ColorRole


class _Label(NamedTuple):
    box: QRect
    text: str
    font: QFont
    role: _Role
    right_to_left: bool = False


class CandidatePopup(QWidget):
    """`picked` gives the index, among the view's candidates, of the one that was clicked."""

    picked = pyqtSignal(int)
    scrolled = pyqtSignal(int)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, Qt.WindowType.ToolTip | Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setWindowTitle("Suggestions")
        self.setAccessibleName("Suggestions")
        self.rows: dict[int, QRect] = {}
        self._labels: list[_Label] = []
        self._caret = QRect()
        self._highlighted: int | None = None
        self._hovered: int | None = None
        self._badge_timer = QTimer(self)
        self._badge_timer.setSingleShot(True)
        self._badge_timer.timeout.connect(self.hide)

    def present(self, view: View, word: QRect, settings: Settings) -> None:
        """Show the view below `word`, a rectangle on the screen; hide if the view is empty."""
        if not view.candidates:
            if not self._badge_timer.isActive():
                self.hide()
            return
        self._begin(settings)
        self._highlighted = view.highlighted
        self.setAccessibleDescription(", ".join(candidate.text for candidate in view.page))
        size = self._lay_out_word(view, settings) if view.roman else self._lay_out_strip(view)
        if view.right_to_left:
            self._mirror(size)
        self._appear(size, word, view.right_to_left)

    def badge(self, text: str, word: QRect, settings: Settings) -> None:
        """Show `text` for a moment."""
        self._begin(settings)
        box = QRect(2 * self._pad, self._pad, _width(self._word_font, text), self._row_height)
        self._labels = [_Label(box, text, self._word_font, _Role.Link)]
        self._appear(box.size() + QSize(4 * self._pad, 2 * self._pad), word, False)
        self._badge_timer.start(BADGE_MS)

    def _begin(self, settings: Settings) -> None:
        self._badge_timer.stop()
        self.rows, self._labels, self._caret = {}, [], QRect()
        self._highlighted = self._hovered = None
        scale = settings.popup_size / 100
        self._word_font = font_for(load_language(settings.language), WORD_POINTS * scale)
        self._roman_font, self._note_font = QGuiApplication.font(), QGuiApplication.font()
        self._roman_font.setPointSizeF(ROMAN_POINTS * scale)
        self._note_font.setPointSizeF(NOTE_POINTS * scale)
        self._pad = QFontMetrics(self._note_font).height() // 3
        self._row_height = QFontMetrics(self._word_font).height() + self._pad

    def _lay_out_word(self, view: View, settings: Settings) -> QSize:
        """The Roman letters, then the candidates, then how to pick."""
        left, roman = 2 * self._pad, QFontMetrics(self._roman_font)
        widest = WIDEST_WORD * self._row_height
        typed = roman.elidedText(view.roman, Qt.TextElideMode.ElideLeft, widest)
        header = QRect(left, self._pad, _width(self._roman_font, typed), roman.height())
        self._labels.append(_Label(header, typed, self._roman_font, _Role.Text))
        if view.caret < len(view.roman) and typed == view.roman:
            caret_x = left + roman.horizontalAdvance(typed[: view.caret])
            self._caret = QRect(caret_x, header.y(), 1, header.height())
        vertical = settings.popup_direction == "vertical"
        rows = self._lay_out_rows(view, header.bottom() + self._pad, vertical=vertical)
        hint = f"{_how_to_pick(view)} picks · Esc for English"
        footer = self._note(hint, left, rows.bottom() + self._pad)
        pages = f"{view.page_number}/{view.page_count}" if view.page_count > 1 else ""
        pages_width = _width(self._note_font, pages)
        width = max(rows.right(), footer.right() + left, header.right() + 2 * left + pages_width)
        self._note(pages, width - left - pages_width, header.y() + self._pad // 2)
        if vertical:
            for row in self.rows.values():
                row.setRight(width - 1)
        return QSize(width + 1, footer.bottom() + self._pad + 1)

    def _lay_out_strip(self, view: View) -> QSize:
        """Words that nobody asked for take one slim line, so that they hide little."""
        rows = self._lay_out_rows(view, 1, vertical=False)
        top = rows.center().y() - QFontMetrics(self._note_font).height() // 2
        hint = self._note(_how_to_pick(view), rows.right() + self._pad, top)
        return QSize(hint.right() + 2 * self._pad, rows.bottom() + 2)

    def _lay_out_rows(self, view: View, top: int, *, vertical: bool) -> QRect:
        metrics, gap = QFontMetrics(self._word_font), 2 * self._pad
        whole = QRect()
        x, y = 1, top
        for number, candidate in enumerate(view.page, start=1):
            index = view.page_start + number - 1
            text = metrics.elidedText(
                " ".join(candidate.text.splitlines()),
                Qt.TextElideMode.ElideRight,
                WIDEST_WORD * self._row_height,
            )
            parts = [
                (str(number), self._note_font, _Role.PlaceholderText, False),
                (text, self._word_font, _Role.Text, view.right_to_left),
            ]
            if candidate.mark:
                parts.append((candidate.mark, self._roman_font, _Role.Link, False))
            right = x + gap
            for part, font, role, right_to_left in parts:
                box = QRect(right, y, _width(font, part), self._row_height)
                shade = _Role.HighlightedText if index == view.highlighted else role
                self._labels.append(_Label(box, part, font, shade, right_to_left))
                right += box.width() + gap
            self.rows[index] = QRect(x, y, right - x, self._row_height)
            whole |= self.rows[index]
            x, y = (x, y + self._row_height) if vertical else (right, y)
        return whole

    def _note(self, text: str, x: int, y: int) -> QRect:
        box = QRect(x, y, _width(self._note_font, text), QFontMetrics(self._note_font).height())
        self._labels.append(_Label(box, text, self._note_font, _Role.PlaceholderText))
        return box

    def _mirror(self, size: QSize) -> None:
        whole = QRect(0, 0, size.width(), size.height())
        header = self._labels[0].box
        caret_offset = self._caret.x() - header.x()
        for box in (*self.rows.values(), *(label.box for label in self._labels)):
            box.moveTo(QStyle.visualRect(Qt.LayoutDirection.RightToLeft, whole, box).topLeft())
        self._caret.moveLeft(header.x() + caret_offset)  # Roman letters still run left to right

    def _appear(self, size: QSize, word: QRect, right_to_left: bool) -> None:
        screen = QGuiApplication.screenAt(word.center()) or self.screen()
        assert screen
        if screen is not self.screen():
            self.setScreen(screen)
        corner = place(size, word, screen.availableGeometry(), right_to_left=right_to_left)
        self.setGeometry(QRect(corner, size))
        self.update()
        self.show()

    def _row_at(self, event: QMouseEvent) -> int | None:
        return next((index for index, row in self.rows.items() if row.contains(event.pos())), None)

    def paintEvent(self, event: QPaintEvent | None) -> None:
        palette = QGuiApplication.palette()
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), palette.base())
            if self._hovered in self.rows:
                painter.fillRect(self.rows[self._hovered], palette.window())
            if self._highlighted in self.rows:
                painter.fillRect(self.rows[self._highlighted], palette.highlight())
            painter.fillRect(self._caret, palette.text())
            painter.setPen(palette.color(_Role.Mid))
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))
            for label in self._labels:
                painter.setFont(label.font)
                painter.setPen(palette.color(label.role))
                painter.setLayoutDirection(Qt.LayoutDirection(int(label.right_to_left)))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
                painter.drawText(label.box, flags, label.text)

    def mouseMoveEvent(self, event: QMouseEvent | None) -> None:
        self._hovered = self._row_at(event) if event else None
        self.update()

    def leaveEvent(self, event: QEvent | None) -> None:
        self.mouseMoveEvent(None)

    def mousePressEvent(self, event: QMouseEvent | None) -> None:
        """Accepting the press keeps it from the text under the popup."""

    def mouseReleaseEvent(self, event: QMouseEvent | None) -> None:
        if event and (index := self._row_at(event)) is not None:
            self.picked.emit(index)

    def wheelEvent(self, event: QWheelEvent | None) -> None:
        if event and event.angleDelta().y():
            self.scrolled.emit(-1 if event.angleDelta().y() > 0 else 1)


def _width(font: QFont, text: str) -> int:
    return QFontMetrics(font).horizontalAdvance(text)


def _how_to_pick(view: View) -> str:
    digits = f"1–{len(view.page)}" if len(view.page) > 1 else "1"
    return digits if view.digits_pick else f"Ctrl+{digits}"
