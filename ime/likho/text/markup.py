"""Convert only the prose of subtitles, Markdown and HTML, a line at a time.

A parser would rewrite the markup, and want the whole file. These readers only find what is not
prose, so that it can be put back byte for byte.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import PurePath

Span = tuple[int, int]

# Stands in for markup while a line is converted. Python counts it as white space, so converters
# keep it, and the words on either side of a tag are still each other's context.
_MARKUP = "\x1f"

_ENTITY = r"&(?:\#\w+|[A-Za-z]\w*);"
# A tag's name ends as HTML says it does, so that "a <b, c" is prose.
_TAG_START = r"<!--|<!\[(?i:cdata)\[|<[!?]|</?[A-Za-z][\w:-]*+(?=[\s/>]|$)"
_SECTION_ENDS = {"<!--": "-->", "<![cdata[": r"\]\]>"}
_NOT_PROSE = frozenset(("script", "style", "pre", "code", "kbd", "samp", "var", "math"))
_IN_TAG = re.compile(r"""=\s*["']|/?>""")


class Html:
    """Finds tags, comments, entities and code. Any of them may run over several lines."""

    inline = f"(?P<tag>{_TAG_START})|{_ENTITY}"

    def __init__(self) -> None:
        self._markup = re.compile(self.inline)
        # What must still come before prose resumes, innermost last.
        self._awaited: list[re.Pattern[str]] = []

    def markup(self, line: str) -> Iterator[Span]:
        place = self._close(line, 0)
        yield 0, place
        while found := self._markup.search(line, place):
            if found.lastgroup == "tag":
                self._open(found[0].lower())
            place = self._close(line, found.end())
            yield found.start(), place

    def _open(self, start: str) -> None:
        if start in _SECTION_ENDS:
            self._awaited.append(re.compile(_SECTION_ENDS[start]))
            return
        if start[1:] in _NOT_PROSE:
            self._awaited.append(re.compile(rf"(?i)</{start[1:]}\s*>"))
        self._awaited.append(_IN_TAG)

    def _close(self, line: str, place: int) -> int:
        """Return where the markup that is open at `place` ends, or the end of the line."""
        while self._awaited:
            if not (found := self._awaited[-1].search(line, place)):
                return len(line)
            place = found.end()
            if found[0] == "/>":  # an empty element has no end tag to wait for
                self._awaited.clear()
            elif found[0].startswith("="):
                self._awaited.append(re.compile(found[0][-1]))  # the quote that ends the value
            else:
                self._awaited.pop()
        return place


_FENCE = re.compile(r"[\s>]*+(?:(?:[-*+]|\d+[.)])\s+)?(`{3,}+(?!.*`)|~{3,}|\$\$(?=\s*$))")
_LIST_ITEM = re.compile(r"\s*+(?:[-*+]|\d+[.)])\s+")
_DEFINITION = re.compile(r" {0,3}\[([^\]^][^\]]*)\]:")
_FRONT_MATTER_KEY = re.compile(r"""[\w"'-]+\s*[:=]|#""")
_FRONT_MATTER_END = re.compile(r"(?:---|\+\+\+|\.\.\.)\s*$")
_CODE_INDENT = 4


class Markdown(Html):
    """Finds code, front matter, link targets and labels, and HTML."""

    # No part may look far ahead and then fail, or a long line of brackets would take for ever.
    inline = "|".join(
        (
            r"\\[!-/:-@\[-`{-~]",
            r"(?<!`)(?P<ticks>`++).{1,1000}?(?<!`)(?P=ticks)(?!`)",
            r"\]\((?>(?:[^()]|\([^()]*+\))*)\)",
            # Brackets with no target after them may name a definition anywhere in the file.
            r"\]\[[^\[\]]*+\]|\[[^\[\]]*+\](?:\[\]|(?![(\[]))",
            r"<[A-Za-z][\w.+-]*+[:@][^\s<>]*+>",
            r"\{[#.][^{}]*+\}|(?<!\S):[a-z_]++:(?!\w)",
            # A "<" that no ">" follows is seldom a tag here, and would hide the rest of the file.
            rf"(?P<tag>(?:^|(?=<!--|<[^<>]*+(?:>|=)))(?:{_TAG_START}))",
            _ENTITY,
        )
    )

    def __init__(self) -> None:
        super().__init__()
        self._line_number = 0
        self._fence: re.Pattern[str] | None = None
        self._in_paragraph = False
        self._list_indent = 0

    def markup(self, line: str) -> Iterator[Span]:
        self._line_number += 1
        if not self._awaited and self._is_verbatim(line):
            self._in_paragraph = False
            yield 0, len(line)
        else:
            self._in_paragraph = bool(line.strip()) and not line.startswith("#")
            yield from super().markup(line)

    def _is_verbatim(self, line: str) -> bool:
        if self._line_number == 1 and line.rstrip() in ("---", "+++"):
            self._fence = _FRONT_MATTER_END
            return True
        is_second = self._line_number == 2
        if is_second and self._fence is _FRONT_MATTER_END and not _FRONT_MATTER_KEY.match(line):
            self._fence = None  # the first line was only a rule
        if self._fence:
            self._fence = None if self._fence.match(line) else self._fence
            return True
        if opening := _FENCE.match(line):
            self._fence = re.compile(rf"[\s>]*+{re.escape(opening[1])}+\s*$")
            return True
        return bool(_DEFINITION.match(line)) or self._is_indented_code(line)

    def _is_indented_code(self, line: str) -> bool:
        if not line.strip():
            return False
        line = line.expandtabs(_CODE_INDENT)
        indent = len(line) - len(line.lstrip())
        if indent >= self._list_indent + _CODE_INDENT and not self._in_paragraph:
            return True
        if item := _LIST_ITEM.match(line):
            self._list_indent = item.end()
        elif not self._in_paragraph:
            self._list_indent = min(self._list_indent, indent)
        return False


_IN_SUBTITLES = re.compile(r"^[\d\s:,.]++-->.*|</?[A-Za-z][^<>]*+>|\{\\[^{}]*+\}|\\[Nn]|" + _ENTITY)


class Subtitles:
    """Finds the timing lines and the styling of SRT."""

    def markup(self, line: str) -> Iterator[Span]:
        return (found.span() for found in _IN_SUBTITLES.finditer(line))


READERS: dict[str, type[Html | Subtitles]] = {"html": Html, "markdown": Markdown, "srt": Subtitles}
_SUFFIXES = {
    ".srt": "srt",
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "html",
    ".htm": "html",
    ".xhtml": "html",
}
PLAIN = "text"


def format_of(name: str) -> str:
    """Return the key of READERS that a file's name calls for, or "text"."""
    return _SUFFIXES.get(PurePath(name).suffix.lower(), PLAIN)


def convert_prose(
    lines: Iterable[str], reader: Html | Subtitles, convert: Callable[[str], str]
) -> Iterator[str]:
    """Yield each line with `convert` applied to what the reader does not find to be markup."""
    for line in lines:
        prose: list[str] = []
        kept: list[str] = []
        place = 0
        for start, end in (*reader.markup(line), (len(line), len(line))):
            prose.append(line[place:start])
            kept += [_MARKUP] * prose[-1].count(_MARKUP) + [line[start:end]]
            place = end
        converted = convert(_MARKUP.join(prose)).split(_MARKUP)
        yield "".join(text + markup for text, markup in zip(converted, kept, strict=True))
