"""Click or right-click a finished word to see what else it could be."""

import re
from functools import partial
from typing import NamedTuple

from PyQt6.QtCore import QEvent, QObject, QPoint, QRect, Qt
from PyQt6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QTextCursor
from PyQt6.QtWidgets import QMenu

from likho.composer import Candidate, View
from likho_app.qt.editor.area import TextArea
from likho_app.qt.field import qt_spans, selection
from likho_app.qt.fonts import font_for
from likho_app.qt.keys import translate
from likho_app.qt.popup import WORD_POINTS, CandidatePopup
from likho_app.qt.session import Session
from likho_app.qt.widgets import add_action, menu_text

_Type = QEvent.Type
_DISMISSALS = {_Type.MouseButtonPress, _Type.FocusOut, _Type.Wheel, _Type.Resize, _Type.Hide}
_ROMAN_WORD = re.compile("[A-Za-z]+")


class Offer(NamedTuple):
    """A selected word, the text before it and what may replace it."""

    word: QTextCursor
    before: str | None  # None where the choice says nothing about the user's typing
    others: list[str]


class Alternatives(QObject):
    def __init__(self, area: TextArea, session: Session) -> None:
        super().__init__(area)
        self._area, self._session = area, session
        self._offer: Offer | None = None
        self.popup = CandidatePopup(area)
        self.popup.picked.connect(self._pick)
        area.textChanged.connect(self.popup.hide)
        for watched in (area, area.viewport()):
            assert watched
            watched.installEventFilter(self)

    def offer_at(self, cursor: QTextCursor, *, roman_too: bool) -> Offer | None:
        most = self._session.settings.candidates
        if doubt := self._area.marks.doubt_at(cursor.position()):
            return Offer(
                selection(self._area.text, doubt.start, doubt.end), None, doubt.others[:most]
            )
        paragraph = cursor.block().text()
        words = self._session.language.words(paragraph)
        word = _select_among(words, cursor)
        if word is None and roman_too:
            word = _select_among(_ROMAN_WORD.findall(paragraph), cursor)
        if word is None:
            return None
        text = word.selectedText()
        start = cursor.block().position()
        before = selection(self._area.text, start, word.selectionStart()).selectedText()
        found = self._area.attachment.composer.alternatives(text, before)
        others = [other for other in found if other != text]
        return Offer(word, before, others[:most]) if others else None

    def offer_next_doubt(self) -> None:
        caret, doubts = self._area.textCursor().position(), self._area.marks.doubts
        for doubt in [doubt for doubt in doubts if doubt.end > caret][:1] or doubts[:1]:
            self._area.setTextCursor(selection(self._area.text, doubt.end, doubt.end))
            if offer := self.offer_at(self._area.textCursor(), roman_too=False):
                self._present(offer)

    def context_menu(self, cursor: QTextCursor) -> QMenu:
        menu = self._area.createStandardContextMenu()
        assert menu
        if offer := self.offer_at(cursor, roman_too=True):
            first = menu.actions()[0]
            for other in offer.others:
                action = add_action(menu, menu_text(other), partial(self._replace, offer, other))
                action.setFont(font_for(self._session.language, WORD_POINTS))
                menu.insertAction(first, action)
            menu.insertSeparator(first)
        return menu

    def eventFilter(self, watched: QObject | None, event: QEvent | None) -> bool:
        assert event
        kind = event.type()
        if kind in (_Type.ShortcutOverride, _Type.KeyPress) and self.popup.isVisible():
            assert isinstance(event, QKeyEvent)
            return self._takes(event)
        if kind in _DISMISSALS:
            self.popup.hide()
        elif kind == _Type.MouseButtonRelease and isinstance(event, QMouseEvent):
            plain_click = event.button() == Qt.MouseButton.LeftButton and not event.modifiers()
            if plain_click and not self._area.textCursor().hasSelection():
                self._clicked(event.globalPosition().toPoint())
        elif kind == _Type.ContextMenu and isinstance(event, QContextMenuEvent):
            self._open_menu(event)
            return True
        return False

    def _takes(self, event: QKeyEvent) -> bool:
        key = translate(event)
        if key is None:
            return False
        if key.ctrl and key.name.isdigit() and int(key.name) - 1 in self.popup.rows:
            if event.type() == _Type.KeyPress:
                self._pick(int(key.name) - 1)
            event.accept()
            return True
        self.popup.hide()
        return False

    def _open_menu(self, event: QContextMenuEvent) -> None:
        self._area.attachment.finish()
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        cursor = self._area.cursorForPosition(event.pos()) if by_mouse else self._area.textCursor()
        menu = self.context_menu(cursor)
        menu.setParent(self._area, menu.windowFlags())  # or Python would collect it at once
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.popup(event.globalPos() if by_mouse else self._on_screen(cursor).bottomLeft())

    def _clicked(self, point: QPoint) -> None:
        offer = self.offer_at(self._area.textCursor(), roman_too=False)
        # A click past the end of a line only moves the caret, though that lands by a word.
        if offer and self._on_screen(offer.word).contains(point):
            self._present(offer)

    def _present(self, offer: Offer) -> None:
        self._offer = offer
        candidates = tuple(map(Candidate.bare, offer.others))
        right_to_left = offer.word.block().textDirection() == Qt.LayoutDirection.RightToLeft
        view = View(candidates=candidates, page_size=len(candidates), right_to_left=right_to_left)
        self.popup.present(view, self._on_screen(offer.word), self._session.settings)

    def _on_screen(self, word: QTextCursor) -> QRect:
        start = QTextCursor(word)
        start.setPosition(word.selectionStart())
        box = self._area.cursorRect(start) | self._area.cursorRect(word)
        viewport = self._area.viewport()
        assert viewport
        return QRect(viewport.mapToGlobal(box.topLeft()), box.size())

    def _pick(self, index: int) -> None:
        assert self._offer
        self._replace(self._offer, self._offer.others[index])

    def _replace(self, offer: Offer, chosen: str) -> None:
        word = offer.word.selectedText()
        self._area.replace(offer.word, chosen)
        if offer.before is not None:
            self._area.attachment.composer.correct(word, chosen, offer.before)


def _select_among(words: list[str], cursor: QTextCursor) -> QTextCursor | None:
    """Select the one of a paragraph's words, given in order, that the cursor touches."""
    paragraph, document = cursor.block().text(), cursor.document()
    assert document
    spans, end = [], 0
    for word in words:
        end = paragraph.index(word, end) + len(word)
        spans.append((end - len(word), end))
    for start, end in qt_spans(paragraph, spans, cursor.block().position()):
        if start <= cursor.position() <= end:
            return selection(document, start, end)
    return None
