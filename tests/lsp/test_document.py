import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lsprotocol.types import Position, Range

from likho_app.lsp.document import Document

UNITS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}
WHOLE = Range(Position(0, 0), Position(10_000, 0))
texts = st.text("a \r\n\u2028\x0cक्ष🙂", max_size=12)


def position(text, offset, encoding):
    *above, line = re.split(r"\r\n?|\n", text[:offset])
    codec, unit = UNITS[encoding]
    return Position(len(above), len(line.encode(codec)) // unit)


@pytest.mark.parametrize("encoding", UNITS)
@given(text=texts, data=st.data())
def test_follows_any_edits(encoding, text, data):
    document = Document(text, encoding)
    for _ in range(4):
        places = [
            at for at in range(len(text) + 1) if text[max(0, at - 1) : at + 1] != "\r\n" or not at
        ]
        start, end = sorted(data.draw(st.sampled_from(places)) for _ in range(2))
        span = Range(position(text, start, encoding), position(text, end, encoding))
        assert document.text(span) == text[start:end]
        new = data.draw(texts)
        document.replace(span, new)
        text = text[:start] + new + text[end:]
        assert document.text(WHOLE) == text


def test_a_position_past_the_end_of_a_line_means_its_end():
    assert Document("ab\r\ncd", "utf-16").before(Position(0, 9), 5) == ("ab", Position(0, 2))
