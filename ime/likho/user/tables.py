"""Word lists as spreadsheets, editors, Gboard and Avro save them, and as Likho exports them."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice, product
from typing import NamedTuple

from likho.errors import InputError

EXPORT_VERSION = 1
EXPORT_TITLE = "# Likho dictionary version"
EXPORT_COLUMNS = ("language", "roman", "word", "kind", "weight", "after")
_SEPARATORS = "\t,;|= "
# Enough rows to see a table's shape past its title and comments.
_SAMPLE_ROWS = 200
_COLUMN_NAMES = {
    "roman": ("roman", "shortcut", "spelling", "latin", "english", "romanization", "romanisation"),
    "word": ("word", "native", "phrase"),
    "language": ("language", "lang", "locale", "language_tag"),
    "kind": ("kind",),
    "weight": ("weight",),
    "after": ("after",),
    "times": ("count", "frequency", "freq"),
}
_COLUMN_OF = {name: column for column, names in _COLUMN_NAMES.items() for name in names}
# Where a spreadsheet may start a cell: some split a comma-separated file at semicolons.
_CELL_START = r'(^|;[\s"]*)'


class Row(NamedTuple):
    """What a file says of one word, not yet checked."""

    place: str  # such as "line 3"
    word: str
    roman: str = ""
    language: str = ""
    kind: str = ""
    weight: str = ""
    after: str = ""
    times: str = ""  # how often it was typed, in a file of training pairs
    fault: str = ""  # why the row cannot be read


def as_plain_cell(text: str) -> str:
    """Put an apostrophe where a spreadsheet would see a formula begin."""
    return re.sub(_CELL_START + r"(?=[=+\-@'＝＋－＠])", r"\1'", text)


def _from_plain_cell(text: str) -> str:
    return re.sub(_CELL_START + "'", r"\1", text)


def _lines(text: str) -> Iterator[str]:
    return io.StringIO(text, newline="")


def _is_comment(line: str) -> bool:
    return re.match(r'\s*"?(#\s|#$|//)', line) is not None


def gboard_rows(text: str) -> Iterator[Row]:
    for number, line in enumerate(_lines(text), start=1):
        if line.strip() and not line.startswith("#"):
            roman, word, language, *_ = [*line.rstrip("\r\n").split("\t"), "", ""]
            yield Row(f"line {number}", word, roman, language)


def _cells(lines: Iterable[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    if separator == " ":
        yield from enumerate((line.split() for line in lines), start=1)
        return
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for cells in reader:
            yield reader.line_num, [cell.strip() for cell in cells]
    except csv.Error as error:
        raise InputError(f"line {reader.line_num} is not a valid row: {error}") from None


def _header(cells: list[str]) -> dict[str, int] | None:
    """The columns that a header row names; None for any other row."""
    names = [cell.lower() for cell in cells]
    columns = {_COLUMN_OF[name]: place for place, name in enumerate(names) if name in _COLUMN_OF}
    # Beside a native cell, "word" or "english" may well be an entry's spelling.
    is_header = all(map(str.isascii, cells)) or "roman" in names or "English" in cells
    return columns if columns and is_header else None


def _is_spelling(cell: str) -> bool:
    return cell.isascii() and any(map(str.isalpha, cell))


def _filled_cells(line: str, separator: str) -> list[str]:
    cells = line.split() if separator == " " else next(csv.reader([line], delimiter=separator))
    return [cell.strip() for cell in cells if cell.strip()]


def _is_table_row(line: str, separator: str) -> bool:
    cells = _filled_cells(line, separator)
    natives = [cell for cell in cells if not cell.isascii()]
    if len(cells) < 2 or (separator == " " and len(cells) > 2):
        return False
    is_pair = len(natives) == 1 and any(" " not in cell for cell in cells if cell.isascii())
    return is_pair or len(_header(cells) or ()) > 1


def separator_of(text: str) -> str | None:
    """The separator of a table or a list of single words; None for running text."""
    lines = (line.strip("\r\n") for line in _lines(text) if not _is_comment(line))
    filled = (line[: csv.field_size_limit()] for line in lines if line.strip(_SEPARATORS + '"'))
    sample = list(islice(filled, _SAMPLE_ROWS))
    # A header settles it, whatever the rows hold. Between spaces its names may be mere words.
    for line, mark in product(sample, _SEPARATORS.replace(" ", "")):
        if {"roman", "word"} <= (_header(_filled_cells(line, mark)) or {}).keys():
            return mark
    scores = {mark: sum(_is_table_row(line, mark) for line in sample) for mark in _SEPARATORS}
    best = max(scores, key=scores.__getitem__)
    native = [line for line in sample if not line.isascii()]
    single = sum(len(re.findall(r'[^\s,;|"]+', line)) == 1 for line in native)
    if 2 * (scores[best] + single) < len(native):
        return None
    return best if scores[best] else max("\t,;", key=text.count)


def table_rows(text: str, separator: str) -> Iterator[Row]:
    """Read rows of a Roman spelling and a word, in either order, or of words alone."""
    version = re.search(rf"{EXPORT_TITLE} (\d{{1,9}})", text[:1000])
    if version and int(version[1]) > EXPORT_VERSION:
        raise InputError(f"it has version {version[1]}, from a newer Likho")
    rows = _cells(("\n" if _is_comment(line) else line for line in _lines(text)), separator)
    filled = ((number, cells) for number, cells in rows if any(cells))
    top = list(islice(filled, _SAMPLE_ROWS))
    columns: dict[str, int] = {}
    while top:  # drop titles, down to the header or to the first entry
        cells = top[0][1]
        if (header := _header(cells)) is not None:
            columns = header
        elif not _is_title(cells, top):
            break
        del top[0]
        if len(columns) > 1:
            break
    for rows_part in (top, filled):
        for number, cells in rows_part:
            yield _row(f"line {number}", cells, columns)


def _is_title(cells: list[str], top: list[tuple[int, list[str]]]) -> bool:
    if all(map(str.isascii, cells)):
        return True
    return sum(map(bool, cells)) == 1 and any(len(_header(row) or ()) > 1 for _, row in top)


def _row(place: str, cells: list[str], columns: dict[str, int]) -> Row:
    named = {column: cells[at] for column, at in columns.items() if at < len(cells)}
    if "kind" not in columns:
        named.pop("weight", "")  # another program's weights are on another scale
    if "kind" in columns:  # Likho's own export
        named = {column: _from_plain_cell(cell) for column, cell in named.items()}
    elif "times" not in named and len(numbers := list(filter(str.isdecimal, cells[1:]))) == 1:
        named["times"] = numbers[0]  # a number in the first column only numbers the rows
    if "word" in named and "roman" in named and named["roman"].isascii():
        return Row(place, **named)
    others = [cell for at, cell in enumerate(cells) if at != columns.get("language")]
    words = [cell for cell in others if not cell.isascii() and not cell.isdecimal()]
    spellings = [named["roman"]] if _is_spelling(named.get("roman", "")) else others
    spellings = list(filter(_is_spelling, spellings))
    if len(words) != 1:
        return Row(place, "", fault="it does not have exactly one cell in a native script")
    if len(spellings) > 1:
        return Row(place, "", fault="it has several Roman cells; head the right column `roman`")
    return Row(
        place, words[0], "".join(spellings), named.get("language", ""), times=named.get("times", "")
    )
