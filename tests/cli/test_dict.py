import pytest

from likho.user.dictionary import Dictionary
from likho.user.entry import Entry


def test_add_list_suggest_and_forget(likho_command):
    assert likho_command("dict", "add", "-l", "hi", "dhn", "बहुत", "धन्यवाद").returncode == 0
    assert likho_command("dict", "list").stdout == "hi\tdhn\tबहुत धन्यवाद\tadded\n"
    assert likho_command("suggest", "-l", "hi", "-n", 1, "dhn").stdout == "dhn\tबहुत धन्यवाद\n"
    assert likho_command("dict", "forget", "-l", "hi", "Dhn", "बहुत धन्यवाद").returncode == 0
    assert Dictionary().entries() == []


def test_forgetting_a_pick_also_forgets_the_count_of_its_word(likho_command):
    other = Entry("hi", "kamaal", "कमाल")
    Dictionary().add([other, *(Entry("hi", roman, "कमाल", False) for roman in ("kamal", ""))])
    likho_command("dict", "forget", "-l", "hi", "kamal", "कमाल")
    assert Dictionary().entries() == [other]


def test_export_and_import(likho_command, tmp_path):
    entries = [Entry("hi", "sum", "=1+1"), Entry("ta", "vk", "வணக்கம்", added=False, weight=2)]
    Dictionary().add(entries)
    likho_command("dict", "export", tmp_path / "words.csv")
    printed = likho_command("dict", "export").stdout
    assert printed == (tmp_path / "words.csv").read_text(encoding="utf-8-sig")
    Dictionary().erase()
    result = likho_command("dict", "import", tmp_path / "words.csv")
    assert result.stdout == "Imported 1 Hindi entry.\nImported 1 Tamil entry.\n"
    assert Dictionary().entries() == entries


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["add", "-l", "hi", "धन", "dhn"], "the spelling must be"),
        (["add", "-l", "hi", "a", "\udcff"], "damaged"),
        (["forget", "-l", "hi", "dhn", "धन"], "has no धन"),
        (["list", "-l", "xx"], "unknown language"),
        (["import", "missing.csv"], "missing.csv"),
        ([], "required"),
    ],
)
def test_a_mistake_gets_one_line_and_makes_no_file(likho_command, likho_home, words, cause):
    result = likho_command("dict", *words)
    (line,) = result.stderr.splitlines()
    assert (result.returncode, likho_home.exists()) == (2, False)
    assert cause in line
