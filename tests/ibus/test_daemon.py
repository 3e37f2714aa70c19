"""The engine's life beside a real ibus-daemon, as a client with no window sees it."""

import shlex
import subprocess

import pytest

from likho.user.settings import SettingsFile
from likho_app.ibus import sources
from tests.desktop import LIKHO, PATIENCE_SECONDS, needs_desktop, wait_until
from tests.ibus.client import InputContext
from tests.ibus.session import open_session

pytestmark = needs_desktop
PASSWORD, PIN, TERMINAL, PRIVATE_HINT, CTRL = 8, 9, 10, 1 << 11, 1 << 2


@pytest.fixture
def session(monkeypatch):
    with open_session() as session:
        for name, value in session.desktop.environment.items():
            monkeypatch.setenv(name, value)
        for name in ("XDG_CONFIG_HOME", "IBUS_ADDRESS", "IBUS_ADDRESS_FILE", "WAYLAND_DISPLAY"):
            monkeypatch.delenv(name, raising=False)
        yield session


@pytest.fixture
def context(session):
    session.start_daemon()
    session.start_engines()
    return focused(session)


def focused(session):
    context = InputContext(session.address)
    context.focus()
    return context


def install(session):
    """Start a daemon that knows Likho from a component file, as after installing."""
    folder = session.desktop.home / "components"
    folder.mkdir()
    xml = session.desktop.run(*LIKHO, "ibus", "--xml", shlex.join([*LIKHO, "ibus"]))
    (folder / "likho.xml").write_text(xml, encoding="utf-8")
    session.start_daemon(env={"IBUS_COMPONENT_PATH": f"{folder}:/usr/share/ibus/component"})


def test_the_daemon_lists_and_starts_an_installed_likho(session):
    install(session)
    assert session.desktop.run("ibus", "list-engine").count("likho-") == 21
    session.select("likho-ta")
    context = focused(session)
    context.type("vanakkam ")
    assert context.text == "வணக்கம் "


def test_tray_and_engine_agree_on_the_language_and_on_english(session, context):
    tray = SettingsFile()
    tray.update(language="ur")
    context.type("kya? ")
    wait_until(lambda: session.engine == "likho-ur", "the desktop to follow")
    tray.update(enabled=False)
    context.type("ok ")
    session.select("likho-hi")
    context.type("naam ")
    tray.refresh()
    assert context.text == "کیا؟ ok नाम "
    assert (tray.current.language, tray.current.enabled) == ("hi", True)


def test_the_list_is_drawn_and_a_badge_comes_and_goes(context):
    context.type("namaste")
    (_, (*_, page_size, cursor, _, _, _, candidates, _)), is_shown = context.latest[
        "UpdateLookupTable"
    ]
    texts = [fields[2] for _, fields in candidates]
    assert (texts[cursor], is_shown) == ("नमस्ते", True)
    assert "namaste" in texts[:page_size]
    context.press(ord("g"), CTRL)
    assert context.latest["UpdateAuxiliaryText"][0][1][2] == "English"
    wait_until(lambda: context.engine and not context.latest["UpdateAuxiliaryText"][1], "its end")


def test_secrets_reach_no_file(session, context):
    for purpose in (PASSWORD, PIN):
        context.focus(purpose)
        assert not any(context.press(ord(letter)) for letter in "hunter2")
    for content_type in ((TERMINAL, 0), (0, PRIVATE_HINT)):
        context.focus(*content_type)
        context.type("hunter")
        assert context.press(ord("2"), CTRL)
    context.focus()
    surrounding = (
        "(sa{sv}sv)",
        ("IBusText", {}, "hunter2", ("(sa{sv}av)", ("IBusAttrList", {}, []))),
    )
    context.call("SetSurroundingText", "vuu", surrounding, 7, 7)
    context.type(" naam ")
    session.engines.terminate()
    assert session.engines.wait(PATIENCE_SECONDS) == 0
    assert session.has_written("नाम")  # what was waiting is written on the way out
    assert not session.has_written("hunter")


def test_it_survives_a_restart_of_the_daemon(session, context):
    session.daemon.kill()
    session.daemon.wait()
    session.start_daemon()
    wait_until(lambda: session.engine == "likho-hi", "the engine to come back")
    context = focused(session)
    context.type("naam ")
    assert context.text == "नाम "


def test_a_second_start_is_refused(session, context, likho_command):
    result = likho_command("ibus")
    assert (result.returncode, result.stderr) == (2, "likho: Likho's engines are already running\n")


def test_with_no_daemon_it_says_so(session, likho_command):
    result = likho_command("ibus")
    assert result.returncode == 2
    assert "ibus-daemon is not running" in result.stderr
    assert "ibus-daemon is not running" in sources.add_input_sources(["hi"]).message


def failures(likho_command):
    """Each failed subject, with its remedy."""
    result = likho_command("doctor")
    lines = result.stdout.splitlines()
    failed = {
        line[5:].partition(":")[0]: lines[at + 1] for at, line in enumerate(lines) if "FAIL" in line
    }
    assert (result.returncode, result.stderr) == (int(bool(failed)), "")
    return failed


def test_the_doctor_finds_each_fault_and_then_none(session, likho_command, monkeypatch):
    file = SettingsFile()
    file.update(languages=["hi"])
    sound = file.path.read_text(encoding="utf-8")
    file.path.write_text(sound.replace("candidates = 7", "candidates = 70"), encoding="utf-8")
    (no_fonts := session.desktop.home / "fonts.conf").write_text("<fontconfig/>")
    with monkeypatch.context() as spoiled:
        spoiled.setenv("QT_IM_MODULE", "fcitx")
        spoiled.setenv("FONTCONFIG_FILE", str(no_fonts))
        assert set(failures(likho_command)) == {"Settings", "IBus", "QT_IM_MODULE", "Fonts"}
    file.path.write_text(sound, encoding="utf-8")
    session.start_daemon()
    assert "ibus restart" in failures(likho_command)["Engines"]
    assert "does not list Likho" in sources.add_input_sources(["hi"]).message
    session.start_engines()
    assert failures(likho_command) == {}


@pytest.mark.parametrize(
    ("desktop", "setting", "before", "after", "step"),
    [
        (
            *("ubuntu:GNOME", ("org.gnome.desktop.input-sources", "sources"), "[('xkb', 'fr')]"),
            *("[('xkb', 'fr'), ('ibus', 'likho-hi'), ('ibus', 'likho-ta')]", "Settings > Keyboard"),
        ),
        (
            *("XFCE", ("org.freedesktop.ibus.general", "preload-engines"), "[]"),
            *("['xkb:us::eng', 'likho-hi', 'likho-ta']", "ibus-setup"),
        ),
    ],
    ids=["GNOME", "XFCE"],
)
def test_adding_input_sources(session, monkeypatch, desktop, setting, before, after, step):
    install(session)
    monkeypatch.setenv("XDG_CURRENT_DESKTOP", desktop)
    outcome = sources.add_input_sources(["hi"])  # the session's backend saves nothing
    assert not outcome.added
    assert step in outcome.message
    monkeypatch.setenv("GSETTINGS_BACKEND", "keyfile")
    subprocess.run(["gsettings", "set", *setting, before], check=True)
    assert sources.add_input_sources(["hi"]).added
    assert sources.add_input_sources(["hi", "ta"]).added
    assert subprocess.check_output(["gsettings", "get", *setting], text=True).strip() == after
