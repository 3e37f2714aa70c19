"""One language's part of the dictionary, as typing uses it. Nothing here waits or raises.

Entries load into a trie by prefix, as they are needed. A change that cannot be written yet, for
a lock or a full disk, counts at once and is written with the next one.
"""

import sqlite3
from collections import Counter
from collections.abc import Sequence
from typing import Any

import pygtrie

from likho.scripts import Language
from likho.user.entry import Entry, word_fault
from likho.user.notices import Report
from likho.user.store import SELECT, DictionaryBusyError, DictionaryError, Store, as_entries

# A prefix with fewer entries is loaded whole. Each row costs a key a few microseconds.
PREFIX_ROWS = 6
# More words for one spelling than anyone would page through.
SPELLING_ROWS = 30
# The trie starts afresh after this many loads, so that months of typing add no memory.
MAX_LOADS = 2000
# Words are counted in sorted batches, so that the file does not keep their order.
COUNT_BATCH = 50
# Weights halve in about 7,000 commits, and a pick that is never used again goes after 22,000.
FADE_COMMITS = 1000
FADE = 0.9
FADED_WEIGHT = 0.1

_PUT = """INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)
    ON CONFLICT (language, roman, word) DO UPDATE
    SET weight = excluded.weight, after = excluded.after WHERE added = excluded.added"""
_DROP = "DELETE FROM entries WHERE language = ? AND roman = ? AND word = ? AND added = ?"
_COUNT = """INSERT INTO entries VALUES (?, '', ?, 0, ?, '')
    ON CONFLICT (language, roman, word) DO UPDATE
    SET weight = weight + excluded.weight WHERE NOT added"""
_TICK = """INSERT INTO clocks VALUES (?, ?)
    ON CONFLICT (language) DO UPDATE SET commits = commits + excluded.commits"""


class Memory:
    def __init__(self, store: Store, language: Language, report: Report) -> None:
        self._store = store
        self._language = language
        self._report = report
        self._unwritten: dict[tuple[str, str], Entry] = {}
        self._counts: Counter[str] = Counter()
        self._commits = 0
        self._start_afresh()

    def refresh(self) -> None:
        self._store.refresh()

    def spelled(self, roman: str) -> list[Entry]:
        """The entries of exactly this spelling."""
        self._load(roman)
        entries: list[Entry] = self._spellings.get(roman, [])
        return self._with_unwritten(entries, 0, [roman])

    def longer(self, roman: str) -> list[Entry]:
        """The entries whose spelling starts with `roman`, if they are few."""
        if not self._load(roman) or not self._spellings.has_subtrie(roman):
            return []
        groups = self._spellings.itervalues(roman)
        return [entry for group in groups for entry in group if entry.roman != roman]

    def about(self, words: Sequence[str]) -> list[Entry]:
        """The entries of these words, under every spelling."""
        entries = self._select(f"word IN ({', '.join('?' * len(words))})", words)
        sound = [entry for entry in entries if entry.word in words]  # an index may be damaged
        return self._with_unwritten(sound, 1, words)

    def put(self, changes: Sequence[Entry]) -> list[Entry]:
        """Write entries, removing those of weight 0. Return the changes that undo this."""
        undo = []
        for change in changes:
            before = (entry for entry in self.spelled(change.roman) if entry.word == change.word)
            undo.append(next(before, change._replace(weight=0)))
            self._unwritten[change.roman, change.word] = change
        if changes:
            self.flush(with_counts=False)
        return undo

    def tick(self, word: str = "") -> None:
        """Count a commit, which makes weights fade, and a use of `word`."""
        if self._commits and self._commits % COUNT_BATCH == 0:  # not after: it may yet be undone
            self.flush(with_counts=True)
        self._commits += 1
        if word:
            self._counts[word] += 1

    def uncount(self, word: str) -> None:
        self._counts -= Counter([word])

    def flush(self, *, with_counts: bool, patient: bool = False) -> None:
        if not self._unwritten and not (with_counts and self._commits):
            return
        try:
            self._store.write(lambda database: self._write(database, with_counts), patient=patient)
        except DictionaryError as error:
            if patient or not isinstance(error, DictionaryBusyError):
                self._report(f"what Likho learns is not being saved: {error}")
            return
        if any(not entry.weight for entry in self._unwritten.values()):
            self._store.scrub()
        self._unwritten.clear()
        if with_counts:
            self._counts.clear()
            self._commits = 0

    def _write(self, database: sqlite3.Connection, with_counts: bool) -> None:
        changes = self._unwritten.values()
        database.executemany(_PUT, (entry for entry in changes if entry.weight))
        database.executemany(_DROP, (entry[:4] for entry in changes if not entry.weight))
        if not with_counts:
            return
        code = self._language.code
        database.executemany(_COUNT, ((code, *count) for count in sorted(self._counts.items())))
        database.execute(_TICK, (code, self._commits))
        # Picks are few, and fade with every batch. Counts may be many, and wait for the clock.
        self._fade(database, "roman > ''", FADE ** (self._commits / FADE_COMMITS))
        wind_back = "UPDATE clocks SET commits = commits % ?2 WHERE language = ?1 AND commits >= ?2"
        if database.execute(wind_back, (code, FADE_COMMITS)).rowcount:
            self._fade(database, "roman = ''", FADE)

    def _fade(self, database: sqlite3.Connection, which: str, factor: float) -> None:
        code, table = self._language.code, "entries INDEXED BY learned"
        learned = f"WHERE language = ?1 AND NOT added AND {which}"
        database.execute(f"UPDATE {table} SET weight = weight * ?2 {learned}", (code, factor))
        database.execute(f"DELETE FROM {table} {learned} AND weight < ?2", (code, FADED_WEIGHT))

    def _start_afresh(self) -> None:
        self._spellings: Any = pygtrie.CharTrie()  # a spelling's entries
        self._loaded: dict[str, bool] = {}  # whether the trie also has all longer spellings
        self._generation = self._store.generation

    def _load(self, roman: str) -> bool:
        """Bring a spelling into the trie. Return whether all longer ones are there too."""
        if self._generation != self._store.generation or len(self._loaded) > MAX_LOADS:
            self._start_afresh()
        if roman not in self._loaded:
            self._loaded[roman] = self._loaded.get(roman[:-1]) or self._fetch(roman)
        return self._loaded[roman]

    def _fetch(self, roman: str) -> bool:
        span = "roman BETWEEN ? AND ? ORDER BY roman LIMIT ?"
        entries = self._select(span, (roman, roman + "\x7f", PREFIX_ROWS))
        is_whole = len(entries) < PREFIX_ROWS
        if not is_whole and entries[-1].roman == roman:
            exact = "roman = ? ORDER BY added DESC, weight DESC LIMIT ?"
            entries = self._select(exact, (roman, SPELLING_ROWS))
        groups: dict[str, list[Entry]] = {}
        for entry in entries:
            if (is_whole or entry.roman == roman) and not word_fault(entry.word, self._language):
                groups.setdefault(entry.roman, []).append(entry)
        self._spellings.update(groups)
        return is_whole

    def _select(self, condition: str, values: Sequence[object]) -> list[Entry]:
        query = f"{SELECT} WHERE language = ? AND weight BETWEEN 1e-9 AND 1e9 AND {condition}"
        try:
            rows = self._store.read(query, (self._language.code, *values), patient=False)
        except DictionaryBusyError:
            self._generation = -1  # so that this empty answer is not remembered
            return []
        except DictionaryError as error:
            self._report(f"your dictionary is not in use: {error}")
            return []
        return as_entries(rows)

    def _with_unwritten(self, stored: list[Entry], part: int, among: Sequence[str]) -> list[Entry]:
        """Overlay the unwritten changes whose spelling (part 0) or word (1) is `among` these."""
        if not self._unwritten:
            return stored
        entries = {(entry.roman, entry.word): entry for entry in stored}
        entries |= {key: entry for key, entry in self._unwritten.items() if key[part] in among}
        return [entry for entry in entries.values() if entry.weight]
