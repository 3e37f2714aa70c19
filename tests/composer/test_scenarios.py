"""Run tests/scenarios. Each line is a step or a check; `Run` has a method for each.

`text` checks what was written since the last `text`. There, ␣ is a space, ⏎ Enter and ⇥ Tab.
"""

import tomllib
from pathlib import Path

import pytest

from likho.composer import Field
from likho.user.dictionary import Dictionary
from likho.user.entry import Entry
from tests.composer.field import FakeField
from tests.composer.small_model import use_small_model

VISIBLE = str.maketrans("␣⏎⇥", " \n\t")


def scenarios():
    for path in sorted((Path(__file__).parents[1] / "scenarios").glob("*.txt")):
        for block in path.read_text(encoding="utf-8").split("\n== ")[1:]:
            title, *lines = block.splitlines()
            yield pytest.param(list(filter(None, lines)), id=f"{path.stem}: {title}")


class Run:
    def __init__(self):
        self.field = FakeField()
        self.checked = ""

    @property
    def view(self):
        return self.field.composer.view

    def set(self, assignment):
        self.field.composer.change(**tomllib.loads(assignment))

    def own_widget(self, _):
        self.field.is_own_widget = True

    def add(self, entry):
        Dictionary().add_first(Entry("hi", *entry.split(" ", 1)))

    def type(self, script):
        self.field.type(script)

    def write_on(self, words):
        self.field.type("naam " * int(words))
        self.checked = self.field.text

    def click(self, row):
        self.field.apply(self.field.composer.pick(self.view.page_start + int(row) - 1))

    def palette(self, text):
        self.field.apply(self.field.composer.insert(text))

    def focus(self, kind):
        self.field.leave(Field[kind.upper()])

    def restart(self, _):
        self.field.composer.close()
        self.__init__()

    def text(self, expected):
        assert self.field.text == self.checked + expected
        self.checked = self.field.text

    def whole_text(self, expected):
        self.checked = ""
        self.text(expected)

    def preedit(self, expected):
        assert self.view.preedit == expected

    def roman(self, expected):
        roman, caret = self.view.roman, self.view.caret
        assert f"{roman[:caret]}|{roman[caret:]}" == expected

    def page(self, expected):
        assert [found.text + found.mark for found in self.view.page] == expected.split()

    def offers(self, expected):
        assert expected in [found.text for found in self.view.candidates]

    def passed(self, expected):
        assert self.field.passed == expected.split()

    def stored(self, expected):
        self.field.composer.close()
        entries = Dictionary().entries()
        assert sorted(f"{entry.roman}={entry.word}" for entry in entries) == sorted(
            expected.split()
        )

    def notice(self, expected):
        assert self.field.notices == [expected]
        self.field.notices.clear()


@pytest.mark.parametrize("lines", list(scenarios()))
def test_scenario(lines, monkeypatch):
    use_small_model(monkeypatch)
    run = Run()
    for line in lines:
        step, _, argument = line.partition(" ")
        print(line)
        getattr(run, step)(argument.translate(VISIBLE))
    assert run.field.notices == []
