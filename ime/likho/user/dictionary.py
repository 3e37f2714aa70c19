"""The user's dictionary, as commands and windows see it. Every change is all or nothing."""

import sqlite3
from collections.abc import Iterable

from likho.user.entry import MAX_WEIGHT, Entry, checked
from likho.user.folders import dictionary_path
from likho.user.notices import Report, to_stderr
from likho.user.store import SELECT, DictionaryError, Store, as_entries

__all__ = ["Dictionary", "DictionaryError"]

_MATCHING = """WHERE ?1 IN (language, '')
    AND (instr(lower(roman), lower(?2)) OR instr(word, ?2))"""
_ONE = "WHERE language = ? AND roman = ? AND word = ?"
# An entry that was added stays added, and importing a file twice changes nothing.
_MERGE = """INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)
    ON CONFLICT (language, roman, word) DO UPDATE SET
    added = max(added, excluded.added), weight = max(weight, excluded.weight),
    after = iif(excluded.after = '', after, excluded.after)"""


def _remove(connection: sqlite3.Connection, entries: Iterable[Entry]) -> list[Entry]:
    removed = []
    for entry in entries:
        removed += as_entries(connection.execute(f"{SELECT} {_ONE}", entry[:3]))
        connection.execute(f"DELETE FROM entries {_ONE}", entry[:3])
    return removed


class Dictionary:
    """A failure raises DictionaryError; damage that was repaired goes to `report`."""

    def __init__(self, report: Report = to_stderr) -> None:
        self.path = dictionary_path()
        self.store = Store(self.path, report)

    def refresh(self) -> bool:
        """Return whether another process has written since the last call."""
        return self.store.refresh()

    def entries(
        self,
        language: str | None = None,
        containing: str = "",
        limit: int | None = None,
        offset: int = 0,
    ) -> list[Entry]:
        """Added entries come first, then picks, then words that were only counted."""
        query = f"""{SELECT} {_MATCHING}
            ORDER BY language, added DESC, roman = '', roman, weight DESC, word
            LIMIT ?3 OFFSET ?4"""
        values = (language or "", containing, -1 if limit is None else limit, offset)
        return as_entries(self.store.read(query, values, patient=True))

    def count(self, language: str | None = None, containing: str = "") -> int:
        query = f"SELECT count(*) FROM entries {_MATCHING}"
        rows = self.store.read(query, (language or "", containing), patient=True)
        return sum(count for (count,) in rows)

    def add(self, entries: Iterable[Entry]) -> None:
        """Check and store entries. This also undoes `remove` and `erase`."""
        self.add_checked([checked(entry) for entry in entries])

    def add_checked(self, entries: list[Entry]) -> None:
        self.store.write(lambda connection: connection.executemany(_MERGE, entries), patient=True)

    def add_first(self, entry: Entry) -> None:
        """Add an entry ahead of those that its spelling already has."""
        entry = checked(entry)

        def change(connection: sqlite3.Connection) -> None:
            query = """SELECT ifnull(max(weight), 0) FROM entries
                WHERE language = ? AND roman = ? AND word != ? AND added AND roman != ''"""
            (heaviest,) = connection.execute(query, entry[:3]).fetchone()
            connection.execute(_MERGE, entry._replace(weight=min(heaviest + 1, MAX_WEIGHT)))

        self.store.write(change, patient=True)

    def replace(self, old: Entry, new: Entry) -> None:
        new = checked(new)

        def change(connection: sqlite3.Connection) -> None:
            _remove(connection, [old])
            connection.execute(_MERGE, new)

        self.store.write(change, patient=True)
        self.store.scrub()

    def remove(self, entries: Iterable[Entry]) -> list[Entry]:
        """Remove entries by language, spelling and word. Return those that were there."""
        doomed = list(entries)
        if not self.path.exists():
            return []
        removed = self.store.write(lambda connection: _remove(connection, doomed), patient=True)
        self.store.scrub()
        return removed

    def erase(self, language: str | None = None) -> list[Entry]:
        """Remove every entry, or one language's. Return them."""
        return self.remove(self.entries(language))

    def close(self) -> None:
        self.store.close()
