"""Write the dictionary as a table that spreadsheets open safely and that imports unchanged."""

import csv
import io
from collections.abc import Iterable
from pathlib import Path

from likho.errors import InputError
from likho.files import replacing
from likho.user.dictionary import Dictionary
from likho.user.entry import Entry
from likho.user.tables import EXPORT_COLUMNS, EXPORT_TITLE, EXPORT_VERSION, as_plain_cell


def as_table(entries: Iterable[Entry], separator: str = ",") -> str:
    table = io.StringIO()
    writer = csv.writer(table, delimiter=separator, lineterminator="\n")
    writer.writerows([[f"{EXPORT_TITLE} {EXPORT_VERSION}"], EXPORT_COLUMNS])
    for entry in entries:
        cells = (entry.language, entry.roman, entry.word, entry.kind, entry.weight, entry.after)
        writer.writerow(as_plain_cell(str(cell)) for cell in cells)
    return table.getvalue()


def export_file(dictionary: Dictionary, path: Path, language: str | None = None) -> int:
    """Write CSV, or TSV for a `.tsv` or `.txt` name. Return the number of entries."""
    if path.resolve() == dictionary.path.resolve():
        raise InputError(f"{path} is the dictionary itself; export to another name")
    entries = dictionary.entries(language)
    table = as_table(entries, "\t" if path.suffix.lower() in (".tsv", ".txt") else ",")
    with replacing(path, private=True) as stream:
        stream.write(table.encode("utf-8-sig"))  # without the mark, Excel assumes a code page
    return len(entries)
