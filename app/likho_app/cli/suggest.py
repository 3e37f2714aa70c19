"""`likho suggest`: a line for each word, with its native candidates."""

import argparse
import sys
from collections.abc import Iterator
from io import BufferedIOBase
from pathlib import Path
from typing import cast

from likho.errors import InputError
from likho.files import decode, split_lines
from likho.scripts import load_language
from likho.suggest.engine import Engine, load
from likho.suggest.transliterator import Transliterator

# The search keeps too few paths for a longer list to mean anything.
MAX_COUNT = 100
_INPUT = "standard input"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-l", "--language", required=True, metavar="CODE", help="such as hi")
    parser.add_argument("-n", "--count", type=int, default=5, help="candidates a word (default 5)")
    parser.add_argument("--pack", type=Path, metavar="FILE", help="a pack from `likho train`")
    parser.add_argument(
        "words", nargs="*", metavar="WORD", help="with none, each line of standard input"
    )


def _input_pieces(engine: Engine) -> Iterator[str]:
    for piece in decode(cast(BufferedIOBase, sys.stdin.buffer), _INPUT):
        engine.personal.refresh()
        yield piece
        sys.stdout.flush()  # before waiting for more, so that a program can ask word by word


def run(arguments: argparse.Namespace) -> int:
    count: int = arguments.count
    if not 1 <= count <= MAX_COUNT:
        raise InputError(f"-n must be from 1 to {MAX_COUNT}")
    if arguments.pack:
        engine = Engine(Transliterator(load_language(arguments.language), arguments.pack))
    else:
        engine = load(arguments.language)
    spell, write = engine.spell, sys.stdout.write
    for line in arguments.words or split_lines(_input_pieces(engine), _INPUT):
        word = " ".join(line.split())  # a tab inside would shift the columns
        write("\t".join([word, *spell(word, count)]) + "\n")
    return 0
