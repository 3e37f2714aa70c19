import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from likho.errors import InputError
from likho.scripts import language_codes, load_language
from likho.text.search import Matcher
from likho.text.search.sounds import load_ear


def found(query, line, code="hi"):
    return [line[start:end] for start, end in Matcher(query, code).spans(line)]


@pytest.mark.parametrize(
    ("query", "line", "expected"),
    [
        ("mann ka radio", "🙂 मन का रेडियो बजा", ["मन का रेडियो"]),
        ("मन का रेडियो", "Mann ka Radio, man kaa rediyo", ["Mann ka Radio", "man kaa rediyo"]),
        ("pyaar", "pyar, प्यार, par", ["pyar", "प्यार"]),
        ("हिन्दी", "हिंदी", ["हिंदी"]),
        ("स्कूल", "at school", ["school"]),
        ("mera naam", "मेरा काम", []),
        ("mera naam", "नाम मेरा", []),
        ("ka", "की के को का", ["का"]),
        ("मन", "मान, में, मन", ["मन"]),
        ("1947", "१९४७ 1948", ["१९४७"]),
        ("AMAS", "namaste", ["amas"]),
        ("a.*", "a.* abc", ["a.*"]),
        ("", "abc", []),
    ],
)
def test_finds_the_phrase_in_any_script(query, line, expected):
    assert found(query, line) == expected


def test_composed_and_decomposed_letters_are_one():
    assert found("\u095bरा", unicodedata.normalize("NFD", "\u095bरा")) != []
    assert found("ज\u093cरा", "\u095bरा") == ["\u095bरा"]


def test_another_language_s_script_is_heard_too():
    assert found("bharat", "ਭਾਰਤ, ভারত") == ["ਭਾਰਤ", "ভারত"]


@pytest.mark.parametrize("code", language_codes())
def test_every_language_finds_its_greeting_both_ways(code):
    roman, native = load_language(code).sample
    assert found(roman, f"1 {native} 2", code) == [native]
    assert found(native, f"1 {roman} 2", code) == [roman]


@given(st.text(max_size=20), st.text())
def test_spans_are_in_order_and_inside_the_line(query, line):
    edges = [edge for span in Matcher(query, "hi").spans(line) for edge in span]
    assert edges == sorted(edges)
    assert all(0 <= edge <= len(line) for edge in edges)


@given(st.text(st.characters(categories=["L", "N", "M"]), min_size=1))
def test_every_word_has_keys_that_are_one_plain_token(word):
    for key in load_ear("hi").hear(word)[-2:]:
        assert key
        assert all(letter.isalnum() or not letter.isascii() for letter in key)


@pytest.mark.parametrize("query", ["a" * 1001, "a " * 33])
def test_a_query_has_limits(query):
    with pytest.raises(InputError, match="at most"):
        Matcher(query, "hi")
