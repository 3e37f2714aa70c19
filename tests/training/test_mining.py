import pytest

from likho.errors import InputError
from likho.training.mining import mine, paired_lines

HINDI = ["कमल आया", "कमल घर गया", "सीता आई", "सीता घर गई", "विद्यालय बंद है", ""]
BENGALI = ["কমল এল", "কমল বাড়ি গেল", "সীতা এল", "সীতা বাড়ি গেল", "বিদ্যালয় আটকানো আছে", ""]


def test_names_are_kept_and_translations_are_not():
    assert mine(zip(HINDI, BENGALI, strict=True), "hi", "bn") == [
        ("कमल", "কমল", 2),
        ("सीता", "সীতা", 2),
        ("विद्यालय", "বিদ্যাল\u09af\u09bc", 1),
    ]


def test_urdu_needs_no_short_vowels():
    assert mine([("किताब", "کتاب"), ("पुस्तक", "کتاب")], "hi", "ur") == [("किताब", "کتاب", 1)]


def test_english_loans():
    assert mine([("स्कूल", "School."), ("घर", "house")], "hi", "roman") == [("स्कूल", "school", 1)]


def test_blank_last_lines_do_not_make_texts_unequal():
    assert list(paired_lines(["a", "\n"], ["b"], ("one", "two"))) == [("a", "b")]
    with pytest.raises(InputError, match="one has 3 lines and two has 1"):
        list(paired_lines(["a", "", "c"], ["b"], ("one", "two")))


def test_the_command(likho_command, tmp_path):
    first, second = tmp_path / "a.txt", tmp_path / "b.txt"
    first.write_text("\r\n".join(HINDI), "utf-16")
    second.write_text("\n".join(BENGALI), "utf-8")
    assert likho_command("mine", first, second).stdout.startswith("कमल\tকমল\t2\n")
    second.write_text("\n".join(BENGALI[:2]), "utf-8")
    result = likho_command("mine", "--from", "hi", "--to", "bn", first, second)
    assert (result.returncode, result.stdout) == (2, "")
    assert "has 5 lines" in result.stderr
    assert "has 2" in result.stderr
