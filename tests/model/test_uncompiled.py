"""With no C compiler the same files run as they are, and must give the same answers."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import likho
from likho.model import is_compiled

SCRIPT = """
from likho.suggest.transliterator import load_transliterator
from likho_app.cli.main import main

words = load_transliterator("hi")
for roman in "mera namaste namsate h antarrashtriya zxqv priyadarshinee".split():
    print(ascii([words.to_native(roman, "मेरा"), words.completions(roman), words.roman_cost(roman)]))
print(ascii([words.best_path(["usne", "kaha", "ki"]), words.next_words("भारत")]))
print(ascii(words.to_roman("भटनागर")))
main(["--version"])
"""


def answers(environment):
    command = [sys.executable, "-c", SCRIPT]
    done = subprocess.run(command, env=os.environ | environment, capture_output=True, check=True)
    return done.stdout.decode().splitlines()


@pytest.mark.skipif(not is_compiled(), reason="there is no compiled build to compare with")
def test_plain_python_gives_the_same_costs_to_the_last_bit(tmp_path):
    binaries = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    shutil.copytree(Path(likho.__file__).parent, tmp_path / "likho", ignore=binaries)
    *compiled, compiled_version = answers({})
    *plain, plain_version = answers({"PYTHONPATH": str(tmp_path)})
    assert compiled_version.endswith("(compiled)")
    assert plain_version.endswith("(pure Python)")
    assert plain == compiled
