from itertools import product
from math import exp

import pytest
from hypothesis import given
from hypothesis import strategies as st

from likho.suggest.judge import Judge, chances
from likho.suggest.transliterator import load_transliterator

scores = st.floats(-8, 8)


@given(st.lists(st.tuples(scores, scores, scores), min_size=1, max_size=5))
def test_chances_equal_the_sum_over_every_labelling(triples):
    triples[0] = (triples[0][0], 0.0, 0.0)  # nothing is before the first word

    def events(labels):
        befores = [0, *labels]
        return [
            (now, was and now, not was and not now)
            for was, now in zip(befores, labels, strict=False)
        ]

    worlds = [events(labels) for labels in product([0, 1], repeat=len(triples))]
    odds = [
        exp(
            sum(
                triples[at][kind] * world[at][kind] for at in range(len(world)) for kind in range(3)
            )
        )
        for world in worlds
    ]
    for at, found in enumerate(chances(triples)):
        expected = [
            sum(odd * world[at][kind] for odd, world in zip(odds, worlds, strict=True)) / sum(odds)
            for kind in range(3)
        ]
        assert found == pytest.approx(expected)


@pytest.mark.parametrize(
    ("before", "token", "expected"),
    [
        ("कल ", "meeting", True),
        ("", "tomorrow", True),
        ("", "namaste", False),
        ("हम घर गए ", "the", False),
        ("please close ", "the", True),
        ("", "3.14", False),
    ],
)
def test_clearly_english(before, token, expected):
    assert Judge(load_transliterator("hi")).is_clearly_english(token, before) is expected
