"""The real program, on a real X display, driven by real keys."""

import os
import signal
import subprocess

import pytest

from tests.desktop import LIKHO, PATIENCE_SECONDS, needs_desktop, open_desktop, wait_until
from tests.ibus.session import open_session

pytestmark = needs_desktop


@pytest.fixture
def desktop(likho_home):
    with open_desktop() as opened:
        yield opened


def wait_for_text(path, text):
    wait_until(path.exists, "the file")  # which appears whole
    assert path.read_text("utf-8") == text


@pytest.mark.parametrize("delay_ms", [30, 0])
def test_a_newcomer_types_a_sentence_and_saves_it(desktop, tmp_path, delay_ms):
    likho = desktop.start(*LIKHO)
    window = desktop.window("Untitled - Likho")
    wait_until(lambda: desktop.active_window() == window, "the editor to take the focus")
    desktop.type("mera naam raam hai.", delay_ms)
    desktop.window("^Suggestions$")
    desktop.press("ctrl+s")
    desktop.focus("Save as")
    desktop.type(f"{tmp_path}/letter.txt\n")
    wait_for_text(tmp_path / "letter.txt", "मेरा नाम राम है।")
    desktop.focus("letter.txt - Likho")
    desktop.press("ctrl+q")
    assert likho.wait(PATIENCE_SECONDS) == 0


@pytest.mark.parametrize("death", ["SIGKILL", "SIGTERM"])
def test_text_and_the_unfinished_word_outlive_the_program(desktop, tmp_path, likho_home, death):
    path = tmp_path / "letter.txt"
    likho = desktop.start(*LIKHO, path)
    desktop.focus("letter.txt")
    desktop.type("mera naam")
    wait_until(
        lambda: any(
            rb'"\u0928\u093e\u092e"' in draft.read_bytes()
            for draft in likho_home.glob("drafts/*.draft")
        )
    )
    likho.send_signal(getattr(signal, death))
    assert likho.wait(PATIENCE_SECONDS) == (0 if death == "SIGTERM" else -signal.SIGKILL)
    desktop.start(*LIKHO)
    desktop.focus(r"^\*letter.txt")
    desktop.type(" hai")
    desktop.press("ctrl+s")
    wait_for_text(path, "मेरा नाम है")


def test_a_second_start_opens_its_file_in_the_first_program(desktop, tmp_path):
    first = desktop.start(*LIKHO, "tray", stderr=subprocess.DEVNULL)
    desktop.window("Welcome")
    assert desktop.start(*LIKHO, tmp_path / "second.txt").wait(PATIENCE_SECONDS) == 0
    window = desktop.focus("second.txt")
    assert desktop.run("xdotool", "getwindowpid", window) == str(first.pid)
    desktop.press("ctrl+w")
    wait_until(lambda: not desktop.windows("second.txt"))
    assert desktop.start(*LIKHO, "tray").wait(PATIENCE_SECONDS) == 0
    window = desktop.window("Untitled")
    assert desktop.run("xdotool", "getwindowpid", window) == str(first.pid)


def test_the_editor_converts_once_while_the_ibus_engine_is_on(tmp_path):
    path = tmp_path / "letter.txt"
    with open_session() as session:
        session.start_daemon()
        session.start_engines()
        desktop = session.desktop
        desktop.start(*LIKHO, path)
        desktop.focus("letter.txt")
        written = ""
        for keys, text in (("mera", "मेरा"), (" name", " name"), (" raam", " राम"), (".", ".")):
            desktop.type(keys, delay_ms=0)
            # Saving shows that the editor has seen the switch, which the engine may have taken.
            desktop.press("ctrl+g", "ctrl+s")
            wait_for_text(path, written := written + text)
            path.unlink()
        desktop.press("alt+t", "d")
        desktop.focus("Dictionary")
        desktop.press("alt+a")
        desktop.focus("word or phrase")
        desktop.type("mn\tmera naam\n")
        assert "mn\tमेरा नाम" in wait_until(lambda: desktop.run(*LIKHO, "dict", "list"))


def test_typing_and_saving_need_no_writable_home(desktop, tmp_path):
    # A file where a folder should be stops even root, whom permissions would not.
    (tmp_path / "file").touch()
    path = tmp_path / "letter.txt"
    desktop.start(*LIKHO, path, env={"LIKHO_HOME": str(tmp_path / "file" / "home")})
    desktop.focus("letter.txt")
    desktop.type("mera ")
    desktop.press("ctrl+g")
    desktop.type("name")
    desktop.press("ctrl+s")
    wait_for_text(path, "मेरा name")


@pytest.mark.parametrize("words", [[], ["tray"]])
def test_with_no_display_there_is_one_line(likho_command, words):
    bare = {name: os.environ[name] for name in ("PATH", "LIKHO_HOME")}
    result = likho_command(*words, env=bare)
    assert result.returncode == 2
    assert len(result.stderr.splitlines()) == 1
    assert "no display" in result.stderr


def test_a_file_in_a_missing_folder_is_told_on_the_command_line(likho_command, tmp_path):
    result = likho_command(tmp_path / "nowhere" / "letter.txt")
    assert result.returncode == 2
    assert "letter.txt: No such file" in result.stderr
