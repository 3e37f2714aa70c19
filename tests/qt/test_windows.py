"""The tray, the settings and the dictionary."""

import shlex
import sys

import pytest
from PyQt6.QtGui import QPalette
from PyQt6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QCheckBox,
    QHeaderView,
    QLineEdit,
    QSystemTrayIcon,
    QWidget,
)

from likho.user.entry import Entry
from likho.user.options import Settings
from likho.user.settings import SettingsFile
from likho_app.qt.dictionary import window as dictionary_window
from likho_app.qt.dictionary.entry_dialog import EntryDialog
from likho_app.qt.dictionary.window import DictionaryWindow
from likho_app.qt.program import Program
from likho_app.qt.settings_window import SettingsWindow
from likho_app.qt.widgets import Button
from tests.qt.driving import activate, dispose, type_keys

WAIT_MS = 30_000
THANKS, NAME = Entry("hi", "dhn", "धन्यवाद"), Entry("hi", "nm", "नाम")


@pytest.fixture
def program(session):
    program = Program(session)
    yield program
    for thing in (*program.editors, program.tray.contextMenu(), program.tray, program):
        dispose(thing)


@pytest.fixture
def words(session, shown):
    session.dictionary.add([THANKS, NAME])
    return shown(DictionaryWindow(session))


def choose(menu, text):
    menu.aboutToShow.emit()
    action = next(action for action in menu.actions() if text in action.text().replace("&", ""))
    action.trigger()
    return action.menu()


def test_the_tray_follows_another_process(program, qtbot):
    before = program.tray.icon().pixmap(32).toImage()
    SettingsFile().update(language="ta", private=True, theme="dark")
    qtbot.waitUntil(lambda: program.tray.toolTip() == "Likho: Tamil, private mode", timeout=WAIT_MS)
    assert program.tray.icon().pixmap(32).toImage() != before
    assert QApplication.palette().color(QPalette.ColorRole.Base).lightness() < 60


def test_the_trays_menu_reaches_other_processes(program):
    menu = program.tray.contextMenu()
    choose(choose(choose(menu, "Language"), "More"), "தமிழ்")
    choose(menu, "Private mode")
    program.tray.activated.emit(QSystemTrayIcon.ActivationReason.Trigger)
    wanted = Settings(language="ta", languages=("hi", "ta"), private=True, enabled=False)
    assert SettingsFile().current == wanted


@pytest.mark.skipif(sys.platform != "linux", reason="Windows keeps this in the registry")
def test_start_at_login(program, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setattr(sys, "executable", "/my programs/python")
    entry = tmp_path / "autostart" / "likho.desktop"
    choose(program.tray.contextMenu(), "Start at login")
    command = shlex.split(entry.read_text().partition("Exec=")[2])
    assert command == ["/my programs/python", "-m", "likho_app", "tray"]
    choose(program.tray.contextMenu(), "Start at login")
    assert not entry.exists()


def test_a_bad_setting_is_told_in_the_editor(program, session, qtbot):
    program.show_editor()
    session.settings_file.path.write_text("candidates = 99")
    qtbot.waitUntil(lambda: "candidates" in program.editors[0].notice.label.text(), timeout=WAIT_MS)


def test_a_draft_from_a_newer_likho_is_left_alone(program, likho_home, qtbot):
    draft = likho_home / "drafts" / "future.draft"
    draft.parent.mkdir()
    draft.write_text('{"version": 2}\n')
    program.show_editor()
    qtbot.waitUntil(lambda: "newer" in program.editors[0].notice.label.text(), timeout=WAIT_MS)
    assert draft.read_text() == '{"version": 2}\n'


def test_every_setting_has_a_control_that_works_both_ways(session, shown):
    window = shown(SettingsWindow(session))
    for name in set(Settings._fields) - {"language", "languages", "enabled"}:
        control = window.findChild(QWidget, name)
        before = getattr(session.settings, name)
        control.setFocus()
        if name == "switch_key":
            type_keys("<F9><Tab>")
        else:
            type_keys(" " if isinstance(control, QCheckBox) else "<Down>")
        assert getattr(SettingsFile().current, name) != before, name
    session.change(private=False)
    assert not window.findChild(QCheckBox, "private").isChecked()


def test_a_switch_key_that_would_take_a_letter_is_refused(session, shown):
    window = shown(SettingsWindow(session))
    window.findChild(QWidget, "switch_key").setFocus()
    type_keys("a<Tab>")
    assert "must hold Ctrl" in window.notice.label.text()
    assert str(session.settings.switch_key) == "Ctrl+G"


def test_every_control_has_a_name(editor, session, shown, words):
    editor.welcome_panel.show()
    editor.palette_panel.show()
    editor.find_bar.show()
    for window in (editor, shown(SettingsWindow(session)), words):
        for control in window.findChildren((QAbstractButton, QAbstractItemView, QLineEdit)):
            is_qts_own = control.objectName().startswith("qt_") or isinstance(control, QHeaderView)
            if control.isVisible() and not is_qts_own:
                assert control.accessibleName() or control.text(), control


@pytest.mark.parametrize(("keys", "found"), [("dhn", [THANKS]), ("naam ", [NAME]), ("zzz", [])])
def test_search_goes_by_spelling_or_by_word(words, keys, found):
    type_keys(keys)
    assert words.model.entries == found


def test_add_edit_delete_and_undo_by_keyboard(words, session):
    words.add()
    activate(words.findChildren(EntryDialog)[-1])
    type_keys("aa<Tab>mera naam<Return>")
    added = [Entry("hi", "aa", "मेरा नाम"), THANKS, NAME]
    assert session.dictionary.entries() == added
    words.edit()
    activate(words.findChildren(EntryDialog)[-1])
    type_keys("<End>b<Return>")
    assert session.dictionary.entries()[0].roman == "aab"
    activate(words).table.setFocus()
    type_keys("<Ctrl+A><Delete>")
    assert session.dictionary.entries() == []
    type_keys("<Ctrl+Z><Ctrl+Z>")
    assert session.dictionary.entries() == added
    type_keys("<Ctrl+Z>")
    assert session.dictionary.entries() == [THANKS, NAME]


def test_a_refused_entry_keeps_its_dialog(words):
    words.add()
    dialog = activate(words.findChild(EntryDialog))
    type_keys("two words<Tab>naam<Return>")
    assert dialog.isVisible()
    assert "no space" in dialog.fault.text()


def test_export_erase_and_import_give_the_same_words(words, session, tmp_path, monkeypatch):
    monkeypatch.setattr(dictionary_window, "ask", lambda *_: Button.Yes)
    session.dictionary.add([Entry("ta", "nn", "நன்றி")])
    before = session.dictionary.entries()
    words.export_to(tmp_path / "words.csv")
    words.erase_all()
    assert words.model.entries == session.dictionary.entries() == []
    words.import_from(tmp_path / "words.csv")
    assert words.model.entries == before
    words.import_from(tmp_path / "<b>missing.csv")
    assert "<b>missing.csv: No such file" in words.notice.label.text()


def test_the_dictionary_and_typing_agree_at_once(editor, words, likho_command, qtbot):
    activate(editor)
    type_keys("dhn ")
    words.table.selectRow(0)
    words.delete()
    type_keys("dhn")
    assert editor.area.toPlainText() == "धन्यवाद "
    assert not editor.area.attachment.composer.view.candidates[0].is_own
    likho_command("dict", "add", "-l", "hi", "pata", "मेरा पता")
    qtbot.waitUntil(
        lambda: "pata" in [entry.roman for entry in words.model.entries], timeout=WAIT_MS
    )
