import subprocess

import pytest

import likho
from likho.model.pack import shipped_pack
from likho.user.dictionary import Dictionary
from likho.user.entry import Entry
from tests.desktop import LIKHO


def rows(result):
    assert (result.returncode, result.stderr) == (0, "")
    return [line.split("\t") for line in result.stdout.split("\n")[:-1]]


def test_a_line_for_each_word_and_no_file_is_made(likho_command, likho_home):
    namaste, mera = rows(likho_command("suggest", "-l", "hi", "-n", 3, "namaste", "Mera"))
    assert (namaste[:2], len(namaste), mera[:2]) == (["namaste", "नमस्ते"], 4, ["Mera", "मेरा"])
    assert namaste[1:] == likho.load("hi").suggest("namaste", 3)
    assert not likho_home.exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_standard_input_keeps_its_lines(likho_command, encoding):
    text = f" hai.\r\n\nmera\tnaam\n42\nनाम\n{'a' * 500}"
    result = likho_command("suggest", "-l", "hi", "-n", 1, stdin=text.encode(encoding))
    expected = [["hai.", "है।"], [""], ["mera naam", "मेरा नाम"], ["42", "४२"], ["नाम"]]
    assert rows(result) == [*expected, ["a" * 500]]


def test_it_answers_line_by_line_and_follows_the_dictionary():
    command = [*LIKHO, "suggest", "-l", "hi", "-n", "1"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, **pipes) as process:
        for expected in ("नाम", "मेरा नाम"):
            print("naam", file=process.stdin, flush=True)
            assert process.stdout.readline() == f"naam\t{expected}\n"
            Dictionary().add([Entry("hi", "naam", "मेरा नाम")])


def test_a_pack_of_ones_own(likho_command):
    result = likho_command("suggest", "-l", "hi", "--pack", shipped_pack("hi"), "mera")
    assert rows(result)[0][:2] == ["mera", "मेरा"]


def test_a_word_added_without_a_spelling_is_lifted():
    engine = likho.load("hi")
    first, second = engine.suggest("jhunjhunwala", 2)
    Dictionary().add([Entry("hi", "", second)])
    assert engine.suggest("jhunjhunwala", 2) == [second, first]


@pytest.mark.parametrize(
    ("words", "stdin", "cause"),
    [
        (["-l", "xx", "a"], b"", "unknown language 'xx'"),
        (["-l", "hi", "-n", "0", "a"], b"", "-n must be"),
        (["-l", "hi", "--pack", "missing.likho", "a"], b"", "missing.likho"),
        (["-l", "hi"], b"caf\xe9", "not UTF-8"),
    ],
)
def test_a_mistake_gets_one_line(likho_command, words, stdin, cause):
    result = likho_command("suggest", *words, stdin=stdin)
    (line,) = result.stderr.splitlines()
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in line
