"""Seeded random keys, clicks and changes of focus, while the relay lags by random amounts."""

import random

from likho.composer import Field
from likho_app.windows.system import Barrier
from tests.composer.small_model import SmallModel
from tests.windows.fake import Box, Machine

QUICK_RUNS, LONG_RUNS = 100, 1500
STEPS = 120
LETTERS = "abdeghiklmnprstu"
NATIVE_LETTERS = "कखगघचछजझटठडढतथदध"
TO_NATIVE = str.maketrans(LETTERS, NATIVE_LETTERS)
TO_ROMAN = str.maketrans(NATIVE_LETTERS, LETTERS)


class LetterForLetter(SmallModel):
    """So that each letter can be traced from the key to the text."""

    def to_native(self, roman, previous="", limit=10):
        return [(roman.translate(TO_NATIVE), 1.0)]

    def completions(self, roman, previous="", limit=2):
        return []


def desktop():
    name, page = Box(), Box("browser.exe", sight=Field.TEXT)
    name.next = Box(field=Field.PASSWORD, sibling=name)
    name.next.next = name
    page.next = Box("browser.exe", sight=Field.PASSWORD, sibling=page)
    page.next.next = Box("browser.exe", sight=Field.TEXT, sibling=page)
    others = Box("game.exe", sight=Field.UNKNOWN), Box("likho.exe", barrier=Barrier.CONVERTS)
    return name, name.next, page, page.next, page.next.next, *others


def play(seed):
    chance, machine = random.Random(seed), Machine(*desktop())
    typed = dict.fromkeys(machine.boxes, "")
    meant = machine.focused
    is_settled = True  # no click or Tab has yet to take effect
    for _ in range(STEPS):
        action = chance.choices(range(7), (30, 8, 3, 2, 2, 3, 4))[0]
        if action == 0:
            typed[meant] += (letter := chance.choice(LETTERS))
            machine.type(letter)
        elif action == 1:
            typed[meant] += " "
            machine.type(chance.choice([" ", "<Shift+Space>", "<Ctrl+1> ", "<Esc> "]))
            is_settled = False
        elif action == 2:
            machine.type(chance.choice(["<Ctrl+S>", "<Alt+F>", "<Ctrl+G>"]))
            is_settled = False
        elif action == 3:
            meant, is_settled = meant.next, False
            machine.type("<Tab>")
        elif action == 4:
            meant, is_settled = chance.choice(machine.boxes), False
            machine.click(meant)
        elif action == 5:
            box = chance.choice(machine.boxes)
            # Which of a browser's fields had the focus cannot be asked afterwards.
            if not is_settled or meant.place.field is None:
                machine.wait()
            machine.activate(meant := box)
            if meant.place.field is None:
                machine.serve()
            is_settled = True
        else:
            machine.serve()
            machine.is_burst = chance.random() < 0.5
    machine.wait()
    for box in machine.boxes:
        machine.click(box)
        machine.wait()
    return machine, typed


def test_every_letter_ends_up_once_where_it_was_typed(monkeypatch, tmp_path, long):
    monkeypatch.setattr("likho.composer.adviser.load_transliterator", LetterForLetter)
    converted = 0
    for seed in range(LONG_RUNS if long else QUICK_RUNS):
        monkeypatch.setenv("LIKHO_HOME", str(tmp_path / str(seed)))
        machine, typed = play(seed)
        for box, letters in typed.items():
            is_password = Field.PASSWORD in (box.place.field, box.sight.field)
            text = box.text if is_password else box.text.translate(TO_ROMAN)
            assert text == letters, f"seed {seed}"
            converted += text != box.text
        assert not machine.down and not machine.lone_taps and not machine.notices, f"seed {seed}"
    assert converted
