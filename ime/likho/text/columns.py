"""Convert one column of a CSV file, and leave every other byte as it is."""

import csv
import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from likho.errors import InputError

_SEPARATORS = ",;\t|"
# Spreadsheets for the Mac may end a line with a carriage return alone.
_LINE = re.compile(r"[^\r\n]*+(?:\r\n?|\n)|.+")
# Room for a title, notes and empty rows above the header.
_MAX_LINES_ABOVE_HEADER = 100


def convert_column(
    lines: Iterable[str], column: str, convert: Callable[[str], str]
) -> Iterator[str]:
    """Yield the file with `convert` applied to each cell below the header named `column`."""
    lines = (part for line in lines for part in _LINE.findall(line))
    top: list[str] = []
    for line in islice(lines, _MAX_LINES_ABOVE_HEADER):
        top.append(line)
        if header := _find_column(line, column):
            break
    else:
        raise InputError(f"no column is named {column!r}{_hint(top)}")
    yield from top
    separator, place = header
    plain = rf"[^{re.escape(separator)}\r\n]*+"
    cell = rf'(?> *"(?>(?:[^"]|"")*)"{plain}|{plain})'
    wanted = re.compile(rf"(?:{cell}{re.escape(separator)}){{{place}}}({cell})")
    for row in _rows(lines, separator, len(top)):
        found = wanted.match(row)
        if not found or found[1].lstrip(' "').startswith("="):  # a short row, or a formula
            yield row
            continue
        converted = convert(found[1])
        # The Urdu comma, for one, turns into the separator.
        if separator in converted and not converted.lstrip().startswith('"'):
            converted = '"' + converted.replace('"', '""') + '"'
        yield row[: found.start(1)] + converted + row[found.end(1) :]


def _cells(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader([line], delimiter=separator, skipinitialspace=True))
    except csv.Error as error:
        raise InputError(f"this is not a CSV file: {error}") from error


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name.strip().casefold())


def _find_column(line: str, column: str) -> tuple[str, int] | None:
    """Return the separator and the column's place, if this line is the header."""
    for separator in _SEPARATORS:
        cells = _cells(line, separator)
        places = [place for place, cell in enumerate(cells) if _folded(cell) == _folded(column)]
        if len(places) > 1:
            places = [place for place in places if cells[place] == column]
            if len(places) != 1:
                raise InputError(f"more than one column is named {column!r}")
        if places:
            return separator, places[0]
    return None


def _hint(top: list[str]) -> str:
    rows = (_cells(line, separator) for line in top for separator in _SEPARATORS)
    header = max((list(filter(None, row)) for row in rows), key=len, default=[])
    return f"; the columns seem to be {', '.join(header)[:200]}" if header else ""


def _rows(lines: Iterator[str], separator: str, lines_before: int) -> Iterator[str]:
    """Yield each row's own text. A quoted cell may hold line ends."""
    taken: list[str] = []

    def remembered() -> Iterator[str]:
        for line in lines:
            taken.append(line)
            yield line

    reader = csv.reader(remembered(), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for _ in reader:
            yield "".join(taken)
            taken.clear()
    except csv.Error as error:
        line = lines_before + reader.line_num - len(taken) + 1
        raise InputError(f"the row at line {line} is not valid CSV: {error}") from error
