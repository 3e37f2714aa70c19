"""Each method learns a made-up script in which one letter's spelling depends on the next."""

from functools import partial
from itertools import product
from random import Random

import pytest

from likho.scripts import load_language
from likho.training.baselines.joint import JointModel, roman_units
from likho.training.baselines.perceptron import Perceptron
from likho.training.baselines.phrases import PhraseModel
from likho.training.baselines.svm import SyllableSvm

HINDI = load_language("hi")
SYLLABLES = {"ki": "कि", "ma": "मा", "lu": "लु", "te": "ते", "ro": "रो"}


def spelled(units):
    """`ma` is म before `ki`, and मा elsewhere."""
    return "".join(units), "".join(map(SYLLABLES.get, units)).replace("माकि", "मकि")


PAIRS = Random(0).sample([spelled(units) for units in product(SYLLABLES, repeat=4)], 500)


def accuracy(train, pairs):
    convert = train(pairs[100:])
    assert isinstance(convert("zzकzz"), str)  # unseen letters are no error
    return sum(convert(source) == target for source, target in pairs[:100])


@pytest.mark.parametrize(
    "train",
    [
        Perceptron,
        PhraseModel,
        partial(JointModel, language=HINDI, model="A"),
        partial(JointModel, language=HINDI, model="B"),
        partial(JointModel, language=HINDI, model="C"),
    ],
)
def test_learns_from_context(train):
    assert accuracy(train, PAIRS) >= 98


def test_the_svm_learns_from_its_window():
    pairs = [(word, roman.replace("luro", "looro")) for roman, word in PAIRS]
    assert accuracy(partial(SyllableSvm, language=HINDI), pairs) >= 98


def test_a_pair_with_unequal_units_is_remembered_whole():
    assert roman_units("kamlesh") == ["ka", "mle", "sh"]
    assert JointModel([*PAIRS, ("kamlesh", "कमलेश")], HINDI, "A")("kamlesh") == "कमलेश"
