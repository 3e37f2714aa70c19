from math import exp

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from likho.model import COST_SCALE
from likho.model.ngram import NGram
from likho.model.pack import Pack
from likho.training.arrays import Words
from likho.training.ngrams import estimate_ngram

words = st.lists(st.integers(1, 4), min_size=1, max_size=8).map(bytes)


def trained(examples, order=4, size=1000, weights=None):
    weights = np.ones(len(examples)) if weights is None else np.array(weights)
    return estimate_ngram(Words.of(examples), weights, order, size)


@settings(max_examples=60)
@given(st.lists(words, min_size=1, max_size=40), words, st.sampled_from([10, 40, 1000]))
def test_every_state_is_a_distribution_however_hard_it_is_pruned(examples, history, size):
    model = NGram(Pack(trained([b"\1\2\3\4", *examples], size=size), "test"))
    state = model.start
    for symbol in history:
        state = model.advance(state, symbol)
    total = 0.0
    for symbol in range(5):
        model.advance(state, symbol)
        total += exp(-model.step_cost / COST_SCALE)
    assert total == pytest.approx(1, abs=0.3)  # each cost is rounded by up to an eighth of a nat


def test_long_contexts_and_weights_count():
    examples = [b"\1\2\3", b"\4\2\1"] * 5
    model = NGram(Pack(trained(examples, weights=[3.0, 1.0] * 5), "test"))
    assert model.cost(b"\1\2\3") < model.cost(b"\4\2\1") < model.cost(b"\4\2\3")


def test_pruning_keeps_to_the_size():
    random = np.random.default_rng(0)
    examples = [bytes(random.integers(1, 9, 7).tolist()) for _ in range(300)]
    assert 150 < len(trained(examples, size=200)["costs"]) <= 201
