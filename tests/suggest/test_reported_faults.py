"""Faults that users of other input methods have reported. The wanted words are model-labelled."""

import pytest

import likho

WANTED = [
    ("ml", "kilivaathilil", "കിളിവാതിലിൽ"),
    ("ml", "ponmaan", "പൊൻമാൻ"),
    ("ml", "param", "പരം"),
    ("mr", "dusrya", "दुसऱ्या"),
    ("hi", "office", "ऑफिस"),
    ("hi", "school", "स्कूल"),
    ("mr", "office", "ऑफिस"),
    ("mr", "app", "\u0972प"),
    ("bn", "ryab", "\u09b0\u200d\u09cd\u09af\u09be\u09ac"),
    ("bn", "karjo", "কার্য"),
    ("bn", "jodio", "যদিও"),
    ("bn", "soumen", "সৌমেন"),
    ("hi", "aashcharya", "आश्चर्य"),
    ("hi", "nhi", "नहीं"),
    ("hi", "kr", "कर"),
    ("bn", "hothat", "হঠা\u09ce"),
    ("pa", "nu", "ਨੂੰ"),
    ("pa", "ikk", "ਇੱਕ"),
    ("ur", "hawala", "حوال\u06c1"),
    ("ta", "sollamal", "சொல்லாமல்"),
    ("hi", "is", "इस"),
]
UNWANTED = [
    ("ml", "kilivaathilil", ["ൽി"]),
    ("mr", "dusrya", ["र्\u200d"]),
    ("mr", "app", ["अ\u0945"]),
    ("bn", "karjo", ["\u200d"]),
    ("bn", "hothat", ["ত্\u200d"]),
    ("ur", "hawala", ["\u0647", "\u0643", "\u064a"]),
    ("ur", "kisi", ["\u0643", "\u064a"]),
    ("hi", "is", ["^ि"]),
]


@pytest.mark.parametrize(("code", "roman", "word"), WANTED)
def test_the_word_is_in_the_first_five(code, roman, word):
    assert word in likho.load(code).suggest(roman, 5)


@pytest.mark.parametrize(("code", "roman", "faults"), UNWANTED)
def test_no_candidate_has_the_fault(code, roman, faults):
    words = likho.load(code).suggest(roman, 30)
    assert words
    assert [word for word in words for fault in faults if fault in f"^{word}"] == []


@pytest.mark.parametrize(
    ("code", "roman", "word"), [("ml", "param", "പരം"), ("bn", "jodio", "যদিও")]
)
def test_the_word_comes_before_the_start_of_a_longer_one(code, roman, word):
    assert likho.load(code).suggest(roman)[0] == word
