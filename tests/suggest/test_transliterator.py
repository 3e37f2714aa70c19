from math import exp
from string import ascii_lowercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from likho.model.pack import shipped_pack
from likho.scripts import comparable, language_codes, load_language
from likho.suggest.transliterator import Transliterator, load_transliterator

romans = st.text(ascii_lowercase + "aaaeiouhnr", min_size=1, max_size=14)


def first_five(code, roman, previous=""):
    return [word for word, _ in load_transliterator(code).to_native(roman, previous, 5)]


@pytest.mark.parametrize("code", language_codes())
@settings(max_examples=40)
@given(romans)
def test_readings_are_well_formed_distinct_and_ordered(code, roman):
    words = load_transliterator(code)
    readings = words.to_native(roman, limit=30)
    offered = [word for word, _ in readings] + words.completions(roman)
    assert all(map(words.language.is_well_formed, offered))
    assert len({comparable(word) for word, _ in readings}) == len(readings)
    costs = [cost for _, cost in readings]
    assert costs == sorted(costs)
    assert sum(exp(-cost) for cost in costs) <= 1 + 1e-9


@pytest.mark.parametrize("code", language_codes())
def test_each_language_types_its_greeting_and_every_letter(code):
    roman, native = load_language(code).sample
    assert first_five(code, roman.lower())[0] == native
    letters = ascii_lowercase.replace("x", "")  # which no Manipuri pair has
    assert all(first_five(code, letter) for letter in letters)


@settings(max_examples=60)
@given(st.lists(st.sampled_from([*"aehiknrst", "\b", "\b"]), max_size=25))
def test_keys_and_backspaces_give_what_a_fresh_decoding_gives(keys):
    words, typed = load_transliterator("hi"), ""
    for key in keys:
        typed = typed[:-1] if key == "\b" else typed + key
        words.to_native(typed)
        words.completions(typed)
    incremental = words.to_native(typed)
    words.to_native("zz")  # shares no column with anything typed above
    assert words.to_native(typed) == incremental


@pytest.mark.parametrize("roman", ["", "a" * 65, "Mera", "mera1", "मेरा"])
def test_what_is_no_run_of_letters_has_no_reading(roman):
    assert first_five("hi", roman) == []


def test_the_longest_run_is_read():
    assert first_five("hi", "kamal" * 12 + "raam")


@pytest.mark.parametrize(
    "slipped", ["namaate", "namsate", "namastre", "namate", "bamaste", "vnamaste", "namastw"]
)
def test_one_slip_still_finds_the_word(slipped):
    assert "नमस्ते" in first_five("hi", slipped)


@pytest.mark.parametrize(
    ("roman", "word"), [("nhi", "नहीं"), ("kr", "कर"), ("h", "है"), ("bht", "बहुत")]
)
def test_chat_spelling(roman, word):
    assert word in first_five("hi", roman)[:2]


@pytest.mark.parametrize(
    ("roman", "plain"), [("plzzzz", "plzz"), ("sorryyy", "sorryy"), ("pyaaaaar", "pyaar")]
)
def test_a_letter_held_for_emphasis_counts_twice(roman, plain):
    assert first_five("hi", roman) == first_five("hi", plain)


def test_a_held_letter_does_not_hide_a_completion():
    complete = load_transliterator("hi").completions
    assert complete("bhaaaaarat") == complete("bhaarat") != []


@pytest.mark.parametrize(
    ("roman", "word"), [("ase", "আছে"), ("korci", "করছি"), ("vhai", "ভাই"), ("akta", "একটা")]
)
def test_the_chat_habits_of_a_language(roman, word):
    assert word in first_five("bn", roman)[:2]


@pytest.mark.parametrize(
    ("code", "roman", "word"), [("hi", "car", "कार"), ("hi", "call", "कॉल"), ("bn", "bro", "ব্রো")]
)
def test_an_english_word_goes_by_its_sound_both_ways(code, roman, word):
    assert first_five(code, roman)[0] == word
    assert roman in dict(load_transliterator(code).to_roman(word, 2))


def test_letters_that_a_model_wrote_are_not_mended():
    assert "नमस्ते" not in dict(load_transliterator("hi").as_spelled("bamaste", 30))


def test_the_previous_word_counts():
    assert first_five("hi", "ki", "कहा")[0] == "कि"
    assert first_five("hi", "ki", "भारत")[0] == "की"


def test_the_next_word_counts_in_a_sentence():
    def first_word(*sentence):
        return load_transliterator("hi").best_path(sentence)[0][0][0]

    assert (first_word("main", "hoon"), first_word("main", "se")) == ("मैं", "में")


@given(st.lists(st.one_of(romans, st.just("")), max_size=6))
@settings(max_examples=30)
def test_a_sentence_only_reorders_each_words_readings(sentence):
    words = load_transliterator("hi")
    ranked = [sorted(word for word, _ in readings) for readings in words.best_path(sentence)]
    assert ranked == [sorted(first_five("hi", roman)) for roman in sentence]


def test_completions_and_next_words():
    words = load_transliterator("hi")
    assert "प्रधानमंत्री" in words.completions("pradhanm")
    assert "के" in words.next_words("भारत")
    assert words.next_words("zzz") == []


def test_abusive_words_are_never_offered_unasked(monkeypatch):
    language = load_language("hi")
    words = Transliterator(language, shipped_pack("hi"))
    monkeypatch.setattr(language, "is_abusive", {"प्रधानमंत्री", "के"}.__contains__)
    assert "प्रधानमंत्री" not in words.completions("pradhanm")
    assert "के" not in words.next_words("भारत")
    assert words.to_native("pradhanmantri")[0][0] == "प्रधानमंत्री"


@pytest.mark.parametrize(
    ("word", "roman"), [("कमल", "kamal"), ("भटनागर", "bhatnagar"), ("स्कूल", "school")]
)
def test_to_roman(word, roman):
    assert load_transliterator("hi").to_roman(word)[0][0] == roman
