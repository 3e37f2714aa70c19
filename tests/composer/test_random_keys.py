"""Random keys, clicks and changes of focus: every letter ends in its own field, exactly once."""

import random

import pytest

from likho.composer import Field, Key, Source
from likho.scripts import load_language
from tests.composer.field import FakeField, keys

NAMED = list(
    keys(
        "<Backspace><Backspace><Backspace><Delete><Left><Right><Up><Down><Down><PgUp><PgDn><Enter>"
        "<Tab><Esc><Shift+Space><Ctrl+1><Ctrl+2><Ctrl+9><Ctrl+Delete><Ctrl+Z><Home><Ctrl+G><Ctrl+G>"
    )
)
CHARACTERS = "aaaaeeiioukkmmnnrrtthhslpdbgvyjcAKTSN       ..,,?-_^'@:(;/12390é₹"


def random_key(chance):
    return chance.choice(NAMED) if chance.random() < 0.25 else Key(chance.choice(CHARACTERS))


def check_candidates(view, language):
    texts = [candidate.text for candidate in view.candidates]
    assert len(set(texts)) == len(texts)
    assert not view.roman or view.roman in texts[: view.page_size]
    assert not view.roman or view.candidates[0].source is not Source.COMPLETION
    assert all(map(language.is_well_formed, language.words(" ".join(texts))))


def check_key(before, key, answer, after):
    """The letters that were there are still there, or were erased, or committed as one piece."""
    if answer.erase:
        assert (before.roman, key.name, answer.commit) == ("", "Backspace", "")
        assert after.roman
    elif answer.commit:
        assert answer.commit.removesuffix(" ") in [
            candidate.text for candidate in before.candidates
        ]
        assert after.roman in ("", key.name)
        is_pick = key.name.isdigit() and (key.ctrl or before.digits_pick)
        assert is_pick or not key.is_text or answer.passes != (after.roman == key.name)
    elif answer.passes:
        assert before.roman == after.roman == ""
    else:
        left, right = before.roman[: before.caret], before.roman[before.caret :]
        edits = {Key("Backspace"): left[:-1] + right, Key("Delete"): left + right[1:]}
        assert after.roman == edits.get(key, left + key.name * key.is_text + right)


@pytest.mark.parametrize("code", ["hi", "bn", "ml", "ur"])
def test_nothing_is_lost_doubled_or_ill_formed(code, long):
    chance, language = random.Random(code), load_language(code)
    field = FakeField()
    composer = field.composer
    for step in range(100_000 if long else 2500):
        if step % 250 == 0:
            flags = ("digits_pick", "enter_passes", "native_digits", "next_word", "english_first")
            field.leave()
            composer.change(language=code, enabled=True, candidates=chance.randint(3, 9))
            composer.change(**{flag: chance.random() < 0.5 for flag in flags})
            field.is_own_widget, field.text = chance.random() < 0.5, ""
        before, luck = composer.view, chance.random()
        if luck < 0.02:
            assert [composer.finish(), composer.finish()] == [before.preedit, ""]
            composer.focus(chance.choice([*Field, *[Field.TEXT] * 10]))
        elif luck < 0.04:
            index = chance.randrange(12)
            expected = before.candidates[index].text if index < len(before.candidates) else ""
            field.apply(answer := composer.pick(index))
            assert answer.commit.removesuffix(" ") == expected
        else:
            key = random_key(chance)
            check_key(before, key, field.press(key), composer.view)
        check_candidates(composer.view, language)
    composer.close()
    assert field.notices == []
