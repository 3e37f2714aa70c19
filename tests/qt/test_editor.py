import random

import pytest
from PyQt6.QtCore import QPoint, Qt
from PyQt6.QtGui import QContextMenuEvent, QGuiApplication
from PyQt6.QtWidgets import QApplication, QMenu

from likho.scripts import language_codes
from likho_app.qt.editor.area import USUAL_POINTS
from likho_app.qt.editor.window import EditorWindow
from likho_app.qt.field import selection
from tests.qt.driving import click, point_at, type_keys

RANDOM_KEYS = """Backspace Backspace Delete Left Right Up Down Home End Return Tab Esc Shift+Left
    Ctrl+2 Ctrl+A Ctrl+Z Ctrl+Y Ctrl+X Ctrl+V Ctrl+G Ctrl+Backspace Ctrl+Delete F8"""


@pytest.mark.parametrize(
    ("keys", "steps"),
    [
        ("mera naam hai. ", ["मेरा नाम ", "मेरा ", ""]),
        ("mera naam", ["मेरा ", ""]),
        ("mera<Return>naam ", ["मेरा\n", ""]),
        ("<Ctrl+G>my own name", ["my own ", "my ", ""]),
    ],
)
def test_undo_goes_by_word(editor, keys, steps):
    type_keys(keys)
    for step in steps:
        type_keys("<Ctrl+Z>")
        assert editor.area.toPlainText() == step


def test_copying_takes_the_unfinished_word_and_no_break_spaces(editor):
    editor.area.insertPlainText("1\xa0")
    type_keys("naam<Ctrl+Shift+C>")
    assert QGuiApplication.clipboard().text() == "1\xa0नाम"
    type_keys("<Ctrl+A><Ctrl+X><Ctrl+V>")
    assert editor.area.text.toRawText() == "1\xa0नाम"


def test_a_click_on_a_word_offers_others_and_the_choice_is_learned(editor):
    editor.area.insertPlainText("😀 ")
    type_keys("kamal naam")
    click(editor.area.viewport(), point_at(editor.area, 4))
    first = editor.area.toPlainText().split()[1]
    popup = editor.alternatives.popup
    assert popup.isVisible()
    other = popup.accessibleDescription().split(", ")[0]
    click(popup, popup.rows[0].center())
    assert other != first
    assert editor.area.toPlainText() == f"😀 {other} नाम"
    type_keys("<Ctrl+Z>")
    assert editor.area.toPlainText() == f"😀 {first} नाम"
    type_keys("<End> kamal")
    assert editor.area.attachment.preedit == other


def test_the_offer_takes_no_key_and_no_click_past_the_line(editor):
    editor.area.setPlainText("मेरा नाम")
    click(editor.area.viewport(), point_at(editor.area, 8) + QPoint(100, 0))
    assert not editor.alternatives.popup.isVisible()
    click(editor.area.viewport(), point_at(editor.area, 7))
    assert editor.alternatives.popup.isVisible()
    type_keys("<End> hai ")
    assert not editor.alternatives.popup.isVisible()
    assert editor.area.toPlainText() == "मेरा नाम है "


@pytest.mark.parametrize(("word", "other"), [("नाम", "naam"), ("naam", "नाम")])
def test_the_context_menu_has_a_words_alternatives(editor, word, other):
    type_keys("naam <Ctrl+A>")
    editor.area.setPlainText(word)
    place = point_at(editor.area, 2)
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, place, place)
    QApplication.sendEvent(editor.area.viewport(), event)
    menu = QApplication.activePopupWidget()
    next(action for action in menu.actions() if action.text() == other).trigger()
    menu.close()
    assert editor.area.toPlainText() == other


def test_the_switch_shows_and_sets_the_state(editor, session):
    type_keys("mera")
    click(editor.tool_bar.english)
    type_keys(" name")
    assert editor.area.toPlainText() == "मेरा name"
    assert not session.settings.enabled
    type_keys("<Ctrl+G>")
    assert editor.tool_bar.native.isChecked()
    assert not editor.tool_bar.english.isChecked()


def test_zoom_is_remembered(editor, session, shown):
    type_keys("<Ctrl+=><Ctrl+=><Ctrl+->")
    assert editor.area.font().pointSize() > USUAL_POINTS
    editor.close()
    assert shown(EditorWindow(session, QMenu())).area.font() == editor.area.font()


def test_each_paragraph_lies_on_its_own_side(editor, session, qtbot):
    middle = editor.area.width() / 2
    editor.area.setPlainText("नाम\nنام\n")
    session.change(language="ur")
    editor.area.setTextCursor(selection(editor.area.text, 8, 8))
    editor.grab()
    assert [point_at(editor.area, start).x() > middle for start in (0, 4, 8)] == [False, True, True]


def test_a_word_built_with_the_palette_is_learned(editor, session):
    editor.palette_panel.show()
    palette = editor.palette_panel.widget()
    for face in "कलम":
        (item,) = palette.findItems(face, Qt.MatchFlag.MatchExactly)
        palette.scrollToItem(item)
        click(palette.viewport(), palette.visualItemRect(item).center())
    type_keys(" <Ctrl+Shift+C>")
    assert editor.area.toPlainText() == "कलम "
    assert [entry.word for entry in session.dictionary.entries()] == ["कलम"]


def test_the_palette_works_by_keyboard_in_every_language(editor, session):
    for code in language_codes():
        session.change(language=code)
        type_keys("<Ctrl+A><Delete><Ctrl+K><Right><Return><Esc>")
        characters = [one for group in session.language.palette.values() for one in group]
        assert editor.area.toPlainText() in characters
        assert editor.area.hasFocus()


def test_next_words_take_no_key_of_the_text(editor, session):
    session.change(next_word=True)
    type_keys("mera ")
    assert editor.area.attachment.popup.isVisible()
    word = editor.area.attachment.composer.view.candidates[0].text
    type_keys("<Ctrl+1>1 <Return>")
    assert editor.area.toPlainText() == f"मेरा {word} 1 \n"


def test_a_newcomer_sees_the_welcome_but_types_in_the_page(session, shown):
    session.change(languages=[])
    editor = shown(EditorWindow(session, QMenu()))
    type_keys("mera <Alt+W>naam <Alt+Y>ta<Space>")
    assert (editor.area.toPlainText(), editor.welcome_panel.widget().trial.text()) == (
        "मेरा ",
        "नाम ",
    )
    assert (session.settings.language, session.settings.languages) == ("ta", ("ta",))
    editor.welcome_panel.close()
    assert editor.area.hasFocus()


def test_a_welcome_that_was_closed_does_not_come_back(session, shown):
    session.change(languages=[])
    shown(EditorWindow(session, QMenu())).welcome_panel.close()
    assert session.settings.languages == ("hi",)


def test_after_any_keys_and_clicks_undo_and_redo_retrace_every_step(editor, session, long):
    """Also shows that no order of commands raises, or leaves a stray preedit on the page."""
    chance, area = random.Random(3), editor.area
    session.change(next_word=True)
    keys = [*"aaeimnrkt  .1", *(f"<{name}>" for name in RANDOM_KEYS.split())]
    for _ in range(300 if long else 10):
        editor.document.open(None)
        for _ in range(80):
            if chance.random() < 0.1:
                position = chance.randrange(area.text.characterCount())
                click(area.viewport(), point_at(area, position))
            else:
                type_keys(chance.choice(keys))
            assert area.textCursor().block().layout().preeditAreaText() == area.attachment.preedit
        area.attachment.finish()
        written, steps = area.toPlainText(), 0
        while area.text.isUndoAvailable():
            area.undo()
            steps += 1
        assert area.toPlainText() == ""
        for _ in range(steps):
            area.redo()
        assert area.toPlainText() == written
