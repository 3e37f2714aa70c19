import os
import subprocess
import sys

import pytest

import likho
from likho_app.cli.main import COMMANDS


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help_without_a_display(likho_command, command):
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name}
    done = likho_command(command, "--help", env=environment)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith(f"usage: likho {command}")


@pytest.mark.parametrize(
    ("words", "cause"),
    [("sugest -l hi mera", "unknown command 'sugest'"), ("suggest mera", "-l/--language")],
)
def test_a_mistaken_command_line_gets_one_line(likho_command, words, cause):
    done = likho_command(*words.split())
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert cause in done.stderr


def test_output_is_utf8_in_any_locale(likho_command):
    ascii_locale = os.environ | {"LC_ALL": "C", "PYTHONIOENCODING": "ascii", "PYTHONUTF8": "0"}
    done = likho_command("suggest", "-l", "hi", "-n", 1, "mera", env=ascii_locale)
    assert done.stdout == "mera\tमेरा\n"


def test_a_closed_pipe_ends_quietly():
    command = [sys.executable, "-m", "likho_app", "suggest", "-l", "hi"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, **pipes) as process:
        process.stdout.close()
        process.stdin.write(b"mera\n")
        process.stdin.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


def test_suggesting_imports_neither_training_nor_a_toolkit():
    script = "import likho, sys; likho.load('hi').suggest('mera'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "likho.model.decoder" in loaded
    assert not {"numpy", "PyQt6", "likho.training", "socket"} & set(loaded)


def test_the_api_in_the_docs():
    assert likho.load("hi").suggest("namaste")[0] == "नमस्ते"
    assert likho.load("hi").suggest("ki", 1, previous="कहा") == ["कि"]
    assert likho.convert("mera naam raam hai.", "roman", "hi") == "मेरा नाम राम है।"
    assert likho.label("kal meeting hai", "hi")[1] == {"text": "meeting", "label": "en"}
    with pytest.raises(likho.LikhoError, match="unknown language"):
        likho.load("xx")


def test_no_command_stores_a_password_like_string(likho_command, written, tmp_path):
    (tmp_path / "notes").mkdir()
    (tmp_path / "notes" / "song.txt").write_text("मन का रेडियो", "utf-8")
    likho_command("dict", "add", "-l", "hi", "dhn", "धन्यवाद")
    secrets = "xkqzvw xkqzvw7!"
    for words in ("suggest -l hi", "convert --to hi", "label -l hi"):
        assert likho_command(*words.split(), stdin=secrets).returncode == 0
    likho_command("search", "-l", "hi", secrets, tmp_path / "notes")
    assert b"dhn" in written()
    assert "रेडियो".encode() in written()
    assert b"xkqzvw" not in written()
