import errno
import os
import random
import subprocess
import sys
import time

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from PyQt6.QtGui import QTextDocument

from likho_app.qt.editor import textfile
from likho_app.qt.editor.document import drafts_folder
from likho_app.qt.editor.recovery import abandoned
from likho_app.qt.widgets import Button
from tests.qt.driving import type_keys

AWKWARD = st.text(
    "aकि😀 \t\r\n\0\x0b\x85\xa0\u200c\u2028\u2029\ufdd0\ufeff\ufffe\ufffc", max_size=20
)


@given(AWKWARD)
@example("\ufeff\ufffeab")
@example("\ufffe\ufeff😀")
def test_any_text_comes_back_as_it_went_in(qapp, text):
    document = QTextDocument()
    assert textfile.contents(document, textfile.fill(document, text)) == text


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [("", "utf-8"), ("\ufeff", "utf-8"), ("\ufeff", "utf-16-le"), ("\ufeff", "utf-16-be")],
)
def test_an_edited_file_keeps_its_form(editor, tmp_path, mark, encoding, line_end):
    path = tmp_path / "letter.txt"
    old = f"{mark}एक\xa0दो{line_end}तीन"
    path.write_bytes(old.encode(encoding))
    editor.files.load(path)
    type_keys("<Ctrl+End><Shift+Return>naam<Ctrl+S>")
    assert path.read_bytes() == f"{old}{line_end}नाम".encode(encoding)
    assert editor.windowTitle() == "letter.txt - Likho"


@pytest.mark.parametrize(
    ("content", "cause"), [(b"caf\xe9", "not UTF-8"), (b"a" * 2_000_001, "has a line of over")]
)
def test_a_file_that_cannot_be_opened_leaves_the_page(editor, questions, tmp_path, content, cause):
    (tmp_path / "bad.txt").write_bytes(content)
    type_keys("mera ")
    assert not editor.files.load(tmp_path / "bad.txt")
    assert cause in questions.asked[0]
    assert (editor.area.toPlainText(), editor.document.path) == ("मेरा ", None)


def test_closing_asks_about_an_unfinished_word(editor, questions, tmp_path):
    editor.files.load(tmp_path / "new.txt")
    type_keys("naam")
    questions.answer = Button.Cancel
    assert not editor.close()
    questions.answer = Button.Save
    assert editor.close()
    assert (tmp_path / "new.txt").read_text("utf-8") == "नाम"


def test_closing_an_untouched_page_asks_nothing(editor, questions):
    type_keys("n<Backspace>")
    assert editor.close()
    assert not questions.asked


def test_saving_asks_before_it_replaces_anothers_change(editor, questions, tmp_path):
    path = tmp_path / "shared.txt"
    editor.files.load(path)
    type_keys("mera<Ctrl+S>")
    path.write_text("theirs")
    type_keys(" naam<Ctrl+S>")
    assert "Another program" in questions.asked[0]
    assert path.read_text() == "theirs"


def test_a_full_disk_loses_neither_the_file_nor_the_page(editor, questions, tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    path = tmp_path / "letter.txt"
    path.write_text("old")
    editor.files.load(path)
    monkeypatch.setattr(os, "fsync", full)
    type_keys("mera ")
    assert not editor.close()
    assert "No space left" in questions.asked[-1]
    assert (path.read_text(), editor.area.toPlainText()) == ("old", "मेरा old")


def test_a_draft_is_private_and_goes_when_the_text_is_saved(editor, qtbot, tmp_path):
    editor.files.load(tmp_path / "letter.txt")
    type_keys("mera")
    qtbot.waitUntil(lambda: any(drafts_folder().glob("*.draft")), timeout=30_000)
    assert next(drafts_folder().glob("*.draft")).stat().st_mode & 0o077 == 0
    assert not list(abandoned(drafts_folder()))  # its editor is alive
    type_keys("<Ctrl+S>")
    assert not list(drafts_folder().iterdir())


SAVING_FOR_EVER = """
import itertools, pathlib, sys
from likho_app.qt.editor.textfile import Form, write
for letter in itertools.cycle("कख"):
    write(pathlib.Path(sys.argv[1]), letter * 300_000, Form())
    print(flush=True)
"""


def test_a_kill_during_a_save_leaves_a_whole_file(tmp_path, long):
    path, chance = tmp_path / "letter.txt", random.Random(9)
    for _ in range(200 if long else 5):
        command = [sys.executable, "-c", SAVING_FOR_EVER, path]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as saver:
            saver.stdout.readline()
            time.sleep(chance.uniform(0, 0.02))
            saver.kill()
        assert path.read_text("utf-8") in ("क" * 300_000, "ख" * 300_000)


def test_a_password_like_string_is_only_in_the_document(editor, session, written, tmp_path):
    editor.files.load(tmp_path / "letter.txt")
    type_keys("sharad<Ctrl+2> xkqzvw xkqzvw<Esc> xkqzvw7! <Ctrl+S><Ctrl+F>xkqzvw<Esc><Return>")
    session.close()
    assert "xkqzvw" in (tmp_path / "letter.txt").read_text("utf-8")
    assert b"sharad" in written()
    assert b"xkqzvw" not in written()
