"""Upper case stands for conversion here, so each expected text shows what counts as prose."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from likho.files import split_lines
from likho.text.convert import make_converter
from likho.text.markup import READERS, convert_prose, format_of


def converted(name, text, convert=str.upper):
    return "".join(convert_prose(split_lines([text], "test"), READERS[name](), convert))


@pytest.mark.parametrize(
    "expected",
    [
        "<!doctype html><title>ONE</title><p class=x>TWO &amp; &#x915; THREE</p>",
        "<a\n title='a > b\n c' href=\"it's\">ONE</a>",
        "<!-- a > b\n c -->ONE<![cdata[ a > b ]]>",
        '<script type="x">if (a<b) {\n"</p>" }</script >ONE<style>p {}</style>',
        "<pre><code>a\nb</code> c</pre>ONE <code>x</code> <code/>TWO",
        "A < B, C <D, E & F\x1fG\r\n",
    ],
)
def test_html(expected):
    assert converted("html", expected.lower()) == expected


@pytest.mark.parametrize(
    "expected",
    [
        "---\ntitle: x\n---\n# ONE\n",
        "---\nONE\n\nTWO\n",
        "ONE\n```py\ncode\n~~~\n```\nTWO\n",
        "````\n```\ncode\n````\r\nONE\r\n",
        "- ONE\n  ```\n  code\n  ```\n- TWO\n",
        "ONE\n\n    code\n\tcode\n\nTWO\n    THREE\n",
        "1. ONE\n\n    TWO\n\n        code\n",
        "- ONE\n    - TWO\n",
        "ONE `code` ``a ` b`` ` TWO",
        '[ONE](a/b_(c) "title") ![TWO](b) [THREE][label] <mailto:a> FOUR[^note]\n\n[label]: a/b\n',
        "[^note]: ONE\n",
        "- [x] ONE :smile: {#anchor}\n> [!note]\n",
        "ONE <b>TWO</b> <!-- a\nb --> THREE <FOUR FIVE\nSIX\n",
        "| ONE | TWO |\n| --- | :-: |\n",
        "ONE [label][] [label] TWO\n\n[label]: a/b\n",
    ],
)
def test_markdown(expected):
    assert converted("markdown", expected.lower()) == expected


def test_subtitles():
    expected = (
        "1\r\n00:00:01,000 --> 00:00:02,500 x1:40\r\n"
        '{\\an8}<i>ONE</i> <font color="red">TWO</font>\r\nA --> B\r\n\r\n'
    )
    assert converted("srt", expected.lower()) == expected


def test_a_stop_after_a_tag_is_the_languages_own():
    convert = make_converter("roman", "hi").convert
    assert converted("html", "mera <b>naam</b>.", convert) == "मेरा <b>नाम</b>।"
    assert converted("markdown", "1. **mera** _naam_.", convert) == "1. **मेरा** _नाम_।"


@pytest.mark.parametrize("name", READERS)
@given(st.text("ab<>!-`[]()=\"'&;\\{}~: \n\x1f"))
def test_markup_is_put_back_as_it_was(name, text):
    assert converted(name, text, str) == text


def test_format_of():
    assert [format_of(name) for name in ("a.SRT", "a.md", "a.htm", "md", "-")] == [
        "srt",
        "markdown",
        "html",
        "text",
        "text",
    ]
