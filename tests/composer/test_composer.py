"""The composer with real packs: failures, secrets, long runs and finished words."""

import gc
import random
import sys
import tracemalloc

import pytest

from likho.composer import Composer, Field, Key
from likho.scripts import load_language
from likho.suggest.transliterator import Transliterator, load_transliterator
from likho.user import memory
from likho.user.dictionary import Dictionary
from tests.composer.field import FakeField
from tests.composer.small_model import use_small_model


def test_a_key_held_down_loses_nothing():
    assert FakeField().type("7" * 2500 + " ").text == "7" * 2500 + " "


def test_a_missing_pack_lets_the_letters_through(monkeypatch, tmp_path):
    monkeypatch.setattr(
        "likho.composer.adviser.load_transliterator",
        lambda code: Transliterator(load_language(code), tmp_path / "none"),
    )
    field = FakeField().type("mera naam. ")
    (notice,) = field.notices
    assert field.text == "mera naam. "
    assert str(tmp_path / "none") in notice


@pytest.mark.parametrize("secret", ["hunter2", "Tr0ub4dor&3", "xkqzvwjplm", "correct-h0rse!"])
@pytest.mark.parametrize("ending", ["<Enter>", "<Esc>", "pick", "<Tab>"])
def test_a_password_like_string_is_in_no_file(written, capfd, secret, ending):
    field = FakeField()
    field.type("mera<Ctrl+2> ")
    for kind in Field:
        field.leave(kind)
        if ending == "pick":  # choose the Roman letters from the list
            field.type(secret)
            texts = [candidate.text for candidate in field.composer.view.candidates]
            field.apply(field.composer.pick(texts.index(secret) if texts else 0))
        else:
            field.type(secret + ending)
    stored = written()
    field.composer.close()
    stored += written()
    assert b"mera" in stored
    assert secret[:6].lower().encode() not in stored
    assert capfd.readouterr() == ("", "")


def test_a_long_run_does_not_grow(monkeypatch, long):
    # Every cache is made small, and new, so that it is full before the first measurement.
    monkeypatch.setattr(memory, "MAX_LOADS", 20)
    monkeypatch.setattr("likho.composer.adviser.REMEMBERED_SPELLINGS", 20)
    monkeypatch.setattr("likho.model.vocabulary.REMEMBERED_ROWS", 20)
    monkeypatch.setattr(
        "likho.composer.adviser.load_transliterator", load_transliterator.__wrapped__
    )
    chance, composer = random.Random(1), Composer()

    def size_after(count):
        for _ in range(count):
            composer.press(Key(chance.choice("aaeiukmnrths  ")))
        composer.close()
        sys._clear_type_cache()  # it keeps up to 4,096 of the names that Python looked up
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    size_after(500)
    tracemalloc.start()
    try:
        settled, grown = size_after(700), size_after(1_000_000 if long else 6000)
    finally:
        tracemalloc.stop()
    assert grown - settled < 40_000


def test_alternatives_of_a_finished_word_and_a_correction(monkeypatch):
    use_small_model(monkeypatch)
    field = FakeField().type("kamaal ")
    assert field.composer.alternatives("कमल")[:3] == ["कमल", "कमाल", "kamaal"]
    assert field.composer.alternatives("मीरा")[:2] == ["मेरा", "मीरा"]  # it was never typed here
    assert field.composer.alternatives("office")[0] == "ऑफिस"
    field.composer.correct("कमल", "कमाल")
    assert [entry[1:3] for entry in Dictionary().entries()] == [("kamaal", "कमाल")]


def test_english_can_come_first_where_it_is_clearly_english():
    field = FakeField()
    field.composer.change(english_first=True)
    assert field.type("mera naam something hai ").text == "मेरा नाम something है "
