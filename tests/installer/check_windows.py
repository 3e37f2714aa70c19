"""The Windows installer, from a silent install to its removal, under Wine. In this order."""

import os
import shutil
from pathlib import Path

import pytest

from installer import wine
from installer.tools import VERSION
from installer.windows import WINE_PYTHON
from tests.desktop import wait_until
from tests.installer.products import (
    CONVERTED,
    SENTENCE,
    check_commands,
    product,
    screenshot,
)
from tests.installer.wine_desktop import FORM, INSTALL_SECONDS, NOTEPAD, open_wine_desktop

CURRENT_VERSION = r"Software\Microsoft\Windows\CurrentVersion"
AT_LOGIN = (rf"{CURRENT_VERSION}\Run", "Likho")
INSTALLED_VERSION = (rf"{CURRENT_VERSION}\Uninstall\Likho", "DisplayVersion")
PATH = ("Environment", "Path")
# Longer than an NSIS string, which is how installers come to cut a PATH short.
LONG_PATH = ";".join(rf"C:\tools\number {number}" for number in range(100))
POPUP = "^Suggestions$"
BURST_SENTENCES = 15


@pytest.fixture(scope="module")
def setup():
    return product(f"likho-{VERSION}-setup.exe")


@pytest.fixture(scope="module")
def windows(setup):
    with open_wine_desktop() as windows:
        windows.ask("set_registry", *PATH, LONG_PATH)
        windows.install(setup)
        yield windows


@pytest.fixture(scope="module")
def folder(windows):
    return next(windows.drive.glob("users/*/AppData/Local/Programs/Likho"))


@pytest.fixture(scope="module")
def tray(windows, folder):
    # With a language chosen, no first-run window opens and takes the focus at a moment of its own.
    (home := folder.parents[1] / "likho").mkdir(exist_ok=True)
    (home / "settings.toml").write_text('languages = ["hi"]\n')
    process = windows.start(folder / "likhow.exe", "tray")
    windows.wait_for_likho()
    return process


@pytest.fixture
def keyboard(windows, tray):
    """With Likho running, and an empty Notepad in front."""
    windows.focus(NOTEPAD)
    windows.clear()
    yield windows.desktop
    wait_until(lambda: not windows.ask("keys_down"), "all keys to be up")


def start_menu(windows):
    return list(windows.drive.glob("users/*/AppData/Roaming/Microsoft/Windows/**/Likho.lnk"))


def corner(desktop, title):
    geometry = desktop.run("xdotool", "getwindowgeometry", "--shell", desktop.window(title))
    values = dict(line.split("=") for line in geometry.splitlines())
    return int(values["X"]), int(values["Y"])


def test_it_is_installed_for_the_user(windows, folder):
    where = "C:\\" + str(folder.relative_to(windows.drive)).replace("/", "\\")
    assert windows.ask("registry", *AT_LOGIN) == f'"{where}\\likhow.exe" tray'
    assert windows.ask("registry", *INSTALLED_VERSION) == VERSION
    assert windows.ask("registry", *PATH) == f"{LONG_PATH};{where}"
    assert start_menu(windows)
    assert {"python", "pyqt6-qt6", "numpy"} <= {
        path.stem.lower().replace("_", "-") for path in (folder / "licences").iterdir()
    }


def test_its_commands_answer_as_the_source_does(windows, folder, tmp_path):
    def installed(*words, stdin=""):
        return windows.output(folder / "likho.exe", *words, stdin=stdin, env=wine.OWN_C_LIBRARY)

    # Windows 10 has this library. Wine's will not do for the commands that import NumPy.
    library = Path(shutil.copy(WINE_PYTHON / "ucrtbase.dll", folder))
    try:
        check_commands(installed, "windows", tmp_path)
    finally:
        library.unlink()


def test_typing_slowly(windows, keyboard):
    keyboard.type(SENTENCE + "namaste", delay_ms=150)
    windows.expect(NOTEPAD, CONVERTED)
    (left, top), (x, y) = corner(keyboard, NOTEPAD[0]), corner(keyboard, POPUP)
    screenshot(keyboard, "wine-notepad")
    assert left + 40 < x < left + 300 and top < y < top + 120, "the popup is not at the caret"
    keyboard.press("Return")
    windows.expect(NOTEPAD, CONVERTED + "नमस्ते\r\n")


def test_typing_in_a_burst(windows, keyboard):
    keyboard.type(f"{SENTENCE}PDF 123\n" * BURST_SENTENCES, delay_ms=0)
    windows.expect(NOTEPAD, f"{CONVERTED}PDF 123\r\n" * BURST_SENTENCES)


def test_editing_keys_shortcuts_and_caps_lock(windows, keyboard):
    keyboard.type("naam")
    keyboard.press("ctrl+a", *"merx", "BackSpace", "a", "ctrl+1", "space", *"hai", "Escape")
    keyboard.press("space", "Caps_Lock", *"pdf", "Caps_Lock", "space")
    windows.expect(NOTEPAD, "मेरा hai PDF ")


def test_a_password_box_gets_its_keys_as_typed(windows, keyboard):
    windows.focus(FORM)
    keyboard.click(keyboard.window(FORM[0]), 100, 25)
    keyboard.type("raam\tmera Naam1!\thai ", delay_ms=150)
    windows.expect(FORM, "राम", "mera Naam1!", "है ")


def test_a_click_leaves_the_word_in_its_field(windows, keyboard):
    windows.focus(FORM)
    form = keyboard.window(FORM[0])
    keyboard.click(form, 100, 25)
    keyboard.type("mera")
    keyboard.window(POPUP)
    keyboard.click(form, 365, 105)
    windows.expect(FORM, "मेरा", "", "")
    keyboard.type("naam ")
    windows.expect(FORM, "मेरा", "", "नाम ")


def test_a_click_on_the_popup_picks(windows, keyboard):
    keyboard.type("naam")
    keyboard.click(keyboard.window(POPUP), 30, 40)
    windows.expect(NOTEPAD, "नाम")


def test_a_word_waits_while_another_window_is_in_front(windows, keyboard):
    keyboard.type("mera")
    keyboard.window(POPUP)
    windows.focus(FORM)
    wait_until(lambda: not keyboard.windows(POPUP), "the popup to go")
    windows.expect(NOTEPAD, "")
    windows.focus(NOTEPAD)
    windows.expect(NOTEPAD, "मेरा")
    windows.expect(FORM, "", "", "")


def test_the_switch_holds_for_one_application(windows, keyboard):
    keyboard.press("ctrl+g", *"mera", "space")
    windows.expect(NOTEPAD, "mera ")
    windows.focus(FORM)
    keyboard.click(keyboard.window(FORM[0]), 100, 25)
    keyboard.type("naam ")
    windows.expect(FORM, "नाम ", "", "")
    windows.focus(NOTEPAD)
    keyboard.press(*"raam", "space", "ctrl+g", *"hai", "space")
    windows.expect(NOTEPAD, "mera raam है ")


def test_the_editor_converts_once(windows, folder, keyboard):
    letter = windows.desktop.home / "letter.txt"
    letter.touch()
    windows.start(folder / "likhow.exe", wine.windows_path(letter))
    windows.focus(("letter.txt",))
    keyboard.type(SENTENCE)
    keyboard.press("ctrl+s")
    wait_until(lambda: letter.read_text("utf-8") == CONVERTED, "the saved text")
    screenshot(keyboard, "wine-editor")


def test_installing_over_a_running_likho_keeps_the_dictionary(windows, folder, setup, tray):
    windows.output(folder / "likho.exe", "dict", "add", "-l", "hi", "qqq", "कलम")
    server = windows.start(folder / "likho.exe", "suggest", "-l", "hi")
    server.stdin.write(b"hai\n")
    server.stdin.flush()
    assert server.stdout.readline()
    (leftover := folder / "_internal" / "of an older version").touch()
    windows.install(setup)
    assert tray.wait(INSTALL_SECONDS) == 0
    os.set_blocking(tray.stderr.fileno(), False)  # Wine's own processes may keep the pipe open
    assert not tray.stderr.read()
    server.wait(INSTALL_SECONDS)
    assert not leftover.exists()
    windows.wait_for_likho()
    windows.desktop.type("qqq ")
    windows.expect(NOTEPAD, "है कलम ")


def test_uninstalling_leaves_only_the_users_files(windows, folder, keyboard):
    windows.install(folder / "uninstall.exe")  # it starts a copy of itself, and returns at once
    wait_until(lambda: not windows.ask("registry", *INSTALLED_VERSION), seconds=INSTALL_SECONDS)
    assert not folder.exists() and not start_menu(windows)
    assert windows.ask("registry", *AT_LOGIN) is None
    assert windows.ask("registry", *PATH) == LONG_PATH
    kept = {path.name for path in windows.drive.glob("users/*/AppData/Local/likho/*")}
    assert {"dictionary.sqlite3", "settings.toml"} <= kept
    windows.focus(NOTEPAD)
    keyboard.type(SENTENCE)
    windows.expect(NOTEPAD, SENTENCE)
