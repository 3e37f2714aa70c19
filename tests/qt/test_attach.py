import gc
import random
import subprocess
import sys

import pytest
from PyQt6.QtCore import QRect, Qt
from PyQt6.QtGui import QInputMethodQueryEvent, QShortcut
from PyQt6.QtWidgets import (
    QApplication,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QTextEdit,
    QVBoxLayout,
    QWidget,
)

from likho_app.qt.attach import attach
from likho_app.qt.popup import CandidatePopup
from tests.qt.driving import click, text_of, type_keys


def accepts_input_method(widget):
    query = QInputMethodQueryEvent(Qt.InputMethodQuery.ImEnabled)
    QApplication.sendEvent(widget, query)
    return query.value(Qt.InputMethodQuery.ImEnabled)


class Form(QWidget):
    def __init__(self, kind, session):
        super().__init__()
        self.first, self.second, self.send = kind(), QLineEdit(), QPushButton("Send")
        self.send.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        layout = QVBoxLayout(self)
        for widget in (self.first, self.second, self.send):
            layout.addWidget(widget)
        self.typing = attach(self.first, session)
        attach(self.second, session)


@pytest.fixture(params=[QLineEdit, QTextEdit, QPlainTextEdit])
def form(request, session, shown):
    return shown(Form(request.param, session))


@pytest.fixture
def lines(session, shown):
    return shown(Form(QLineEdit, session))


@pytest.mark.parametrize(
    ("keys", "text"),
    [
        ("mera naam raam hai. ", "मेरा नाम राम है। "),
        ("mera<Esc> naam<Shift+Space>", "mera naam "),
        ("mera <Ctrl+G>naam <Ctrl+G>hai ", "मेरा naam है "),
        ("mera <Backspace><Backspace><Esc>", "mera"),
        ("mera <Backspace><Backspace><Backspace>i ", "मेरी "),
        ("mera naam<Ctrl+A>hai ", "है "),
        ("mera<Home>naam ", "नाम मेरा"),
        ("m<Backspace>", ""),
    ],
)
def test_keys(form, keys, text):
    type_keys(keys)
    assert text_of(form.first) == text
    assert not form.typing.preedit


def test_the_word_in_progress_is_shown_but_is_not_yet_text(form):
    type_keys("naam")
    assert (form.typing.preedit, text_of(form.first)) == ("नाम", "")
    assert form.typing.popup.isVisible()
    assert form.first.hasFocus()
    assert form.typing.popup.y() > form.first.mapToGlobal(form.first.rect().topLeft()).y()


def test_the_popup_stands_still_while_a_word_grows(form):
    type_keys("n")
    corner = form.typing.popup.pos()
    type_keys("amaste")
    assert form.typing.popup.pos() == corner


def test_a_word_reopens_after_an_emoji(form):
    form.typing.insert("😀 ")
    type_keys("mera <Backspace><Backspace><Esc>")
    assert text_of(form.first) == "😀 mera"


def test_a_click_on_a_candidate_commits_and_teaches_it(form):
    type_keys("kamal")
    second = form.typing.composer.view.candidates[1].text
    click(form.typing.popup, form.typing.popup.rows[1].center())
    assert text_of(form.first) == second
    assert not form.typing.popup.isVisible()
    type_keys(" kamal")
    assert form.typing.preedit == second


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda form: click(form.first),
        lambda form: click(form.second),
        lambda form: click(form.send),
        lambda form: form.second.setFocus(),
        lambda form: form.close(),
    ],
    ids=["same field", "other field", "button", "focus", "close"],
)
def test_an_interrupted_word_stands_once_where_it_was_typed(form, interrupt):
    type_keys("naam")
    interrupt(form)
    assert (text_of(form.first), form.second.text()) == ("नाम", "")
    assert not form.typing.popup.isVisible()


def test_a_shortcut_sees_the_word_but_does_not_get_the_composers_keys(form):
    seen = []
    for keys in ("Ctrl+S", "Ctrl+1", "Esc"):
        QShortcut(keys, form).activated.connect(lambda: seen.append(text_of(form.first)))
    type_keys("mera<Ctrl+1> hai<Esc> naam<Ctrl+S>")
    assert seen == ["मेरा hai नाम"]


def test_tab_and_enter_work_as_in_any_form(lines):
    sent = []
    lines.second.returnPressed.connect(lambda: sent.append(lines.second.text()))
    type_keys("mera<Tab>naam<Return>")
    assert (lines.first.text(), sent) == ("मेरा", ["नाम"])


def test_a_password_passes_through_even_when_it_is_shown(lines):
    lines.first.setEchoMode(QLineEdit.EchoMode.Password)
    type_keys("hunter")
    lines.first.setEchoMode(QLineEdit.EchoMode.Normal)
    type_keys("mera")
    assert lines.first.text() == "huntermera"
    assert not lines.typing.popup.isVisible()


def test_an_address_field_passes_through(lines):
    lines.first.setInputMethodHints(Qt.InputMethodHint.ImhEmailCharactersOnly)
    type_keys("raam")
    assert lines.first.text() == "raam"


def test_the_desktops_input_method_is_off_exactly_while_likho_converts(form):
    assert not accepts_input_method(form.first)
    type_keys("<Ctrl+G>")
    assert accepts_input_method(form.first)
    assert form.typing.popup.isVisible()  # the badge
    type_keys("<Ctrl+G>")
    assert not accepts_input_method(form.first)


def test_attaching_twice_converts_once_and_needs_no_reference(session, shown):
    line = QLineEdit()
    attach(line, session)
    attach(line, session)
    gc.collect()
    shown(line)
    type_keys("mera ")
    assert line.text() == "मेरा "


def test_other_widgets_are_refused(session):
    with pytest.raises(TypeError, match="QLineEdit"):
        attach(QLabel(), session)


def test_the_popup_works_with_no_text_widget(session, qtbot):
    popup = CandidatePopup()
    qtbot.addWidget(popup)
    view = session.composer().compose("namaste")
    popup.present(view, QRect(100, 100, 1, 20), session.settings)
    assert popup.isVisible()
    assert popup.geometry().x() == 100
    with qtbot.waitSignal(popup.picked) as picked:
        click(popup, popup.rows[1].center())
    assert picked.args == [1]


def test_random_keys_clicks_and_focus_changes_lose_and_double_nothing(form, long):
    """Whatever was on show when a word ended is then in the field where it was typed, once."""
    chance = random.Random(8)
    expected = {form.first: "", form.second: ""}
    for _ in range(5000 if long else 150):
        widget = chance.choice(list(expected))
        widget.setFocus()
        type_keys("<End>" if isinstance(widget, QLineEdit) else "<Ctrl+End>")
        typing = attach(widget)
        letters = "".join(chance.choices("aaeiounmrkhtsT1", k=chance.randint(1, 8)))
        type_keys(letters + "x<Backspace>" * chance.randint(0, 1))
        assert typing.composer.view.roman == letters
        type_keys("<Down>" * chance.randint(0, 3))
        view, ending = typing.composer.view, chance.randrange(6)
        word = view.preedit
        if ending == 0:
            type_keys(" ")
            word += " "
        elif ending == 1:
            type_keys("<Esc>")
            word = letters
        elif ending == 2:
            row = chance.choice(list(typing.popup.rows))
            click(typing.popup, typing.popup.rows[row].center())
            word = view.candidates[row].text
        elif ending == 3:
            click(chance.choice([form.first, form.second, form.send]))
        elif ending == 4:
            (form.second if widget is form.first else form.first).setFocus()
        else:
            type_keys("<Ctrl+G><Ctrl+G>")
        expected[widget] += word
        assert {field: text_of(field) for field in expected} == expected
        if len(expected[widget]) > 200:
            widget.clear()
            expected[widget] = ""


HOST_PROGRAM = """
import gc
from PyQt6.QtTest import QTest
from PyQt6.QtWidgets import QApplication, QLineEdit, QTextEdit, QVBoxLayout, QWidget
from likho_app.qt.attach import attach

def compose_in(kind):
    window, widget = QWidget(), kind()
    window.cycle = window
    QVBoxLayout(window).addWidget(widget)
    attach(widget)
    window.show()
    QTest.qWaitForWindowActive(window)
    QTest.keyClicks(widget, "mera naam")
    return window

application = QApplication([])
for kind in (QLineEdit, QTextEdit):
    compose_in(kind)
    gc.collect()
    compose_in(kind).deleteLater()
    QTest.qWait(1)
left_open = compose_in(QTextEdit)
"""


def test_a_host_may_drop_its_widgets_or_exit_in_the_middle_of_a_word():
    result = subprocess.run([sys.executable, "-c", HOST_PROGRAM], capture_output=True, text=True)
    assert (result.returncode, "Traceback" in result.stderr) == (0, False), result.stderr
