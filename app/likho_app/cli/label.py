"""`likho label`: for each line, a JSON list of its words and their languages."""

import argparse
import json
import sys
from io import BufferedIOBase
from pathlib import Path
from typing import cast

from likho.files import read_lines, stream_lines
from likho.text.label import label, labelled


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-l", "--language", required=True, metavar="CODE", help="such as hi")
    parser.add_argument("file", nargs="?", default="-", metavar="FILE", help="or standard input")


def run(arguments: argparse.Namespace) -> int:
    label("", arguments.language)  # an unknown language is refused before any input is awaited
    if arguments.file == "-":
        lines = stream_lines(cast(BufferedIOBase, sys.stdin.buffer), "standard input")
    else:
        lines = read_lines(Path(arguments.file))
    encode, write = json.JSONEncoder(ensure_ascii=False).encode, sys.stdout.write
    for line in lines:
        write("[")
        for place, word in enumerate(labelled(line, arguments.language)):
            write(f", {encode(word)}" if place else encode(word))
        print("]", flush=arguments.file == "-")  # so that a program can ask line by line
    return 0
