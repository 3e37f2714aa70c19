"""An open document, kept in the units in which the editor counts.

pygls has such a class, but it splits the whole text on every key, and at characters such as
U+2028 that end no line in the protocol.
"""

import re

from lsprotocol import types

# For each position encoding, Python's codec and the bytes in one unit.
_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n|\Z)")


class Document:
    def __init__(self, text: str, encoding: str) -> None:
        self._codec, self._unit = _CODECS[encoding]
        self._line_ends = [self._encode(end) for end in ("\r\n", "\n", "\r")]
        self._lines = self._split(text)

    def length(self, text: str) -> int:
        """The length of any text, as the editor counts."""
        return len(self._encode(text)) // self._unit

    def before(self, position: types.Position, units: int) -> tuple[str, types.Position]:
        """Up to so many units of the line before a position, and that position within the line."""
        line, end = self._locate(position)
        piece = self._lines[line][max(0, end - units * self._unit) : end]
        return piece.decode(self._codec, "ignore"), types.Position(line, end // self._unit)

    def text(self, span: types.Range) -> str:
        (first, start), (last, end) = sorted([self._locate(span.start), self._locate(span.end)])
        lines = [*self._lines[first:last], self._lines[last][:end]]
        return self._decode(b"".join(lines)[start:])

    def replace(self, span: types.Range, text: str) -> None:
        (first, start), (last, end) = sorted([self._locate(span.start), self._locate(span.end)])
        lines = self._lines
        changed = lines[first][:start] + self._encode(text) + lines[last][end:]
        if first == last and start and not re.search(r"[\r\n]", text):  # as nearly every key is
            lines[first] = changed
            return
        # The line before is split again too, in case its CR has just gained an LF.
        above = max(0, first - 1)
        pieces = self._split(self._decode(b"".join([*lines[above:first], changed])))
        lines[above : last + 1] = pieces if last + 1 == len(lines) else pieces[:-1]

    def _locate(self, position: types.Position) -> tuple[int, int]:
        """A line and a byte in it. A position past the end means the end."""
        if position.line >= len(self._lines):
            return len(self._lines) - 1, len(self._lines[-1])
        line = self._lines[position.line]
        line_end = next((end for end in self._line_ends if line.endswith(end)), b"")
        return position.line, min(position.character * self._unit, len(line) - len(line_end))

    def _split(self, text: str) -> list[bytes]:
        """The lines with their ends. The last has none, and may be empty."""
        lines = _LINE.findall(text)
        if len(lines) > 1 and not lines[-2].endswith(("\r", "\n")):
            lines.pop()
        return [self._encode(line) for line in lines]

    def _encode(self, text: str) -> bytes:
        return text.encode(self._codec, "surrogatepass")

    def _decode(self, data: bytes) -> str:
        return data.decode(self._codec, "surrogatepass")
