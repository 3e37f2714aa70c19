"""The dictionary's SQLite file: opening it, sharing it between processes, surviving its damage.

It is kept in write-ahead mode, where a reader never waits for a writer.
"""

import os
import sqlite3
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from likho.errors import LikhoError
from likho.user.entry import Entry
from likho.user.folders import make_private
from likho.user.notices import Report

VERSION = 1
# The longest import holds the lock for a few seconds.
PATIENCE_SECONDS = 20.0
_RETRY_SECONDS = 0.005
PAGE_BYTES = 4096
ENTRIES_TABLE = """CREATE TABLE entries (
    language TEXT NOT NULL, roman TEXT NOT NULL, word TEXT NOT NULL,
    added INTEGER NOT NULL, weight REAL NOT NULL, after TEXT NOT NULL)"""
_SCHEMA = (
    ENTRIES_TABLE,
    "CREATE UNIQUE INDEX by_roman ON entries (language, roman, word)",
    "CREATE INDEX by_word ON entries (language, word)",
    "CREATE INDEX learned ON entries (language, roman) WHERE NOT added",
    "CREATE TABLE clocks (language TEXT PRIMARY KEY, commits INTEGER NOT NULL)",
    f"PRAGMA user_version = {VERSION}",
)
# The casts keep a row that another program wrote from breaking the code that reads it.
SELECT = """SELECT CAST(language AS TEXT), CAST(roman AS TEXT), CAST(word AS TEXT),
    added, CAST(weight AS REAL), CAST(after AS TEXT) FROM entries"""
INSERT = "INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?, ?, ?)"
# With fixed statements, SQLITE_ERROR can only mean a table or a header that is not ours.
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)
_BUSY = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_PROTOCOL)

Result = TypeVar("Result")


class DictionaryError(LikhoError):
    """The dictionary cannot be read or written. What it held is unchanged."""


class DictionaryBusyError(DictionaryError):
    """Another process holds the dictionary's lock."""


def as_entries(rows: Iterable[Sequence[Any]]) -> list[Entry]:
    return [
        Entry(language, roman, word, bool(added), weight, after)
        for language, roman, word, added, weight, after in rows
        if None not in (language, roman, word, weight, after)
    ]


def _cause(error: Exception) -> int:
    if isinstance(error, UnicodeDecodeError):  # SQLite's message quoted a damaged schema
        return sqlite3.SQLITE_CORRUPT
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def lenient_text(data: bytes) -> str:
    return data.decode(errors="replace")


class Store:
    """Reading creates no file. Use it from one thread at a time."""

    def __init__(self, path: Path, report: Report) -> None:
        self.path = path
        self.generation = 0  # grows whenever the contents may have changed
        self._name = str(path)
        self._report = report
        self._connection: sqlite3.Connection | None = None
        self._identity = self._read_identity()
        self._data_version = 0
        self._is_frozen = False

    @property
    def exists(self) -> bool:
        """As of the last refresh or write."""
        return self._identity is not None

    def refresh(self) -> bool:
        """Notice, without waiting, what other processes did. Return whether they did anything."""
        generation = self.generation
        self._follow_file()
        if self.exists:
            with suppress(DictionaryError):  # whoever reads next meets it too, and tells
                for (version,) in self.read("PRAGMA data_version", patient=False):
                    self.generation += version != self._data_version
                    self._data_version = version
        return self.generation != generation

    def read(self, query: str, values: Sequence[object] = (), *, patient: bool) -> list[Any]:
        def fetch() -> list[Any]:
            connection = self._connection or self._open_to_read()
            return connection.execute(query, values).fetchall() if connection else []

        if patient:
            self._follow_file()
        return self._attempt(fetch, patient) if self.exists else []

    def write(self, change: Callable[[sqlite3.Connection], Result], *, patient: bool) -> Result:
        """Run `change` as one transaction. It may be run again, after a rollback.

        A patient write waits for the lock and for the disk. The other kind, for use between
        two keys, waits for neither; it survives the end of the process, if not a power cut.
        """

        def transact() -> Result:
            self._follow_file()
            if self._is_frozen:
                self.close()
            connection = self._connection or self._open_to_write()
            connection.execute(f"PRAGMA synchronous = {'FULL' if patient else 'NORMAL'}")
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                result = change(connection)
            self.generation += 1
            return result

        return self._attempt(transact, patient)

    def verify(self) -> None:
        """Read the whole file, and recover from damage that no query would have met."""
        if self.read("PRAGMA integrity_check(1)", patient=True) not in ([], [("ok",)]):
            self._recover()

    def scrub(self) -> None:
        """Empty the write-ahead log, which still holds the text of deleted entries."""
        with suppress(DictionaryError):
            self.read("PRAGMA wal_checkpoint(TRUNCATE)", patient=False)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection, self._is_frozen = None, False

    def _read_identity(self) -> int | None:
        try:
            return os.stat(self._name).st_ino  # noqa: PTH116 (half the time of Path.stat)
        except OSError:
            return None

    def _follow_file(self) -> None:
        """Let go of a file that was deleted, replaced or set aside."""
        if (identity := self._read_identity()) != self._identity:
            self.close()
            self._identity = identity
            self.generation += 1

    def _attempt(self, action: Callable[[], Result], patient: bool) -> Result:
        # SQLite's own time-out does not cover every lock, such as the change of journal mode.
        deadline = time.monotonic() + PATIENCE_SECONDS if patient else 0.0
        may_recover = True
        while True:
            try:
                return action()
            except (sqlite3.Error, OSError, UnicodeDecodeError) as error:
                if _cause(error) in _DAMAGE and may_recover:
                    may_recover = False
                    self._recover()
                elif _cause(error) not in _BUSY:
                    reason = error.strerror if isinstance(error, OSError) else error
                    raise DictionaryError(f"{self.path}: {reason}") from None
                elif time.monotonic() < deadline:
                    time.sleep(_RETRY_SECONDS)
                else:
                    raise DictionaryBusyError(f"{self.path} is locked by another program") from None

    def _connect(self, mode: str) -> tuple[sqlite3.Connection, int]:
        connection = sqlite3.connect(
            f"{self.path.as_uri()}?{mode}",
            uri=True,
            timeout=0,
            isolation_level=None,
            check_same_thread=False,
        )
        try:
            connection.text_factory = lenient_text
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            if version > VERSION:
                raise DictionaryError(f"{self.path} has version {version}, from a newer Likho")
            connection.execute("PRAGMA secure_delete = ON")
        except BaseException:
            connection.close()
            raise
        return connection, version

    def _open_to_read(self) -> sqlite3.Connection | None:
        if not self.exists:
            return None
        try:
            connection, version = self._connect("mode=rw")
        except sqlite3.OperationalError as error:
            if _cause(error) in (*_BUSY, *_DAMAGE):
                raise
            # On a full or read-only disk the log's index cannot be made; this needs none.
            connection, version = self._connect("immutable=1")
            self._is_frozen = True
        self._connection = connection
        if not version:  # its maker has not written the tables yet
            self.close()
        self.generation += bool(version)
        return self._connection

    def _open_to_write(self) -> sqlite3.Connection:
        make_private(self.path.parent)
        # Closing a second handle to an open database would drop this process's locks on it.
        with suppress(FileExistsError):
            self.path.touch(mode=0o600, exist_ok=False)
        self._identity = self._read_identity()
        connection, version = self._connect("mode=rw")
        try:
            if not version:
                connection.execute(f"PRAGMA page_size = {PAGE_BYTES}")
                connection.execute("PRAGMA journal_mode = WAL")
                with connection:
                    connection.execute("BEGIN IMMEDIATE")
                    if not connection.execute("PRAGMA user_version").fetchone()[0]:
                        for statement in _SCHEMA:
                            connection.execute(statement)
        except BaseException:
            connection.close()
            raise
        self._connection = connection
        return connection

    def _recover(self) -> None:
        from likho.user.recovery import salvage, set_aside

        damaged = self._identity
        self._follow_file()
        if damaged is None or self._identity != damaged:  # another process got there first
            return
        self.close()
        try:
            kept = set_aside(self.path)
            entries = salvage(kept)
        except OSError as error:
            raise DictionaryError(f"{self.path} is damaged, and {error.strerror}") from None
        self._report(
            f"your dictionary was damaged: {len(entries):,} entries were recovered,"
            f" and the old file is kept as {kept}"
        )
        self.write(lambda connection: connection.executemany(INSERT, entries), patient=True)
