"""The index: each file's passages and their sounds, in SQLite's FTS5. It never holds a query."""

import os
import shutil
import sqlite3
import time
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path

from likho.errors import InputError, LikhoError
from likho.text.search.passages import Passage, read_passages
from likho.text.search.sounds import REMEMBERED_WORDS, Ear, word_pattern
from likho.user.folders import cache_folder, make_private

# Raise it when the tables, the passages or the sound rules change. An older index is made anew.
FORMAT_VERSION = 1
# A passage's row number is its file's number, and then this many bits of its own.
PASSAGE_BITS = 20
# Work is saved this often, so that a cancelled search keeps it and another one gets its turn.
SAVE_SECONDS = 1.0
# How long a search waits while another one writes, between its reports of progress.
TURN_SECONDS, MAX_WAIT_SECONDS = 0.05, 600.0
# The coarsest file clock, FAT's. A file that is this fresh may change again with the same stamp.
FRESH_NANOSECONDS = 2_000_000_000

_TABLES = (
    "TABLE roots (path BLOB PRIMARY KEY) WITHOUT ROWID",
    "TABLE files (id INTEGER PRIMARY KEY AUTOINCREMENT, path BLOB UNIQUE, stamp, is_text)",
    "TABLE texts (id INTEGER PRIMARY KEY, line INTEGER, text BLOB)",
    "VIRTUAL TABLE heard USING fts5 (words, tokenize = ascii)",
)
# An outline is stored with this in front, which no sound starts with.
OUTLINE_MARK = "x"

Tick = Callable[[], None]


class SearchIndexError(LikhoError):
    """The index cannot be read or written."""


def index_folder() -> Path:
    return cache_folder() / "search"


def remove_index() -> None:
    """Remove every language's index, and with it all the text that it held."""
    with suppress(FileNotFoundError):
        shutil.rmtree(index_folder())


@contextmanager
def open_index(ear: Ear, tick: Tick) -> Iterator["Index"]:
    """`tick` is called all through long work, and may raise to end it."""
    path = index_folder() / f"{ear.language.code}.sqlite3"
    make_private(path.parent.parent)
    make_private(path.parent)
    path.touch(0o600)  # SQLite gives its journal the same permissions
    database = sqlite3.connect(path, timeout=TURN_SECONDS, isolation_level=None)
    try:
        yield Index(database, ear, tick)
    except sqlite3.Error as error:
        raise SearchIndexError(
            f"the index {path} failed ({error}); `likho search --remove-index` starts it afresh"
        ) from error
    finally:
        database.close()


class Index:
    def __init__(self, database: sqlite3.Connection, ear: Ear, tick: Tick) -> None:
        self._database = database
        self._ear = ear
        self._tick = tick
        self._heard = lru_cache(REMEMBERED_WORDS)(self._hear)
        self._saved_at = 0.0
        if self._version() != FORMAT_VERSION:
            self._create()
        self._run("PRAGMA secure_delete = ON")
        self._run("PRAGMA synchronous = NORMAL")
        self._run("PRAGMA cache_size = -64000")

    def update(
        self,
        roots: Collection[str],
        stamps: Mapping[str, int],
        advance: Callable[[int, int], None],
    ) -> dict[int, str]:
        """Bring the files at or below the roots up to date. Return the text files, by number."""
        known = {row[0]: row for root in roots for row in self._files_below(os.fsencode(root))}
        texts, stale = {}, []
        for path, stamp in stamps.items():
            _, number, indexed, is_text = known.pop(os.fsencode(path), (b"", 0, 0, False))
            if not stamp or stamp != indexed:
                stale.append(path)
            elif is_text:
                texts[number] = path
        self._forget_missing(roots, known)
        for done, path in enumerate(stale):
            advance(done, len(stale))
            if number := self._add(path, stamps[path]):
                texts[number] = path
        self._save()
        # One reading from here on, so that no other search changes what the numbers mean.
        self._run("BEGIN")
        return texts

    def count(self, expression: str) -> int:
        """The number of passages that match an FTS5 expression."""
        found: int = self._run("SELECT count(*) FROM heard(?)", expression).fetchone()[0]
        return found

    def size(self) -> int:
        found: int = self._run("SELECT count(*) FROM heard_docsize").fetchone()[0]
        return found

    def best(self, expression: str, files: Collection[int], limit: int) -> dict[int, float]:
        """The numbers of the passages that match best, with their BM25 scores."""
        self._database.create_function("is_wanted", 1, files.__contains__)
        rows = self._run(
            "SELECT rowid, -bm25(heard) AS score FROM heard(?)"
            f" WHERE is_wanted(rowid >> {PASSAGE_BITS}) ORDER BY score DESC LIMIT ?",
            expression,
            limit,
        )
        return dict(rows)

    def numbers(self) -> Iterable[int]:
        return (number for (number,) in self._run("SELECT id FROM texts"))

    def passage(self, number: int) -> Passage:
        line, text = self._run("SELECT line, text FROM texts WHERE id = ?", number).fetchone()
        try:
            return Passage(line, zlib.decompress(text).decode())
        except zlib.error as error:
            raise sqlite3.DatabaseError("a passage is damaged") from error

    def outlines(self, number: int) -> list[str]:
        """The outline of each word of a passage."""
        keys = self._run("SELECT words FROM heard WHERE rowid = ?", number).fetchone()[0].split()
        return [key.removeprefix(OUTLINE_MARK) for key in keys[len(keys) // 2 :]]

    def _run(self, statement: str, *values: object) -> sqlite3.Cursor:
        deadline = time.monotonic() + MAX_WAIT_SECONDS
        while True:
            try:
                return self._database.execute(statement, values)
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                    raise
            self._tick()

    def _version(self) -> int:
        version: int = self._run("PRAGMA user_version").fetchone()[0]
        if version > FORMAT_VERSION:
            raise sqlite3.DatabaseError("a newer Likho made it")
        return version

    def _create(self) -> None:
        self._write()
        if self._version() != FORMAT_VERSION:  # another search may just have done this
            for table in _TABLES:
                self._run(f"DROP TABLE IF EXISTS {table.partition('TABLE ')[2].split()[0]}")
                self._run(f"CREATE {table}")
            self._run(f"PRAGMA user_version = {FORMAT_VERSION}")
        self._save()

    def _write(self) -> None:
        """Make sure of a transaction in which to write, and that it is not an old one."""
        if time.monotonic() > self._saved_at + SAVE_SECONDS:
            self._save()
        if not self._database.in_transaction:
            self._run("BEGIN IMMEDIATE")
            self._saved_at = time.monotonic()

    def _save(self) -> None:
        if self._database.in_transaction:
            self._run("COMMIT")

    def _files_below(self, root: bytes) -> list[tuple[bytes, int, int, bool]]:
        folder = root.rstrip(os.sep.encode()) + os.sep.encode()
        return self._run(
            "SELECT path, id, stamp, is_text FROM files WHERE path = ? OR path BETWEEN ? AND ?",
            root,
            folder,
            folder + b"\xff\xff",
        ).fetchall()

    def _forget_missing(self, roots: Collection[str], unseen: Collection[bytes]) -> None:
        """Drop deleted files: those below these roots, and below earlier ones that are gone."""
        earlier = {root for (root,) in self._run("SELECT path FROM roots")}
        gone = [root for root in earlier if not os.path.lexists(root)]
        for path in [*unseen, *(row[0] for root in gone for row in self._files_below(root))]:
            self._tick()
            self._write()
            self._forget(path)
        for root in gone:
            self._write()
            self._run("DELETE FROM roots WHERE path = ?", root)
        for root in set(map(os.fsencode, roots)) - earlier:
            self._write()
            self._run("INSERT OR IGNORE INTO roots VALUES (?)", root)

    def _forget(self, path: bytes) -> None:
        for (number,) in self._run("SELECT id FROM files WHERE path = ?", path).fetchall():
            self._drop_passages(number)
            self._run("DELETE FROM files WHERE id = ?", number)

    def _drop_passages(self, number: int) -> None:
        first, last = number << PASSAGE_BITS, (number + 1 << PASSAGE_BITS) - 1
        for table in ("texts", "heard"):
            self._run(f"DELETE FROM {table} WHERE rowid BETWEEN ? AND ?", first, last)

    def _add(self, path: str, stamp: int) -> int:
        """Index a file. Return its number, or 0 if it is not text that can be read."""
        self._write()
        name, is_text = os.fsencode(path), True
        # A file keeps its number, which another search may be holding.
        self._run("INSERT OR IGNORE INTO files (path) VALUES (?)", name)
        number, earlier = self._run("SELECT id, stamp FROM files WHERE path = ?", name).fetchone()
        if earlier is not None:
            self._drop_passages(number)
        try:
            stamp = stamp or stamp_of(Path(path).stat())  # it may have settled since it was listed
            for row, (line, text) in enumerate(read_passages(path), number << PASSAGE_BITS):
                self._tick()
                words = list(map(self._heard, text.split()))
                heard = " ".join(
                    [sounds for sounds, _ in words] + [outlines for _, outlines in words]
                )
                self._run("INSERT INTO heard (rowid, words) VALUES (?, ?)", row, heard)
                self._run(
                    "INSERT INTO texts VALUES (?, ?, ?)", row, line, zlib.compress(text.encode(), 1)
                )
        except (InputError, OSError) as error:
            self._drop_passages(number)
            # What could not be read is tried again next time.
            stamp, is_text = stamp if isinstance(error, InputError) else 0, False
        self._run("UPDATE files SET stamp = ?, is_text = ? WHERE id = ?", stamp, is_text, number)
        return number if is_text else 0

    def _hear(self, token: str) -> tuple[str, str]:
        words = [self._ear.hear(word) for word in word_pattern().findall(token)]
        return (
            " ".join([word.sound for word in words]),
            " ".join([OUTLINE_MARK + word.outline for word in words]),
        )


def stamp_of(status: os.stat_result) -> int:
    """Changes whenever the file does. It is 0 while the file is too fresh to tell."""
    if abs(time.time_ns() - status.st_mtime_ns) < FRESH_NANOSECONDS:
        return 0
    return hash((status.st_mtime_ns, status.st_ctime_ns, status.st_size)) | 1
