"""Keys reach the application once, in order, and as they would without Likho."""

import pytest

from likho_app.windows.gate import STALL_SECONDS
from likho_app.windows.output import typing_events
from likho_app.windows.system import (
    CAPS_LOCK,
    LEFT_ALT,
    LEFT_CTRL,
    LEFT_WIN,
    PACKET,
    RIGHT_ALT,
    KeyEvent,
)
from tests.windows.fake import ALT_GR_CTRL, DEAD_ACUTE, Machine


@pytest.fixture(params=["slowly", "in a burst"])
def machine(request):
    machine = Machine()
    machine.is_burst = request.param == "in a burst"
    yield machine
    machine.wait()
    assert not machine.down, "a key is stuck"


def text_of(machine):
    machine.wait()
    return machine.focused.text


@pytest.mark.parametrize(
    ("script", "text"),
    [
        ("mera naam raam hai.<Enter>", "मेरा नाम राम है।\n"),
        ("mera", ""),
        ("merx<Backspace>a ", "मेरा "),
        ("mera <Backspace><Backspace>", "मेर"),
        ("mera<Esc> naam<Shift+Space>hai ", "mera naam है "),
        ("mera<Ctrl+2> naam<Down><Enter>", "मीरा नम"),
        ("mera<Ctrl+G> Naam <Ctrl+G>hai ", "मेरा Naam है "),
        ("PDF 123 ", "PDF 123 "),
    ],
)
def test_only_finished_text_reaches_the_application(machine, script, text):
    assert text_of(machine.type(script)) == text
    assert not machine.focused.shortcuts


@pytest.mark.parametrize("shortcut", ["Ctrl+S", "Alt+F", "Meta+R", "Ctrl+Alt+T"])
def test_a_shortcut_commits_and_then_passes(machine, shortcut):
    assert text_of(machine.type(f"mera<{shortcut}>")) == "मेरा"
    assert machine.focused.shortcuts == [shortcut]
    assert not machine.lone_taps


@pytest.mark.parametrize("code", [LEFT_ALT, LEFT_WIN])
def test_the_word_goes_before_a_lone_modifier_opens_its_menu(machine, code):
    machine.type("mera").tap(code)
    assert text_of(machine) == "मेरा"
    assert machine.lone_taps == 1


def test_a_switch_key_with_alt_opens_no_menu(machine):
    machine.composer.change(switch_key="Alt+G")
    machine.relay.follow_settings()
    assert text_of(machine.type("<Alt+G>mera")) == "mera"
    assert not machine.lone_taps


def test_alt_gr_types_its_character(machine):
    machine.type("ram").alt_gr(ord("Q"))
    assert text_of(machine.type("mera.to ")) == "ram@mera.to "


def test_the_ctrl_of_alt_gr_is_released_even_if_windows_forgets_it(machine):
    machine.type("ram").input(ALT_GR_CTRL, KeyEvent(RIGHT_ALT, True))
    machine.tap(ord("Q"))
    machine.input(KeyEvent(RIGHT_ALT, False))
    assert text_of(machine.type("mera.to ")) == "ram@mera.to "


def test_a_dead_key_and_its_letter_go_to_the_application(machine):
    machine.type("mera").tap(DEAD_ACUTE)
    assert text_of(machine.type("e naam ")) == "मेराé नाम "


def test_caps_lock_gives_capitals(machine):
    machine.type("mera ").tap(CAPS_LOCK)
    machine.type("pdf ").tap(CAPS_LOCK)
    assert text_of(machine.type("hai ")) == "मेरा PDF है "


def test_characters_from_another_program_are_not_converted(machine):
    machine.type("mera").input(*typing_events("naam", ()))
    assert text_of(machine) == "मेराnaam"


def test_a_held_switch_key_switches_once(machine):
    machine.input(KeyEvent(LEFT_CTRL, True), *[KeyEvent(ord("G"), True)] * 4)
    machine.input(KeyEvent(ord("G"), False), KeyEvent(LEFT_CTRL, False))
    assert text_of(machine.type("mera")) == "mera"


def test_a_held_backspace_runs_on_from_the_word_into_the_text(machine):
    machine.type("naam ra").input(*[KeyEvent(0x08, True)] * 3, KeyEvent(0x08, False))
    assert text_of(machine) == "नाम"


def test_the_application_sees_neither_half_of_a_used_key():
    machine = Machine().type("mera<Esc>")
    assert {event.code for event in machine.sent} == {PACKET}


def test_between_words_nothing_but_letters_is_touched():
    machine = Machine().type("<Ctrl+S><Enter> <Left><Alt+F><F9><Backspace>")
    assert not machine.sent


def test_when_off_every_key_but_the_switch_passes_untouched():
    machine = Machine().type("<Ctrl+G>")
    machine.sent.clear()
    machine.type("mera Naam.<Ctrl+S><Ctrl+1><Enter>").alt_gr(ord("Q"))
    assert machine.focused.text == "mera Naam.\n@"
    assert not machine.sent


def test_a_release_lost_on_the_lock_screen_leaves_no_modifier_behind():
    machine = Machine()
    machine.input(KeyEvent(LEFT_WIN, True))
    machine.down.clear()
    assert text_of(machine.type("mera ")) == "मेरा "


def test_a_stalled_program_gives_the_keyboard_back():
    machine = Machine()
    machine.is_burst = True
    machine.type("me")
    machine.gate.release_if_stalled()
    assert machine.focused.text == ""
    machine.pause(STALL_SECONDS)
    machine.gate.release_if_stalled()
    assert machine.type("ra ").focused.text == "mera "
    machine.serve()
    assert text_of(machine.type("naam ")) == "mera नाम "


def test_a_character_beyond_the_basic_plane_goes_as_two_units():
    assert [event.scan for event in typing_events("😀", ()) if event.is_down] == [0xD83D, 0xDE00]
