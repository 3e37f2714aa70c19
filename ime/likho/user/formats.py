"""Tell a dictionary's format by its contents, and read its rows."""

import io
import json
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from likho.errors import InputError
from likho.files import decode
from likho.user.tables import Row, gboard_rows, separator_of, table_rows

# 100,000 entries take about 5 MB. The limits hold after unzipping too.
MAX_BYTES = 20_000_000
MAX_LINES = 500_000
_GBOARD_MEMBER = "dictionary.txt"
# Avro Keyboard and OpenBangla type one language, so their files do not name it.
_FILE_LANGUAGES = {"candidateoptions.dat": "bn", "phonetic-candidate-selection.json": "bn"}
# What zipfile lets out for an archive that is damaged, encrypted or oddly compressed.
_ZIP_FAULTS = (
    *(zipfile.BadZipFile, zlib.error),
    *(EOFError, OSError, OverflowError, RuntimeError, ValueError),
)


class Contents(NamedTuple):
    text: str
    rows: Iterator[Row] | None  # None for running text
    language: str = ""  # the one that the format implies


def read_contents(path: Path) -> Contents:
    with path.open("rb") as stream:
        data = _within_limit(stream.read(MAX_BYTES + 1))
    is_zip = data.startswith(b"PK\x03\x04")
    text = "".join(decode(io.BytesIO(_unzipped(data) if is_zip else data), "it"))
    if max(text.count("\n"), text.count("\r")) > MAX_LINES:
        raise InputError(f"it has more than {MAX_LINES:,} lines")
    if "\0" in text:
        raise InputError("it is not a text file; save it as CSV or text, in UTF-8")
    rows: Iterator[Row] | None
    if is_zip or text.lstrip().startswith("# Gboard"):
        rows = gboard_rows(text)
    elif text.lstrip().startswith("{") or path.suffix.lower() in (".json", ".vlf"):
        try:
            table = json.loads(text)
            text = json.dumps(table, ensure_ascii=False)  # escapes would hide its script
        except (ValueError, RecursionError) as error:
            raise InputError(f"it is not valid JSON: {error}") from None
        if not isinstance(table, dict):
            raise InputError("its JSON is neither Varnam's nor an object from spelling to word")
        rows = _json_rows(table)
    else:
        separator = separator_of(text)
        rows = table_rows(text, separator) if separator else None
    return Contents(text, rows, _FILE_LANGUAGES.get(path.name.lower(), ""))


def _within_limit(data: bytes) -> bytes:
    if len(data) > MAX_BYTES:
        raise InputError(f"it holds more than {MAX_BYTES // 1_000_000} MB")
    return data


def _unzipped(data: bytes) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = (
                member
                for member in archive.infolist()
                if PurePosixPath(member.filename).name.lower() == _GBOARD_MEMBER
            )
            if not (member := next(members, None)):
                raise InputError(f"it holds no {_GBOARD_MEMBER}; save a spreadsheet as CSV first")
            # zipfile inflates a bounded amount at a time for these methods alone.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise InputError("it is not compressed as Gboard does it; unzip it first")
            with archive.open(member) as stream:
                return _within_limit(stream.read(MAX_BYTES + 1))
    except InputError:
        raise
    except _ZIP_FAULTS:
        raise InputError("it is a damaged or encrypted zip file") from None


def _json_rows(table: dict[str, Any]) -> Iterator[Row]:
    """Read Varnam's lists of words and patterns, or OpenBangla's object from spelling to word."""
    lists = {name: table[name] for name in ("patterns", "words") if type(table.get(name)) is list}
    if not lists:
        for number, (roman, word) in enumerate(table.items(), start=1):
            yield _json_row(f"item {number}", word, roman)
    for name, items in lists.items():
        for number, item in enumerate(items, start=1):
            fields = item if isinstance(item, dict) else {}
            yield _json_row(f"{name} item {number}", fields.get("w"), fields.get("p", ""))


def _json_row(place: str, word: object, roman: object) -> Row:
    if isinstance(word, str) and isinstance(roman, str):
        return Row(place, word, roman)
    return Row(place, "", fault="its word or its spelling is not text")
