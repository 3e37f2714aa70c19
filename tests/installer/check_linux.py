"""The Debian package, from installing to removal, on this very system. In this order."""

import os
import random
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import pytest

from installer.tools import VERSION
from likho.scripts import language_codes
from tests.desktop import LIKHO, open_desktop, wait_until
from tests.ibus.session import QUIET, open_session
from tests.installer.products import (
    CONVERTED,
    SENTENCE,
    check_commands,
    output,
    product,
    screenshot,
)

INSTALLED = "/usr/bin/likho"
# Timings are printed and never judged: the best of a few runs shows the program, not the load.
TIMED_RUNS = 5
TIMED_WORDS = 4500


def apt(*words):
    as_root = ["sudo"] if os.geteuid() else []
    options = ("--yes", "--quiet", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=600")
    output(*as_root, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", *options, *words)


@pytest.fixture(scope="module", autouse=True)
def package():
    assert not Path(INSTALLED).exists(), "this would replace, and then remove, an installed Likho"
    package = product(f"likho_{VERSION}_*.deb")
    try:
        apt("install", package)
        yield package
    finally:
        if Path(INSTALLED).exists():
            apt("purge", "likho")


@pytest.fixture(scope="module")
def session():
    with open_session() as session:
        session.desktop.environment.pop("PYTHONPATH", None)
        session.start_daemon()
        yield session


def seconds_of(command, stdin=""):
    started = time.perf_counter()
    output(*command, stdin=stdin)
    return time.perf_counter() - started


def test_its_commands_answer_as_the_source_does_with_an_empty_environment(tmp_path):
    installed = partial(output, INSTALLED, env={"LIKHO_HOME": str(tmp_path)}, cwd="/")
    check_commands(installed, "linux", tmp_path)
    assert output(INSTALLED, "suggest", "-l", "hi", "hai", env={}, cwd="/").startswith("hai\t")


def test_the_portable_archive_runs_from_any_folder(tmp_path):
    (folder := tmp_path / "मेरे programs").mkdir()
    output("tar", "-xf", product(f"likho-{VERSION}-linux-*.tar.xz"), cwd=folder)
    answer = output(folder / "likho" / "likho", "suggest", "-l", "hi", "hai")
    assert answer.split()[:2] == ["hai", "है"]


def test_the_desktop_files_are_valid():
    output("desktop-file-validate", "/usr/share/applications/likho.desktop")
    metainfo = ElementTree.parse("/usr/share/metainfo/org.likho.Likho.metainfo.xml")
    assert metainfo.find("releases/release").get("version") == VERSION
    assert Path("/usr/share/icons/hicolor/scalable/apps/likho.svg").exists()
    licences = {path.stem.lower() for path in Path("/usr/lib/likho/licences").iterdir()}
    assert {"python", "pyqt6-qt6", "numpy"} <= licences


def test_the_speed_of_suggestions():
    chance = random.Random(0)
    syllables = [consonant + vowel for consonant in "kgjtdnpbmrlvsh" for vowel in "aaiueo"]
    words = ("".join(chance.choices(syllables, k=chance.randint(2, 4))) for _ in range(TIMED_WORDS))
    for job, stdin in (("one word", "namaste\n"), (f"{TIMED_WORDS:,} words", "\n".join(words))):
        turns = [
            [seconds_of((*likho, "suggest", "-l", "hi"), stdin) for likho in ([INSTALLED], LIKHO)]
            for _ in range(TIMED_RUNS)
        ]
        installed, source = map(min, zip(*turns, strict=True))
        print(f"\nlikho suggest, {job}: installed {installed:.3f} s, from source {source:.3f} s")


def test_the_editor_opens_and_types():
    with open_desktop() as desktop:
        letter, times = desktop.home / "letter.txt", []
        letter.touch()
        bare = ("env", "-i", f"DISPLAY={desktop.environment['DISPLAY']}", f"HOME={desktop.home}")
        for _ in range(TIMED_RUNS):
            started = time.perf_counter()
            editor = desktop.start(*bare, INSTALLED, letter)
            desktop.window(letter.name)
            times.append(time.perf_counter() - started)
            editor.terminate()
            editor.wait()
            wait_until(lambda: not desktop.windows(letter.name), "the editor to close")
        print(f"\nthe editor opens in {min(times):.2f} s ({times[0]:.2f} s the first time)")
        desktop.start(*bare, INSTALLED, letter)
        desktop.focus(letter.name)
        desktop.type(SENTENCE)
        desktop.press("ctrl+s")
        wait_until(lambda: letter.read_text("utf-8") == CONVERTED, "the saved text")
        screenshot(desktop, "linux-editor")


def test_ibus_starts_the_engine_and_an_upgrade_leaves_it_typing(session, package):
    desktop = session.desktop
    listed = desktop.run("ibus", "list-engine", "--name-only").split()
    assert {f"likho-{code}" for code in language_codes()} <= set(listed)
    session.select("likho-hi")
    (letter := desktop.home / "letter.txt").touch()
    desktop.start("mousepad", "--disable-server", letter, **QUIET)
    desktop.focus(letter.name)

    def writes(typed, text):
        letter_before = letter.stat().st_mtime_ns
        desktop.press("ctrl+a", "BackSpace")
        desktop.type(typed)
        desktop.press("ctrl+s")
        with suppress(TimeoutError):
            wait_until(lambda: letter.stat().st_mtime_ns != letter_before, seconds=10)
            return wait_until(lambda: letter.read_text("utf-8").rstrip("\n") == text, seconds=2)

    # An application connects to IBus some time after its window shows.
    wait_until(lambda: writes(SENTENCE, CONVERTED), "Hindi in the GTK editor")
    screenshot(desktop, "linux-mousepad")
    desktop.run(INSTALLED, "dict", "add", "-l", "hi", "qqq", "कलम")
    apt("install", "--reinstall", package)
    wait_until(lambda: writes("qqq hai ", "कलम है "), "typing after the upgrade")


def test_removal_leaves_only_the_users_files(session):
    files = [Path(name) for name in output("dpkg", "--listfiles", "likho").splitlines()]
    assert Path("/usr/share/man/man1/likho.1.gz") in files
    apt("purge", "likho")
    assert not [path for path in files if "likho" in path.name and os.path.lexists(path)]
    assert (session.likho_home / "dictionary.sqlite3").exists()
