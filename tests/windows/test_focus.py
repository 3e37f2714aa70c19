"""A word ends up once, in the field where it was typed; passwords are left alone."""

import pytest

from likho.composer import Field
from likho.user.dictionary import Dictionary
from likho_app.windows.focus import SETTLE_SECONDS
from likho_app.windows.system import Barrier
from tests.windows.fake import Box, Machine


def form(first=Field.TEXT, second=Field.TEXT, *, in_browser=False):
    """Two fields of one window, with Tab leading from the first to the second."""
    one = Box(field=first, sight=first if in_browser else None)
    one.next = two = Box(field=second, sight=second if in_browser else None, sibling=one)
    return one, two


def texts(machine):
    machine.wait()
    return [box.text for box in machine.boxes]


def learned(machine):
    machine.composer.close()
    return [entry.word for entry in Dictionary().entries()]


@pytest.fixture(params=["two windows", "two controls", "two fields of a browser"])
def pair(request):
    if request.param == "two windows":
        return Box(), Box("word.exe")
    return form(in_browser="browser" in request.param)


@pytest.mark.parametrize("is_burst", [False, True])
def test_a_click_waits_for_the_word(pair, is_burst):
    machine = Machine(*pair)
    machine.is_burst = is_burst
    machine.type("mera").click(pair[1])
    assert texts(machine.type("naam ")) == ["मेरा", "नाम "]


def test_a_word_waits_for_its_field_to_return(pair):
    machine = Machine(*pair).type("mera")
    machine.activate(pair[1])
    assert texts(machine.type("naam ")) == ["", "नाम "]
    machine.activate(pair[0])
    machine.activate(pair[1])
    machine.activate(pair[0])
    assert texts(machine) == ["मेरा", "नाम "]


def test_a_waiting_word_goes_first_even_if_windows_reports_no_focus():
    machine = Machine(Box(), Box("word.exe")).type("mera")
    machine.focused = machine.boxes[1]
    machine.type("naam").focused = machine.boxes[0]
    assert texts(machine.type("<Enter>")) == ["मेरा\n", ""]


def test_keys_still_queued_when_another_window_opens_do_not_reach_it():
    machine = Machine(Box(), Box("updater.exe"))
    machine.is_burst = True
    machine.type("mera naam<Enter>").activate(machine.boxes[1])
    assert texts(machine) == ["", ""]
    machine.activate(machine.boxes[0])
    assert texts(machine) == ["मेरा नाम", ""]


def test_a_window_that_opens_just_after_enter_does_not_take_the_word():
    machine = Machine(Box(), Box("updater.exe")).type("<Enter>hai")
    machine.activate(machine.boxes[1])
    assert texts(machine.type(" ")) == ["\n", " "]


def test_a_word_follows_a_cell_into_the_editor_that_the_word_before_opened():
    sheet = Box("excel.exe", sight=Field.UNKNOWN)
    machine = Machine(sheet, Box("excel.exe", sibling=sheet)).type("mera na")
    machine.activate(machine.boxes[1])
    assert texts(machine.type("am ")) == ["मेरा ", "नाम "]


def test_a_list_of_suggestions_does_not_interrupt_the_word():
    address = Box(sight=Field.TEXT)
    machine = Machine(address).type("me")
    address.sight = address.sight._replace(field=Field.UNKNOWN, element=())
    machine.activate(address)
    assert texts(machine.type("ra ")) == ["मेरा "]


def test_a_click_on_the_popup_picks():
    machine = Machine().type("mera")
    machine.gate.pick(1)
    assert texts(machine) == ["मीरा"]


def test_the_mouse_is_left_alone_from_a_click_to_the_next_key():
    machine = Machine()
    assert not machine.gate.wants_clicks
    assert machine.type("mera ").gate.wants_clicks
    machine.click(machine.focused)
    assert not machine.gate.wants_clicks


def test_a_password_box_gets_its_keys_untouched():
    machine = Machine(Box(field=Field.PASSWORD)).type("mera Naam1<Enter>")
    assert texts(machine) == ["mera Naam1\n"]
    assert not machine.sent


@pytest.mark.parametrize("field", Field)
def test_a_password_like_string_is_in_no_file(field, written):
    machine = Machine(*form(Field.TEXT, field)).type("mera<Ctrl+2><Tab>")
    machine.wait()
    machine.type("xkqzvw xkqzvw<Esc> xkqzvw1!<Enter>").wait()
    machine.composer.close()
    assert b"mera" in written()
    assert b"xkqzvw" not in written()


def test_in_a_browser_only_the_first_key_of_a_password_is_held():
    machine = Machine(*form(Field.PASSWORD, in_browser=True)).type("mera")
    assert {event.code for event in machine.sent} == {ord("M")}
    assert texts(machine.type("<Tab>naam ")) == ["mera", "नाम "]


@pytest.mark.parametrize("in_browser", [False, True])
@pytest.mark.parametrize(
    ("is_burst", "lag"), [(False, 0), (True, 0), (True, SETTLE_SECONDS / 2), (False, 0.4)]
)
def test_a_password_typed_straight_after_tab_is_not_converted(in_browser, is_burst, lag):
    machine = Machine(*form(Field.TEXT, Field.PASSWORD, in_browser=in_browser))
    machine.is_burst, machine.focus_lag = is_burst, lag
    assert texts(machine.type("raam<Tab>hunter<Enter>")) == ["राम", "hunter\n"]


def test_a_late_answer_still_saves_a_password():
    machine = Machine(Box(sight=Field.PASSWORD))
    machine.is_slow_to_answer = True
    machine.type("hun").questions[-1].set_result(machine.focused.sight)
    assert texts(machine.type("ter<Enter>")) == ["hunter\n"]


def test_a_browser_that_describes_its_page_late_still_saves_a_password():
    box = Box(sight=Field.UNKNOWN)
    machine = Machine(box).type("h")
    box.sight = box.sight._replace(field=Field.PASSWORD, element=(1,))
    assert texts(machine.type("unter<Enter>")) == ["hunter\n"]


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        ({"sight": Field.TEXT}, {"नाम", "मीरा"}),
        ({"sight": Field.UNKNOWN}, {"मीरा"}),
        ({"field": Field.TERMINAL}, set()),
    ],
)
def test_a_field_of_unknown_kind_teaches_only_picks(kind, words):
    assert set(learned(Machine(Box(**kind)).type("naam mera<Ctrl+2> "))) == words


@pytest.mark.parametrize("barrier", Barrier)
def test_behind_a_barrier_keys_pass_untouched(barrier):
    machine = Machine(Box(barrier=barrier)).type("mera <Ctrl+G>")
    assert texts(machine) == ["mera "]
    assert machine.focused.shortcuts == ["Ctrl+G"]
    assert not machine.sent


def test_an_elevated_window_is_explained_once_and_takes_no_word():
    machine = Machine(Box(), Box("regedit.exe", barrier=Barrier.ELEVATED)).type("mera")
    for box in (*reversed(machine.boxes), *reversed(machine.boxes)):
        machine.activate(box)
    assert texts(machine) == ["मेरा", ""]
    (notice,) = machine.notices
    assert "regedit.exe runs as administrator" in notice


def test_ending_commits_the_word():
    machine = Machine().type("mera")
    machine.relay.finish()
    assert texts(machine) == ["मेरा"]
