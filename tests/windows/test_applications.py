import pytest

from likho_app.windows.applications import Applications
from likho_app.windows.system import Barrier
from tests.windows.fake import Box, Machine


@pytest.fixture
def machine():
    return Machine(Box("code.exe"), Box("word.exe"))


def converts_in(machine):
    """In each box; the setting, which the tray shows, must agree."""
    found = []
    for box in machine.boxes:
        machine.activate(box)
        found.append(machine.type("hai ").focused.text.endswith("है "))
        assert machine.composer.settings.enabled == found[-1]
    return found


def use_tray(machine, *, enabled):
    machine.activate(Box("", barrier=Barrier.NO_TEXT))
    machine.composer.change(enabled=enabled)
    machine.relay.follow_settings()


def test_the_switch_key_is_remembered_for_one_application_and_after_a_restart(machine):
    assert converts_in(machine.type("<Ctrl+G>")) == [False, True]
    machine.activate(machine.boxes[0])
    assert converts_in(Machine(Box("code.exe"), Box("paint.exe"))) == [False, True]


def test_the_tray_switches_all(machine):
    use_tray(machine, enabled=False)
    assert converts_in(machine) == [False, False]
    assert converts_in(machine.type("<Ctrl+G>")) == [False, True]
    use_tray(machine, enabled=False)
    assert converts_in(machine) == [False, False]


def test_the_tray_leaves_other_applications_off(machine):
    machine.type("<Ctrl+G>").activate(machine.boxes[1])
    use_tray(machine, enabled=False)
    use_tray(machine, enabled=True)
    assert converts_in(machine) == [False, True]


def test_the_tray_turns_on_the_application_in_use(machine):
    use_tray(machine.type("<Ctrl+G>"), enabled=True)
    assert converts_in(machine) == [True, True]


def test_a_switch_in_the_editor_stays_there(machine):
    machine.activate(Box("likhow.exe", barrier=Barrier.CONVERTS))
    machine.composer.change(enabled=False)
    machine.relay.follow_settings()
    assert converts_in(machine) == [True, True]


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b"\xff",
        b"[]",
        b'{"version": 2, "default": false, "programs": {}}',
        b'{"version": 1, "default": false, "programs": {"a.exe": 3}}',
    ],
)
def test_a_damaged_or_newer_file_is_told_of_and_kept(tmp_path, content):
    path, notices = tmp_path / "applications.json", []
    path.write_bytes(content)
    applications = Applications(path, True, notices.append)
    applications.switch("code.exe", False)
    assert applications.is_on("a.exe") and not applications.is_on("code.exe")
    assert path.read_bytes() == content
    assert len(notices) == 1
