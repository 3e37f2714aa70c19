import pytest

from likho.scripts import load_language
from likho.training.evaluation import HALVES, in_half, score_sentences, score_words
from tests.training import samples


def test_word_scores():
    lists = {"a": ["कम", "काम"], "b": ["कम", "काम"], "c": [], "d": ["क्\u200dष"]}
    scores = score_words([("a", "कम"), ("b", "काम"), ("c", "कल"), ("d", "क्ष")], lists.__getitem__)
    assert scores[:5] == (4, 0.5, 0.75, pytest.approx(2.5 / 4), 3 / 4)
    assert scores.confusions == {("ा", ""): 1, ("कल", ""): 1}


def test_word_error_counts_native_words_only():
    sentences = [("मेरा, 12 नम PDF है", "मेरा नाम राम है।")]
    assert score_sentences(sentences, str, load_language("hi"))[:2] == (4, 0.5)


def test_halves_share_no_word_and_lose_no_pair():
    first, second = (in_half(samples.pairs(), half) for half in HALVES)
    assert sorted(first + second) == sorted(samples.pairs())
    assert first
    assert second
    assert not {word for _, word in first} & {word for _, word in second}
