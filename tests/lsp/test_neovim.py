"""A real Neovim, set up with the very lines that the manual gives."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import likho

MANUAL = Path(__file__).parents[2] / "docs" / "code-editors.md"
pytestmark = pytest.mark.skipif(not shutil.which("nvim"), reason="needs Neovim 0.11 or later")


def test_type_accept_learn_convert_and_switch(tmp_path):
    second = likho.load("hi").suggest("sharad")[1]
    (tmp_path / "init.lua").write_text(
        re.search(r"(?s)```lua\n(.*?)```", MANUAL.read_text("utf-8"))[1]
    )
    note = tmp_path / "note.txt"
    note.write_text("🙂 क्ष \nmy \nmera naam\n", "utf-8")
    folders = {f"XDG_{kind}_HOME": str(tmp_path) for kind in ("CONFIG", "DATA", "STATE", "CACHE")}
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    script = Path(__file__).with_name("typist.lua")
    result = subprocess.run(
        ["nvim", "--headless", "-n", "-u", tmp_path / "init.lua", "-S", script, note],
        env=os.environ | folders | {"PATH": path},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=300,
    )
    assert result.returncode == 0, result.stderr
    assert note.read_text("utf-8") == f"🙂 क्ष नमस्ते\nmy {second}\nमेरा नाम\nআমি\n"
    assert likho.load("hi").suggest("sharad")[0] == second
