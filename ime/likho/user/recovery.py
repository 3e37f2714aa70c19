"""Set a damaged dictionary aside, and read whatever is left in it."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from pathlib import Path

from likho.errors import LikhoError
from likho.user.entry import Entry, checked
from likho.user.store import ENTRIES_TABLE, PAGE_BYTES, SELECT, as_entries, lenient_text

# From SQLite's file format: the first byte of a page that holds a table's rows, the sizes of
# the log's headers, and where each header has the salt that marks a frame as current.
_TABLE_LEAF = b"\x0d"
_LOG_HEADER, _LOG_SALT = 32, slice(16, 24)
_FRAME_HEADER, _FRAME_SALT = 24, slice(8, 16)


def _companion(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


def damaged_copies(path: Path) -> list[Path]:
    return sorted(path.parent.glob(f"{path.stem}-damaged-*{path.suffix}"))


def set_aside(path: Path) -> Path:
    """Rename the file, with its log, to a name that nothing will overwrite."""
    kept = path.with_stem(f"{path.stem}-damaged-{time.strftime('%Y%m%d')}-{os.urandom(4).hex()}")
    with suppress(FileNotFoundError):
        _companion(path, "-wal").rename(_companion(kept, "-wal"))
    _companion(path, "-shm").unlink(missing_ok=True)
    return path.rename(kept)


def _pages(path: Path) -> Iterator[bytes]:
    logged = {}
    with suppress(FileNotFoundError), _companion(path, "-wal").open("rb") as log:
        salt = log.read(_LOG_HEADER)[_LOG_SALT]
        while (frame := log.read(_FRAME_HEADER + PAGE_BYTES)) and frame[_FRAME_SALT] == salt:
            logged[int.from_bytes(frame[:4])] = frame[_FRAME_HEADER:]
    with path.open("rb") as stream:
        for number, page in enumerate(iter(lambda: stream.read(PAGE_BYTES), b""), start=1):
            yield logged.pop(number, page)
    yield from logged.values()


def salvage(path: Path) -> list[Entry]:
    """Return the sound entries of every page that survives, even if the header did not.

    SQLite does the reading: each page in turn is grafted into an empty database as its table.
    """
    entries = []
    with closing(sqlite3.connect(":memory:")) as graft:
        graft.text_factory = lenient_text
        graft.executescript(f"PRAGMA page_size = {PAGE_BYTES}; {ENTRIES_TABLE}")
        header = graft.serialize()[:PAGE_BYTES]
        for page in _pages(path):
            if not page.startswith(_TABLE_LEAF):
                continue
            graft.deserialize(header + page.ljust(PAGE_BYTES, b"\0"))
            for entry in as_entries(_readable_rows(graft)):
                with suppress(LikhoError):
                    entries.append(checked(entry))
    return entries


def _readable_rows(graft: sqlite3.Connection) -> Iterator[tuple[object, ...]]:
    with suppress(sqlite3.DatabaseError):
        yield from graft.execute(SELECT)
