import subprocess
import sys

import pytest

TO_HINDI = ("convert", "--from", "roman", "--to", "hi")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_as_people_save_them(likho_command, encoding):
    result = likho_command(*TO_HINDI, stdin="mera  naam\r\n\nhai".encode(encoding))
    assert (result.returncode, result.stdout, result.stderr) == (0, "मेरा  नाम\r\n\nहै", "")


def test_the_output_may_be_the_input(likho_command, tmp_path):
    page = tmp_path / "page.HTML"
    page.write_bytes('<p class="a long list of roman words">नाम</p>\r\n'.encode())
    assert likho_command("convert", "--to", "ur", page, "-o", page).returncode == 0
    assert page.read_bytes().decode() == '<p class="a long list of roman words">نام</p>\r\n'


def test_a_failure_leaves_the_file_as_it_was(likho_command, tmp_path):
    path = tmp_path / "notes.txt"
    original = b"naam\n" * 30_000 + b"\xff"
    path.write_bytes(original)
    result = likho_command(*TO_HINDI, path, "-o", path)
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
    assert "UTF-8" in result.stderr
    assert path.read_bytes() == original
    assert [found.name for found in tmp_path.iterdir()] == ["notes.txt"]


def test_a_column_is_detected_by_itself(likho_command):
    table = "city;Name\nதமிழ் தமிழ்;naam\n"
    result = likho_command("convert", "--to", "hi", "--column", "name", stdin=table)
    assert result.stdout == "city;Name\nதமிழ் தமிழ்;नाम\n"


def test_each_line_is_answered_before_the_next_is_read():
    command = [sys.executable, "-m", "likho_app", *TO_HINDI]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdin.write(b"mera naam\n")
        process.stdin.flush()
        assert process.stdout.readline().decode() == "मेरा नाम\n"


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("--to", "xx"), "'xx'"),
        (("--to", "hi", "missing.txt"), "missing.txt"),
        (("--to", "hi", "--column", "age"), "'age'"),
        (("--from", "hi"), "--to"),
    ],
)
def test_a_mistake_gets_one_line(likho_command, words, cause):
    result = likho_command("convert", *words, stdin="naam\n")
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (2, "", 1)
    assert cause in result.stderr
