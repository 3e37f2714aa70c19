import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import likho
from likho.model.vocabulary import NUMBER, SENTENCE_START
from likho.scripts import load_language
from likho.suggest.previous import previous_word
from likho.suggest.token import Kind, Style, read_token

KINDS = {
    Kind.WORDS: "hai. Sita, 10vi covid19 mata-pita A A.P.J. hu'a #bharat aur/ya (is) hai.aur",
    Kind.CAPITALS: "PDF (BJP), U.S.AID",
    Kind.NUMBER: "3.14 ₹1,000 15/08/1947 +91-98 21st 10%",
    Kind.CODE: "A4 a4 MP3 h2o v2.0 5G :P café",
    Kind.ADDRESS: "ram85@example.org @ram http://a example.org/x notes.txt ~/bin --help C:\\Users",
    Kind.SYMBOLS: "... ? नाम। 🙂",
}


@pytest.mark.parametrize("kind", KINDS)
def test_kinds(kind):
    texts = KINDS[kind].split()
    assert {text: read_token(text).kind for text in texts} == dict.fromkeys(texts, kind)


def test_an_apostrophe_is_inside_a_word_unless_it_closes_a_quotation():
    assert read_token("Hu'a,").spellings == ["hua"]
    assert read_token("'Ram'ne").spellings == ["ram", "ne"]


@given(st.text("aZ09.,?;'’@-(é।क🙂", max_size=12), st.sampled_from(["hi", "ur"]))
@example("Z’Z;Z", "ur")
def test_a_token_written_with_its_own_runs_is_unchanged(text, code):
    token = read_token(text)
    assert token.text == text
    assert token.write(token.runs, load_language(code), Style()) == text


@pytest.mark.parametrize(
    ("before", "expected"),
    [
        *((before, SENTENCE_START) for before in ("", "नाम\n", "है। ", 'है?" ')),
        *((before, "") for before in ("नाम, ", "डॉ. ", "office ")),
        ("सन 1957 ", NUMBER),
        ("मेरा (नाम  ", "नाम"),
    ],
)
def test_what_the_text_before_tells_the_model(before, expected):
    assert previous_word(before, load_language("hi")) == expected


@pytest.mark.parametrize(
    ("code", "typed", "written"),
    [
        ("hi", "10am-4pm 10:30am 2gb", "10एएम-4पीएम 10:30एएम 2जीबी"),
        ("mr", "500ml 4g", "500एमएल 4जी"),
        ("bn", "1gb 10am", "1জিবি 10এএম"),
        ("ta", "20am 1990am", "20ஆம் 1990ஆம்"),
    ],
)
def test_a_unit_after_a_number_is_read_by_its_letters(code, typed, written):
    assert likho.convert(typed, "roman", code) == written
    assert [likho.load(code).suggest(token)[0] for token in typed.split()] == written.split()
