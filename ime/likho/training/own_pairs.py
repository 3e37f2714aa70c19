"""Read a user's file of pairs, as a spreadsheet or an editor saves it."""

import re
from collections.abc import Iterator
from pathlib import Path

from likho.errors import InputError
from likho.scripts import Language
from likho.training.chunks import MAX_LETTERS
from likho.training.corpus import Speech, lines_of, roman_word
from likho.training.spellings import Pair
from likho.user.tables import Row, separator_of, table_rows

# Digits alone, since 1.200 and 1,200 each mean two things.
_COUNT = re.compile(r"0*[1-9][0-9]{0,8}")


def pair_rows(path: Path) -> Iterator[Row]:
    """The rows of a file of pairs, each with a Roman spelling and a native word."""
    text = "\n".join(lines_of(path))
    try:
        for row in table_rows(text, separator_of(text) or "\t"):
            if row.fault or not row.roman:
                raise InputError(f"{row.place}: {row.fault or 'it has no Roman spelling'}")
            yield row
    except InputError as error:
        raise InputError(f"{path}, {error}") from None


def read_own_pairs(path: Path, language: Language) -> dict[Pair, float]:
    """Unlike a corpus, which is known to be noisy, the file is refused at its first bad row."""
    clean = Speech.of(language).clean
    pairs: dict[Pair, float] = {}
    for row in pair_rows(path):
        pair, count = (roman_word(row.roman), clean(row.word)), row.times or "1"
        fault = ""
        if not pair[0]:
            fault = f"{row.roman!r} is not one word of up to {MAX_LETTERS} letters from a to z"
        elif not pair[1]:
            fault = f"{row.word!r} is not one well-formed {language.name} word"
        elif not _COUNT.fullmatch(count):
            fault = f"the count {count!r} is not a whole number above 0, in up to nine plain digits"
        if fault:
            raise InputError(f"{path}, {row.place}: {fault}")
        pairs[pair] = pairs.get(pair, 0.0) + int(count)
    if not pairs:
        raise InputError(f"{path} has no rows of a Roman spelling and a {language.name} word")
    return pairs
