"""Phonetisaurus, the C++ toolkit that Likho's speed is measured against.

It is no dependency of Likho: `pip install phonetisaurus` before running a benchmark that needs it.
"""

import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

from likho.training.corpus import lines_of

MODELS = Path(__file__).parents[2] / "build" / "phonetisaurus"


def environment():
    return os.environ | import_module("phonetisaurus").guess_environment()


def model(corpus, code):
    """Its model of the language's Dakshina training pairs, trained on first use."""
    path = MODELS / f"{code}.fst"
    if not path.exists():
        MODELS.mkdir(parents=True, exist_ok=True)
        rows = (
            line.split("\t") for line in lines_of(corpus / code / "dakshina.train.pairs.tsv.xz")
        )
        lexicon = path.with_suffix(".txt")
        lexicon.write_text("".join(f"{row[0]} {' '.join(row[1])}\n" for row in rows), "utf-8")
        command = [sys.executable, "-m", "phonetisaurus", "train", "--model", path, lexicon]
        subprocess.run(command, check=True, capture_output=True)
    return path


def command(corpus, code, word_list):
    """The command that prints five candidates for each word of a file."""
    return [
        "phonetisaurus-g2pfst",
        f"--model={model(corpus, code)}",
        f"--wordlist={word_list}",
        "--nbest=5",
    ]
