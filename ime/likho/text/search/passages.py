"""Walk folders, and cut their text files into the passages that the index ranks."""

import os
import re
import stat
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from likho.errors import InputError
from likho.files import decode

# Ten times the longest novels. Anything larger is a log or a dump.
MAX_FILE_BYTES = 100_000_000
# A song or a page. A passage ends at the next line end, or at a space if the line is very long.
PASSAGE_LENGTH, MAX_PASSAGE_LENGTH = 1500, 6000
_PASSAGE = re.compile(
    rf".{{{PASSAGE_LENGTH},{MAX_PASSAGE_LENGTH}}}?\n|.{{1,{MAX_PASSAGE_LENGTH}}}(?:\Z|\s)"
    rf"|.{{{MAX_PASSAGE_LENGTH}}}",
    re.DOTALL,
)


class Passage(NamedTuple):
    line: int  # where it starts, from 1
    text: str


def walk(path: str) -> Iterator[tuple[str, os.stat_result | None]]:
    """Each file at or below a path, with its status; None for whatever cannot be searched.

    As other search tools do, this passes over hidden entries and links to folders.
    """
    status = os.stat(path)  # noqa: PTH116
    if not stat.S_ISDIR(status.st_mode):
        yield path, _if_searchable(status)
        return
    folders = [path]
    while folders:
        folder = folders.pop()
        try:
            with os.scandir(folder) as listing:
                entries = [entry for entry in listing if not entry.name.startswith(".")]
        except OSError:
            yield folder, None
            continue
        for entry in entries:
            try:
                if not entry.is_dir():
                    yield entry.path, _if_searchable(entry.stat())
                elif not entry.is_symlink():
                    folders.append(entry.path)
            except OSError:
                yield entry.path, None


def _if_searchable(status: os.stat_result) -> os.stat_result | None:
    return status if stat.S_ISREG(status.st_mode) and status.st_size <= MAX_FILE_BYTES else None


def read_passages(path: str) -> Iterator[Passage]:
    """Raises InputError, perhaps after some passages, if the file is not text."""
    line, waiting = 1, ""
    with Path(path).open("rb") as stream:
        for piece in decode(stream, path):
            if "\0" in piece:
                raise InputError(f"{path} is not text")
            # The last passage may go on in the next piece, and so may a CRLF.
            *whole, waiting = _PASSAGE.findall(re.sub(r"\r\n|\r(?!\Z)", "\n", waiting + piece)) or [
                ""
            ]
            for text in whole:
                yield Passage(line, text)
                line += text.count("\n")
    if waiting:
        yield Passage(line, waiting.replace("\r", "\n"))
