"""`likho mine`: word pairs from two texts that translate each other line by line."""

import argparse
import sys
from collections.abc import Iterator
from itertools import chain
from pathlib import Path

from likho.errors import InputError
from likho.files import read_lines, replacing
from likho.text.detection import detect_language, first_lines
from likho.training.mining import MAX_DISTANCE, mine, paired_lines


def add_arguments(parser: argparse.ArgumentParser) -> None:
    for flag, name, which in (("--from", "source", "first"), ("--to", "target", "second")):
        parser.add_argument(
            flag,
            dest=name,
            metavar="CODE",
            help=f"the {which} file's language, or roman; may be left out where the script tells",
        )
    parser.add_argument(
        "--max-distance",
        type=float,
        default=MAX_DISTANCE,
        metavar="SHARE",
        help=f"the share of letters that may differ (default {MAX_DISTANCE})",
    )
    parser.add_argument("-o", "--output", type=Path, metavar="FILE", help="write the pairs here")
    parser.add_argument("first", type=Path, metavar="FILE")
    parser.add_argument("second", type=Path, metavar="TRANSLATION")


def _read(path: Path, language: str | None) -> tuple[str, Iterator[str]]:
    lines = read_lines(path)
    sample = first_lines(lines)
    return language or detect_language("".join(sample)), chain(sample, lines)


def run(arguments: argparse.Namespace) -> int:
    if not 0 <= arguments.max_distance <= 1:
        raise InputError("--max-distance must be from 0 to 1")
    source, first = _read(arguments.first, arguments.source)
    target, second = _read(arguments.second, arguments.target)
    lines = paired_lines(first, second, (str(arguments.first), str(arguments.second)))
    pairs = mine(lines, source, target, arguments.max_distance)
    table = "".join(f"{left}\t{right}\t{count}\n" for left, right, count in pairs)
    if arguments.output:
        with replacing(arguments.output) as stream:
            stream.write(table.encode())
    else:
        sys.stdout.write(table)
    return 0
