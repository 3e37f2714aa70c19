"""Bring a word list or a piece of the user's own writing into the dictionary."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path

from likho.errors import InputError
from likho.scripts import language_codes, load_language
from likho.user.dictionary import Dictionary
from likho.user.entry import Entry, checked
from likho.user.formats import MAX_LINES, read_contents
from likho.user.settings import SettingsFile
from likho.user.tables import Row

# A word that the user wrote out weighs as much as five that they merely accepted, up to what an
# added word weighs.
TEXT_WEIGHT = 5
MAX_TEXT_WEIGHT = 50
# Enough places for each reason to find the pattern in the file.
SHOWN_PLACES = 5
# Enough native text to tell its script.
_SAMPLE_CHARACTERS = 20_000


@dataclass
class Report:
    imported: Counter[str] = field(default_factory=Counter)  # by language
    skipped: Counter[str] = field(default_factory=Counter)  # by reason
    places: dict[str, list[str]] = field(default_factory=dict)  # the first few for each reason
    is_text: bool = False  # the file was read as running text

    def skip(self, place: str, reason: str) -> None:
        self.skipped[reason] += 1
        if self.skipped[reason] <= SHOWN_PLACES:
            self.places.setdefault(reason, []).append(place)

    def reasons(self) -> list[str]:
        return [
            f"Skipped {count:,} ({', '.join(self.places[reason])}"
            f"{', ...' * (count > SHOWN_PLACES)}): {reason}."
            for reason, count in self.skipped.most_common()
        ]

    def summary(self) -> str:
        imported = [
            f"Imported {count:,} {load_language(code).name} {'entries' if count > 1 else 'entry'}."
            for code, count in sorted(self.imported.items())
        ]
        how = ["They are the words of a running text, so they fade unless you use them."]
        return "\n".join(imported + how * self.is_text + self.reasons())


def import_file(
    dictionary: Dictionary, path: Path, language: str | None = None, *, as_text: bool = False
) -> Report:
    """Store all the usable entries of a file, or none if it or the dictionary fails.

    With a `language`, other languages' entries are skipped. Without, each entry goes by its
    tag or else by the file's script. `as_text` reads even a list as the user's own writing.
    """
    report = Report()
    wanted = load_language(language).code if language else ""
    try:
        entries = _merged(_entries(path, wanted, as_text, report))
        if not entries:
            raise InputError(" ".join(["it has no entry to import.", *report.reasons()[:1]]))
    except InputError as error:
        raise InputError(f"{path} was not imported: {error}") from None
    dictionary.add_checked(entries)
    report.imported.update(entry.language for entry in entries)
    return report


def _entries(path: Path, wanted: str, as_text: bool, report: Report) -> Iterator[Entry]:
    text, rows, implied = read_contents(path)
    by_script = cache(partial(_language_by_script, text))
    if as_text or rows is None:
        report.is_text = True
        rows = _counted_words(text, wanted or by_script())
    codes = set(language_codes())
    for number, row in enumerate(rows):
        if number >= MAX_LINES:
            raise InputError(f"it has more than {MAX_LINES:,} entries")
        tag = re.split("[-_]", row.language.strip().lower())[0]
        if row.fault:
            report.skip(row.place, row.fault)
        elif tag and tag not in ([wanted] if wanted else codes):
            report.skip(row.place, "it is marked as another language")
        else:
            code = tag or wanted or implied or by_script()
            try:
                yield _entry(row, code)
            except InputError as error:
                report.skip(row.place, str(error))


def _entry(row: Row, code: str) -> Entry:
    """The row's checked entry, with a weight of 0 if the file gives none."""
    try:
        weight = float(row.weight.replace(",", ".") or 1)
    except ValueError:
        raise InputError("the weight is not a number") from None
    is_added = row.kind.lower() != "learned"
    entry = checked(Entry(code, row.roman, row.word, is_added, weight, row.after))
    return entry if row.weight else entry._replace(weight=0)


def _merged(entries: Iterable[Entry]) -> list[Entry]:
    """Drop repeats, and sort by the dictionary's key, which makes the write faster."""
    distinct = {entry[:3]: entry for entry in entries}
    rivals = Counter(key[:2] for key in distinct)
    for key, entry in distinct.items():
        if not entry.weight:  # of one spelling's words, the first listed is to come first
            distinct[key] = entry._replace(weight=rivals[key[:2]] if entry.roman else 1)
        rivals[key[:2]] -= 1
    return sorted(distinct.values())


def _counted_words(text: str, code: str) -> Iterator[Row]:
    language = load_language(code)
    counts: Counter[str] = Counter()
    for word, count in Counter(run[0] for run in language.word_pattern.finditer(text)).items():
        counts[language.normalise(word)] += count
    for word, count in counts.items():
        yield Row(
            word[:30], word, kind="learned", weight=str(min(TEXT_WEIGHT * count, MAX_TEXT_WEIGHT))
        )


def _language_by_script(text: str) -> str:
    """The language that can spell most of the text: the user's own, where several can."""
    sample = " ".join(re.findall(r"[^\0-\x7f]+", text[: 10 * _SAMPLE_CHARACTERS]))
    scores = {}
    for language in map(load_language, language_codes()):
        words = language.words(language.normalise(sample[:_SAMPLE_CHARACTERS]))
        scores[language] = sum(len(word) for word in words if language.is_well_formed(word))
    script = max(scores, key=scores.__getitem__).script if any(scores.values()) else ""
    sharing = [language.code for language in scores if language.script == script]
    settings = SettingsFile().current
    for preferred in ([settings.language], settings.languages, sharing):
        if len(fitting := [code for code in sharing if code in preferred]) == 1:
            return fitting[0]
    choices = f", one of {' '.join(sharing)}" if sharing else ""
    raise InputError(f"its script does not tell its language; name that{choices}")
