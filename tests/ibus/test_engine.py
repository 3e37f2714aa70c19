"""The adapter against a model of the daemon, for what a real one cannot be made to do on cue."""

import random
import time
from collections import deque

import pytest

from likho.composer import Composer, Field, Key
from likho_app.ibus import client, engine
from likho_app.ibus.client import Client
from likho_app.ibus.keys import Keyboard
from tests.composer.small_model import use_small_model

ENTER, BACKSPACE, ESC, DOWN, SHIFT, DEAD_ACUTE = 0xFF0D, 0xFF08, 0xFF1B, 0xFF54, 0xFFE1, 0xFE51
CTRL, RELEASE = 1 << 2, 1 << 30


class Daemon:
    """Keeps two fields, and commits the preedit on a reset or a change of focus as IBus does."""

    def __init__(self, name="test", capabilities=41):
        self.texts, self.focused, self.preedit, self.signals = ["", ""], 0, "", {}
        self.name = name
        self.engine = engine.Engine(Composer(report=pytest.fail), self._receive)
        self.call("FocusInId", "/context", name)
        self.call("SetCapabilities", capabilities)

    def _receive(self, signal, _signature, body):
        self.signals[signal] = body
        if signal == "CommitText":
            self.texts[self.focused] += body[0][1][2]
        elif signal == "UpdatePreeditText":
            self.preedit = body[0][1][2]

    def call(self, method, *arguments):
        return self.engine.methods[method](*arguments)

    def type(self, text):
        for character in text:
            self.press(ord(character))

    def press(self, symbol, state=0):
        if not self.call("ProcessKeyEvent", symbol, 0, state) and symbol < 0x7F and not state:
            self.texts[self.focused] += chr(symbol)

    def click(self, field):
        self.texts[self.focused] += self.preedit
        self.preedit = ""
        if field == self.focused:
            self.call("Reset")
        else:
            self.focused = field  # before the engine hears of it
            self.call("FocusOutId", "/context")
            self.call("FocusInId", "/context", self.name)


@pytest.fixture
def small_model(monkeypatch):
    use_small_model(monkeypatch)


def test_random_events_leave_each_word_once_in_its_field(long):
    chance, daemon = random.Random(4), Daemon()
    composer = daemon.engine.composer
    for _ in range(100_000 if long else 3000):
        view, before, field, luck = (
            composer.view,
            list(daemon.texts),
            daemon.focused,
            chance.random(),
        )
        allowed = {""}
        if luck < 0.06:
            daemon.click(chance.randrange(2))
            allowed = {view.preedit}
        elif luck < 0.1:
            daemon.call("CandidateClicked", row := chance.randrange(9), 1, 0)
            allowed = {view.page[row].text if row < len(view.page) else ""}
        elif luck < 0.15:
            daemon.call(chance.choice(["PageUp", "PageDown", "CursorUp", "CursorDown"]))
        elif luck < 0.35:
            symbol = chance.choice([ENTER, BACKSPACE, ESC, DOWN, SHIFT, ord(" ")])
            daemon.press(symbol)
            written = {ENTER: view.preedit, ESC: view.roman, ord(" "): view.preedit + " "}
            allowed = {written.get(symbol, "")}
        else:
            daemon.press(symbol := ord(chance.choice("aaeiukmnrths.,")))
            daemon.press(symbol, RELEASE)
            assert composer.view.roman in (view.roman + chr(symbol), chr(symbol))
            allowed = {"" if composer.view.roman != chr(symbol) else view.preedit}
        assert daemon.texts[field].removeprefix(before[field]) in allowed
        assert daemon.texts[1 - field] == before[1 - field]
        assert daemon.preedit == composer.view.preedit
        daemon.texts = [text[-5:] for text in daemon.texts]


def test_paging_and_a_click_on_the_second_page(small_model):
    daemon = Daemon()
    daemon.type("kamal")
    daemon.call("PageDown")
    daemon.call("CandidateClicked", 1, 1, 0)
    assert daemon.texts[0] == "कमलों"
    assert daemon.signals["UpdateLookupTable"][1] is False


def test_the_table_shows_the_composers_page_and_that_there_are_others():
    daemon = Daemon()
    daemon.engine.composer.change(candidates=4)
    daemon.type("kamal")
    assert daemon.engine.composer.view.page_count > 2
    for _ in daemon.engine.composer.view.candidates:
        view = daemon.engine.composer.view
        (_, (*_, size, cursor, _, _, _, candidates, _)), _ = daemon.signals["UpdateLookupTable"]
        texts = [fields[2].rstrip("…") for _, fields in candidates]
        assert texts[cursor - cursor % size :][:size] == [found.text for found in view.page]
        assert texts[cursor] == view.preedit
        assert len(texts) > size
        daemon.call("CursorDown")


def test_the_menu_changes_language_mode_and_privacy(small_model):
    daemon = Daemon()
    daemon.type("hai")
    daemon.call("PropertyActivate", "Language.ur", 1)
    daemon.call("PropertyActivate", "Language.hi", 0)  # the radio item that went off
    daemon.type("hai")
    daemon.call("PropertyActivate", "Private", 1)
    daemon.call("PropertyActivate", "InputMode", 0)
    daemon.type("hai")
    assert daemon.texts[0] == "हैہےhai"
    assert daemon.engine.composer.settings.private


def test_gtks_late_reset_for_a_backspace_drops_no_letters(small_model, monkeypatch):
    monkeypatch.setattr(engine, "ECHO_SECONDS", 1000)
    daemon = Daemon("gtk3-im:editor", capabilities=169)
    daemon.press(BACKSPACE)
    daemon.type("me")
    daemon.call("Reset")
    daemon.type("ra ")
    assert daemon.texts[0] == "मेरा "


@pytest.mark.parametrize("focus_goes", [False, True])
def test_a_preedit_that_gtk_4_drops_is_committed_once(small_model, monkeypatch, focus_goes):
    monkeypatch.setattr(client, "is_ibus_1_5_27", lambda: True)
    daemon = Daemon("gtk4-im:editor", capabilities=169)
    daemon.type("mera")
    daemon.call("Reset")
    daemon.call("Reset")
    if focus_goes:
        daemon.click(1)
    daemon.engine.wake()
    assert daemon.texts == ["मेरा", ""]


@pytest.mark.parametrize(
    ("context", "x", "y", "expected"),
    [
        ("/context", 100, 50, "मेरा"),
        ("/context", 130, 50, ""),
        ("/context", 100, 90, ""),
        ("/b", 100, 50, ""),
    ],
    ids=["the same place", "the word stayed", "another field", "another program"],
)
def test_a_word_that_qt_drops_returns_only_to_its_place(small_model, context, x, y, expected):
    daemon = Daemon("QIBusInputContext")
    daemon.type("mera")
    daemon.call("SetCursorLocation", 130, 50, 1, 18)
    daemon.call("FocusOutId", "/context")
    daemon.call("FocusInId", context, daemon.name)
    daemon.call("SetCursorLocation", x, y, 1, 18)
    daemon.engine.wake()
    daemon.engine.wake()
    assert daemon.texts[0] == expected


def test_a_change_of_focus_overtakes_the_keys_that_wait_for_it(small_model):
    jeepney = pytest.importorskip("jeepney")
    from likho_app.ibus.inbox import Inbox

    class Connection:
        def receive(self, timeout):
            if not arriving:
                raise TimeoutError
            return arriving.popleft()

    address = jeepney.DBusAddress("/engine", "a.b")
    first, second, focus = (
        jeepney.new_method_call(address, name)
        for name in ("ProcessKeyEvent", "ProcessKeyEvent", "FocusOut")
    )
    for due, expected in ((0, [first, second, focus]), (1000, [focus, first, second])):
        arriving = deque([first, second, focus])
        inbox = Inbox(Connection(), [], lambda _, due=due: time.monotonic() + due - 1)
        assert [inbox.next(None) for _ in expected] == expected


@pytest.mark.parametrize(
    ("described", "field"),
    [
        (Client("gtk3-im:editor", 41), Field.TEXT),
        (Client("gtk3-im:browser", 41, purpose=5), Field.TEXT),
        (Client("gtk3-im:form", 41, purpose=6), Field.LITERAL),
        (Client("gnome-shell", 41, hints=1 << 12), Field.PASSWORD),
        (Client("QIBusInputContext", 41), Field.UNKNOWN),
        (Client("xim", 41), Field.TERMINAL),
        (Client("", 9), Field.TERMINAL),
    ],
)
def test_kinds_of_field(described, field):
    assert described.field is field


def test_keys_of_other_layouts():
    read = Keyboard().read
    assert read(ord("a"), 16, 0) == Key("a")  # AZERTY keeps its own letters
    assert read(0x0100_0915, 37, 0) == Key("k")  # InScript's क
    assert read(0x6D0, 34, CTRL) == Key("g", ctrl=True)  # Cyrillic п
    assert read(ord("."), 53, 0) == Key("/")  # where Russian has its dot
    assert read(ord("q"), 30, 0) == Key("q")
    assert read(0x0100_20B9, 5, 0) == Key("₹")
    assert read(0xFFB7, 71, 0) == Key("7")  # the keypad


def test_the_key_after_a_dead_key_is_the_applications(small_model):
    daemon = Daemon()
    daemon.type("mera")
    handled = [daemon.call("ProcessKeyEvent", key, 0, 0) for key in (DEAD_ACUTE, *b"ee")]
    assert (handled, daemon.texts[0]) == ([False, False, True], "मेरा")
