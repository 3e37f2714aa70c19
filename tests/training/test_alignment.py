import numpy as np
import pytest

from likho.model.alphabet import ROMAN
from likho.scripts import load_language
from likho.training.alignment import align
from likho.training.perplexity import mean_perplexity, perplexities
from likho.training.vocabulary import alphabet_of
from tests.training import samples


def chunks(word, side, number):
    marks = side.marks[side.words.starts[number] : side.words.starts[number + 1]]
    return "".join("|" * int(mark) + letter for letter, mark in zip(word, marks, strict=True))


def test_letters_find_their_partners_and_a_translation_stands_out():
    pairs = [("kaatim", "कातिम"), ("booksellers", "कल"), *samples.regular_pairs()]
    alphabet = alphabet_of(word for _, word in pairs)
    alignment = align(
        [ROMAN.encode(roman) for roman, _ in pairs],
        [alphabet.encode(word) for _, word in pairs],
        np.ones(len(pairs)),
    )
    assert chunks("kaatim", alignment.source, 0) == "|k|aa|t|i|m"
    assert chunks("कातिम", alignment.target, 0) == "|क|ा|त|ि|म"
    assert alignment.costs.argmax() == 1


def test_perplexity_counts_the_choices():
    assert mean_perplexity([("a", "x"), ("a", "y"), ("b", "x"), ("b", "x")]) == pytest.approx(1.5)


def test_spelling_by_rule_has_no_perplexity():
    found = perplexities(samples.regular_pairs(), load_language("hi"))
    assert found["letters"] == pytest.approx((1, 1), abs=0.05)
    assert found["syllables"] == pytest.approx((1, 1), abs=0.05)
