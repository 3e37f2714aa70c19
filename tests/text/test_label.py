import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import likho
from likho.scripts import language_codes, load_language
from likho.text.label import TOKENS_AT_ONCE, label


def labels(text, code="hi"):
    return " ".join(word["label"] for word in label(text, code))


def test_gives_each_word_as_typed():
    assert likho.label("Kal  meeting hai, please!", "hi") == [
        {"text": "Kal", "label": "hi"},
        {"text": "meeting", "label": "en"},
        {"text": "hai,", "label": "hi"},
        {"text": "please!", "label": "en"},
    ]


@pytest.mark.parametrize(
    ("word", "in_hindi", "in_english"),
    [
        ("main", "kal main ghar jaunga", "this is the main reason"),
        ("to", "tum aao to accha hoga", "we want to leave now"),
        ("is", "mujhe is baat ka pata nahi", "that book is very good"),
        ("the", "hum log ghar gaye the", "please close the window"),
        ("me", "wo ghar me nahi hai", "can you call me tomorrow"),
    ],
)
def test_shared_words_go_by_context(word, in_hindi, in_english):
    assert {"text": word, "label": "hi"} in label(in_hindi, "hi")
    assert {"text": word, "label": "en"} in label(in_english, "hi")


def test_native_script_is_context_too():
    assert labels("हम घर गए the") == "hi hi hi hi"


@pytest.mark.parametrize(
    "token",
    ["3.14", "१२", "?!", "🙂", "ram85@example.org", "https://example.org", "привет", "தமிழ்"],
)
def test_what_is_no_word_is_other(token):
    assert labels(f"mera {token} hai") == "hi other hi"


def test_apostrophes_and_accents_stay_inside_a_word():
    assert labels("I don’t like that café") == "en en en en en"


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("bn", "ami cinemar golpo jani"),
        ("ta", "naan officela irukken"),
        ("ta", "naan office-la irukken"),
        ("hi", "sab doctoron ne kaha"),
    ],
)
def test_an_english_stem_with_a_native_ending_is_native(code, text):
    assert label(text, code)[1]["label"] == code


@pytest.mark.parametrize("code", language_codes())
def test_every_language_tells_its_greeting_from_english(code):
    roman, native = load_language(code).sample
    assert labels(f"{native} {roman}\nthank you very much", code).split() == [
        *[code] * len(f"{native} {roman}".split()),
        *["en"] * 4,
    ]


@given(st.text() | st.text("abehikmt '-.@é1कि\n"))
def test_no_word_is_lost_or_changed(text):
    found = label(text, "hi")
    assert [word["text"] for word in found] == text.split()
    assert {word["label"] for word in found} <= {"hi", "en", "other"}


def test_long_lines_and_words():
    assert labels("mera naam " * TOKENS_AT_ONCE) == " ".join(["hi"] * 2 * TOKENS_AT_ONCE)
    assert len(label("a" * 100_000 + " " + "a-" * 100_000, "hi")) == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_the_command_gives_a_list_for_each_line(likho_command, tmp_path, encoding):
    data = 'mera "naam"\r\n\r\nthank you'.encode(encoding)
    (tmp_path / "chat.txt").write_bytes(data)
    result = likho_command("label", "-l", "hi", tmp_path / "chat.txt")
    assert [json.loads(line) for line in result.stdout.splitlines()] == [
        [{"text": "mera", "label": "hi"}, {"text": '"naam"', "label": "hi"}],
        [],
        [{"text": "thank", "label": "en"}, {"text": "you", "label": "en"}],
    ]
    assert likho_command("label", "-l", "hi", stdin=data).stdout == result.stdout


def test_the_command_names_a_mistake(likho_command):
    for words, stdin, cause in [(["xx"], "", "unknown language"), (["hi"], b"\xff", "not UTF-8")]:
        result = likho_command("label", "-l", *words, stdin=stdin)
        assert result.returncode == 2
        assert cause in result.stderr
