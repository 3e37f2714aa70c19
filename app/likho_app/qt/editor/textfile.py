"""Open and save a document so that whatever was not edited keeps its bytes."""

import errno
import os
import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from PyQt6.QtGui import QTextDocument

from likho.errors import InputError
from likho.files import read_text, replacing
from likho_app.qt.field import selection

# Ten times a long novel. Qt needs about ten times a file's size in memory.
MAX_FILE_BYTES = 50_000_000
# Qt lays out a whole paragraph on every key; at this length a key takes about half a second.
MAX_PARAGRAPH_LENGTH = 2_000_000
PARAGRAPH_END = "\u2029"
_BYTE_ORDER_MARK = "\ufeff"
# All that Qt takes for the end of a paragraph, and then cannot tell apart.
_LINE_ENDS = ("\r\n", "\n", "\r", PARAGRAPH_END, "\ufdd0", "\ufdd1")
_LINE_END = re.compile("|".join(_LINE_ENDS))


class Form(NamedTuple):
    """How a file spells its text."""

    encoding: str = "utf-8"
    marked: bool = False
    line_end: str = os.linesep


def read(path: Path) -> tuple[str, Form]:
    """A file that is not there yet, in a folder that is, reads as empty."""
    if not path.exists() and path.parent.is_dir():
        return "", Form()
    if path.exists() and not path.is_file():
        raise InputError(f"{path} is not a text file")
    if path.stat().st_size > MAX_FILE_BYTES:
        raise InputError(f"{path} is over {MAX_FILE_BYTES // 10**6} MB, too large for the editor")
    text = read_text(path)
    if max(map(len, text.splitlines()), default=0) > MAX_PARAGRAPH_LENGTH:
        raise InputError(f"{path} has a line of over {MAX_PARAGRAPH_LENGTH:,} characters")
    with path.open("rb") as stream:
        start = stream.read(3)
    for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
        if start.startswith(_BYTE_ORDER_MARK.encode(encoding)):
            return text, Form(encoding, marked=True)
    return text, Form()


def write(path: Path, text: str, form: Form) -> None:
    # Replacing a file needs only the folder's permission, so the file's own is asked here.
    if path.exists() and not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    mark = _BYTE_ORDER_MARK if form.marked else ""
    with replacing(path) as stream:
        stream.write((mark + text).encode(form.encoding, errors="replace"))


def fill(document: QTextDocument, text: str) -> str:
    """Put `text` in the document and return its usual line end.

    A paragraph that ends in another way keeps the number of that end as its user state.
    """
    # PyQt takes U+FEFF or U+FFFE at a string's start for a byte-order mark, and drops it.
    document.setPlainText(" " + text)
    selection(document, 0, 1).removeSelectedText()
    document.clearUndoRedoStacks()
    ends = _LINE_END.findall(text)
    counts = Counter(end for end in ends if end in _LINE_ENDS[:3])
    usual: str = max(counts, key=counts.__getitem__, default=os.linesep)
    for number, end in enumerate(ends):
        if end != usual:
            document.findBlockByNumber(number).setUserState(_LINE_ENDS.index(end))
    return usual


def contents(document: QTextDocument, usual_end: str) -> str:
    """Undo `fill`. Qt's own plain text would turn no-break spaces into spaces."""
    *paragraphs, last = document.toRawText().split(PARAGRAPH_END)
    block = document.begin()
    pieces = []
    for paragraph in paragraphs:
        state = block.userState()
        pieces += [paragraph, usual_end if state < 0 else _LINE_ENDS[state]]
        block = block.next()
    return "".join([*pieces, last])
