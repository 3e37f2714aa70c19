import pytest
from PyQt6.QtGui import QTextDocument
from PyQt6.QtWidgets import QProgressDialog

from likho.text.convert import Piece
from likho.text.search import Hit
from likho_app.qt import waiting
from likho_app.qt.editor import conversion
from likho_app.qt.editor.convert_dialog import ConvertDialog
from likho_app.qt.editor.folder_search import excerpt
from likho_app.qt.editor.marks import Doubt
from likho_app.qt.field import selection
from tests.qt.driving import activate, click, point_at, type_keys


def convert(editor):
    type_keys("<Ctrl+T>")
    activate(editor.findChildren(ConvertDialog)[-1])
    type_keys("<Return>")
    activate(editor)


def selected(editor):
    return editor.area.textCursor().selectedText()


def test_a_document_converts_there_and_back_and_undoes_in_one_step(editor, tmp_path):
    path = tmp_path / "note.txt"
    path.write_bytes("mera 😀 naam\r\n\r\nhai 42\nnaam".encode())
    editor.files.load(path)
    convert(editor)
    type_keys("<Ctrl+S>")
    assert path.read_bytes().decode() == "मेरा 😀 नाम\r\n\r\nहै 42\nनाम"
    convert(editor)
    assert editor.area.toPlainText().startswith("mera 😀 na")
    type_keys("<Ctrl+Z><Ctrl+Z>")
    assert editor.area.toPlainText() == "mera 😀 naam\n\nhai 42\nnaam"


def test_only_the_selection_converts(editor):
    editor.area.setPlainText("😀 mera naam\nhai mera")
    editor.area.setTextCursor(selection(editor.area.text, 8, 16))
    convert(editor)
    assert editor.area.toPlainText() == "😀 mera नाम\nहै mera"


def test_markup_stays(editor, tmp_path):
    path = tmp_path / "page.html"
    path.write_text('<p class="naam">mera <b>naam</b></p>\n<script>\nnaam\n</script>')
    editor.files.load(path)
    convert(editor)
    assert (
        editor.area.toPlainText() == '<p class="naam">मेरा <b>नाम</b></p>\n<script>\nnaam\n</script>'
    )


def test_a_cancelled_conversion_changes_nothing(editor, monkeypatch):
    monkeypatch.setattr(waiting, "QUIET_SECONDS", 0)
    editor.area.setPlainText("mera naam")
    monkeypatch.setattr(QProgressDialog, "wasCanceled", lambda dialog: True)
    convert(editor)
    assert editor.area.toPlainText() == "mera naam"


def test_doubts_land_on_their_words(qapp):
    class Doubling:
        def pieces(self, text):
            return (Piece(one, one * 2, ("other",), doubtful=one.isalpha()) for one in text)

    document = QTextDocument("a😀b\n\n c")
    parts = conversion.prose(document, "", (1, document.characterCount() - 1))
    edits, doubts = conversion.plan(parts, Doubling(), lambda place: None)
    conversion.apply(document, edits)
    marked = [selection(document, doubt.start, doubt.end).selectedText() for doubt in doubts]
    assert marked == ["bb", "cc"]


def test_a_doubtful_word_keeps_its_mark_until_it_is_chosen_anew(editor, qtbot):
    area = editor.area
    area.setPlainText("कम काम")
    area.marks.add_doubts([Doubt(0, "कम", ["काम"]), Doubt(3, "काम", ["कम"])])
    type_keys("mera <End> hai ")
    qtbot.waitUntil(lambda: len(area.extraSelections()) == 2, timeout=30_000)
    assert [doubt.start for doubt in area.marks.doubts] == [5, 8]
    click(area.viewport(), point_at(area, 6))
    type_keys("<Ctrl+1>")
    assert area.marks.doubts == [Doubt(9, "काम", ["कम"])]
    type_keys("<F8><Ctrl+1>")
    assert (area.toPlainText(), area.marks.doubts) == ("मेरा काम कम है ", [])


@pytest.mark.parametrize("keys", ["naam", "naam<Esc>"])
def test_find_goes_round_both_scripts(editor, qtbot, keys):
    editor.area.setPlainText("😀 मेरा नाम\nmera naam\nकुछ और")
    type_keys(f"<Ctrl+F>{keys}")
    qtbot.waitUntil(lambda: editor.find_bar.count.text() == "1 of 2", timeout=30_000)
    assert selected(editor) == "नाम"
    type_keys("<Return>")
    qtbot.waitUntil(lambda: editor.find_bar.count.text() == "2 of 2", timeout=30_000)
    assert selected(editor) == "naam"
    type_keys("<F3>")
    assert selected(editor) == "नाम"
    type_keys("<Esc>")
    assert editor.area.hasFocus()
    assert editor.find_bar.isHidden()


def test_find_in_folder_leads_to_the_line(editor, tmp_path, qtbot):
    notes = tmp_path / "notes"
    notes.mkdir()
    (notes / "one.txt").write_text("पहली पंक्ति\nयह मेरा नाम है\n", "utf-8")
    (notes / "two.txt").write_text("nothing here\n")
    type_keys("<Ctrl+Shift+F>")
    dialog = activate(editor.folder_search)
    dialog.folder.setText(str(notes))
    type_keys("mera naam<Return>")
    activate(dialog)
    with qtbot.waitSignal(editor.line_asked) as asked:
        type_keys("<Return>")
    path, *line = asked.args
    editor.files.load(path)
    editor.show_line(*line)
    assert path == notes / "one.txt"
    assert selected(editor).startswith("मेरा")


def test_a_files_text_never_becomes_rich_text():
    hit = Hit("a.txt", 1, "<img src=x> naam <i>", 1.0, [(12, 16)])
    assert excerpt(hit) == "&lt;img src=x&gt; <b>naam</b> &lt;i&gt;"
