"""Real keys, through a real ibus-daemon, into each toolkit's fields."""

import subprocess

import pytest

from tests.desktop import HUMAN_DELAY_MS, LIKHO, needs_desktop, wait_until
from tests.ibus.session import FIRST, PAGE, PASSWORD, SECOND, open_session

pytestmark = needs_desktop


@pytest.fixture(scope="module")
def session():
    with open_session() as session:
        session.start_daemon(panel=True)
        session.start_engines()
        yield session
        assert session.log.read_text() == ""


@pytest.fixture(scope="class", params=["gtk3", "gtk4", "qt", "chromium"])
def opened(request, session):
    with session.form(request.param) as form:
        yield form


@pytest.fixture
def form(opened):
    yield opened
    for row in reversed(range(4)):
        if opened.texts[row] or row == PAGE:
            opened.enter(row)
            opened.wipe(row)


class TestEachToolkit:
    @pytest.mark.parametrize("delay", [HUMAN_DELAY_MS, 0])
    def test_text_arrives_exactly(self, form, delay):
        form.desktop.type("mera naam  ram85@example.org hai. (namaste) 3.14 " * 2, delay)
        form.expect(PAGE, "मेरा नाम  ram85@example.org है। (नमस्ते) 3.14 " * 2)

    def test_enter_tab_and_the_switch_key(self, form):
        form.desktop.type("mera\r")
        form.expect(PAGE, "मेरा\n")
        form.enter(FIRST)
        form.desktop.type("naam\t")
        form.reach(row=SECOND, texts=["मेरा\n", "नाम", "", ""])
        form.desktop.press("h", "a", "i", "ctrl+g", "space", "o", "k", "space")
        form.expect(SECOND, "है ok ")
        form.desktop.press("ctrl+g", "o", "k", "Escape", "space", "h", "a", "i", "space")
        form.expect(SECOND, "है ok ok है ")

    def test_a_shortcut_commits_and_then_works(self, form):
        form.desktop.type("mera naam")
        form.reach(preedit="नाम")
        form.desktop.press("Home")
        form.reach(preedit="", caret=0)
        form.desktop.type("namaste ")  # on the way, a preedit ends in a virama
        form.expect(PAGE, "नमस्ते मेरा नाम")

    @pytest.mark.parametrize("row", [PAGE, FIRST], ids=["same field", "another field"])
    def test_a_click_leaves_the_word_once_where_it_was_typed(self, form, row):
        form.desktop.type("mera naam")
        form.reach(preedit="नाम")
        form.enter(row)
        form.expect(PAGE, "मेरा नाम")
        form.desktop.type(" hai ")
        form.expect(row, "मेरा नाम है " if row == PAGE else " है ")
        assert row == PAGE or form.texts[PAGE] == "मेरा नाम"

    def test_a_change_of_input_method_leaves_the_word_once(self, session, form):
        form.desktop.type("mera")
        form.reach(preedit="मेरा")
        session.select("xkb:us::eng")
        form.reach(preedit="", texts=["मेरा", "", "", ""])
        session.select("likho-hi")
        form.desktop.type(" naam ")
        form.expect(PAGE, "मेरा नाम ")

    def test_the_word_stays_when_another_window_takes_the_focus(self, form):
        form.desktop.type("mera")
        form.reach(preedit="मेरा")
        other = form.desktop.start(
            *("xterm", "-T", "other", "-e", "cat"),
            env={"XMODIFIERS": "@im=none"},
            stderr=subprocess.DEVNULL,
        )
        form.desktop.focus("^other$")
        form.reach(preedit="")
        form.desktop.focus("^form")
        form.reach(row=PAGE, texts=["मेरा", "", "", ""])
        other.terminate()
        other.wait()

    def test_a_password_passes_straight_through(self, session, form):
        form.enter(PASSWORD)
        form.desktop.type("hunter2")
        form.expect(PASSWORD, "hunter2")
        assert not session.has_written("hunter")

    def test_enter_keeps_its_place_in_a_burst(self, form, long):
        if not long or form.toolkit == "gtk4":
            pytest.skip("rests on the client's speed; and see docs/linux.md for GTK 4")
        form.desktop.type("mera naam\rhai.\r\rnamaste \b, " * 2, 0)
        form.expect(PAGE, "मेरा नाम\nहै।\n\nनमस्ते, " * 2)


def test_enter_follows_the_word_where_gtk_3_waits_for_each_key(session):
    with session.form("gtk3", IBUS_ENABLE_SYNC_MODE="1") as form:
        form.desktop.type("mera\r")
        form.expect(PAGE, "मेरा\n")


def test_a_pick_is_learned_and_erasing_it_takes_that_back(session):
    def learned():
        return session.desktop.run(*LIKHO, "dict", "list", "namaste")

    with session.form("gtk3") as form:
        form.enter(FIRST)
        form.desktop.type("namaste")
        form.desktop.press("ctrl+2", "space")
        wait_until(learned, "the pick")
        form.desktop.press("BackSpace", "BackSpace")
        wait_until(lambda: not learned(), "the pick to go")


def test_a_russian_layout_does_not_break_it(session):
    with session.form("gtk3") as form:
        form.desktop.run("setxkbmap", "ru")
        try:
            form.desktop.press(58, 26, 27, 38, 65, 43, 38, 31, 60, 65)  # the keys of "mera hai. "
            form.expect(PAGE, "मेरा है। ")
        finally:
            form.desktop.run("setxkbmap", "us")


def test_xterm_converts_and_learns_nothing(session):
    desktop, typed = session.desktop, session.desktop.home / "typed"
    typed.touch()
    terminal = desktop.start(
        *("xterm", "-T", "terminal", "-e", "tee", "-a", typed), stderr=subprocess.DEVNULL
    )
    desktop.focus("^terminal$")

    def has_written(line):
        return typed.read_text(encoding="utf-8").endswith(line)

    wait_until(lambda: desktop.type("mera\r") or has_written("मेरा\n"), "xterm to use IBus")
    desktop.type("hunter")
    desktop.press("ctrl+2")
    desktop.type(" hunter2 naam\r")
    wait_until(lambda: has_written(" नाम\n"), "the line")
    terminal.terminate()
    terminal.wait()
    assert not session.has_written("hunter")


def test_likhos_editor_does_not_convert_twice(session):
    desktop, letter = session.desktop, session.desktop.home / "letter.txt"
    editor = desktop.start(*LIKHO, letter, stderr=subprocess.DEVNULL)
    desktop.focus("letter.txt")
    desktop.type("mera naam")
    desktop.press("Escape", "space", "ctrl+s")
    wait_until(letter.exists, "the saved file")
    editor.terminate()
    editor.wait()
    assert letter.read_text(encoding="utf-8") == "मेरा naam "
