"""`likho convert`: a whole text from one script to another, streamed."""

import argparse
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from io import BufferedIOBase
from itertools import chain
from pathlib import Path
from typing import cast

from likho.errors import InputError
from likho.files import decode, replacing, split_lines
from likho.text.convert import ENGLISH_CHOICES, SCHEMES, detect_language, make_converter
from likho.text.detection import first_lines
from likho.text.markup import PLAIN, READERS, convert_prose, format_of

# A job that ends sooner than this needs no progress bar.
_PROGRESS_DELAY_SECONDS = 0.5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--from", dest="source", metavar="CODE", help="roman or a language; detected if left out")
    add("--to", dest="target", metavar="CODE", required=True, help="roman or a language")
    add("--english", choices=ENGLISH_CHOICES, default="native", help="English words in Roman text")
    add("--scheme", choices=SCHEMES, default="natural", help="iso is reversible ISO 15919")
    add("--letters", action="store_true", help="keep strictly to the letter map")
    layout = parser.add_mutually_exclusive_group()
    layout.add_argument(
        "--format", choices=(PLAIN, *READERS), help="by default, as the file's name says"
    )
    layout.add_argument("--column", metavar="NAME", help="convert this column of a CSV file")
    add("-o", "--output", type=Path, metavar="FILE", help="replace this file; it may be the input")
    add("file", nargs="?", default="-", metavar="FILE", help="with none, standard input")


def run(arguments: argparse.Namespace) -> int:
    # The input closes first: Windows replaces no file that is open.
    with ExitStack() as output, ExitStack() as reading:
        if arguments.file == "-":
            name, stream = "standard input", cast(BufferedIOBase, sys.stdin.buffer)
        else:
            name, stream = arguments.file, reading.enter_context(Path(arguments.file).open("rb"))
        lines = split_lines(_flushing(decode(stream, name)), name)
        # On one screen with the output, or with someone typing, a bar would only be in the way.
        is_in_the_way = stream.isatty() or (sys.stdout.isatty() and not arguments.output)
        if sys.stderr.isatty() and not is_in_the_way:
            lines = _with_progress(lines, stream, reading)
        source = arguments.source
        if source is None:
            sample = first_lines(lines)
            source, lines = _detect(arguments, sample), chain(sample, lines)
        converter = make_converter(
            source,
            arguments.target,
            english=arguments.english,
            scheme=arguments.scheme,
            letters=arguments.letters,
        )
        converted = _convert_lines(arguments, lines, converter.convert)
        if arguments.output:
            output.enter_context(replacing(arguments.output)).writelines(map(str.encode, converted))
        else:
            sys.stdout.writelines(converted)
    return 0


def _flushing(pieces: Iterable[str]) -> Iterator[str]:
    for piece in pieces:
        yield piece
        sys.stdout.flush()  # before waiting for more, so that a program can ask line by line


def _with_progress(lines: Iterable[str], stream: BufferedIOBase, stack: ExitStack) -> Iterator[str]:
    from tqdm import tqdm

    size = os.fstat(stream.fileno()).st_size if stream.seekable() else None
    bar = tqdm(total=size, unit="B", unit_scale=True, leave=False, delay=_PROGRESS_DELAY_SECONDS)
    stack.enter_context(bar)
    for line in lines:
        yield line
        bar.update(stream.tell() - bar.n if size else len(line.encode()))


def _convert_lines(
    arguments: argparse.Namespace, lines: Iterable[str], convert: Callable[[str], str]
) -> Iterator[str]:
    if arguments.column is not None:
        from likho.text.columns import convert_column

        return convert_column(lines, arguments.column, convert)
    name = arguments.format or format_of(arguments.file)
    if name == PLAIN:
        return map(convert, lines)
    return convert_prose(lines, READERS[name](), convert)


def _detect(arguments: argparse.Namespace, sample: list[str]) -> str:
    """Detect the language of what will be converted, and not of the markup or other columns."""
    prose: list[str] = []

    def note(text: str) -> str:
        prose.append(text)
        return text

    # The sample may end in the middle of a row. A real fault shows again when converting.
    with suppress(InputError):
        list(_convert_lines(arguments, sample, note))
    return detect_language(" ".join(prose), arguments.target)
