"""A text field with no window, which does what a composer's answers say."""

import re

from likho.composer import Composer, Field, Key


def keys(script):
    """Read `mera<Down><Ctrl+2>`: characters, and named keys in angle brackets."""
    for name, character in re.findall(r"<([A-Z][^<>]+)>|(.)", script):
        yield Key.parse(name) if name else Key(character)


class FakeField:
    def __init__(self, composer=None, *, is_own_widget=False):
        self.notices = []
        self.composer = composer or Composer(report=self.notices.append)
        self.is_own_widget = is_own_widget
        self.text = ""
        self.passed = []  # the keys that reached the application and wrote nothing

    def type(self, script):
        for key in keys(script):
            self.press(key)
        return self

    def press(self, key):
        answer = self.composer.press(key, self.text if self.is_own_widget else None)
        self.apply(answer)
        if answer.passes:
            self._act_on(key)
        return answer

    def _act_on(self, key):
        if key.is_text:
            self.text += key.name
        elif key == Key("Backspace"):
            self.text = self.text[:-1]
        elif key in (Key("Enter"), Key("Tab")):
            self.text += "\n" if key.name == "Enter" else "\t"
        else:
            self.passed.append(str(key))

    def apply(self, answer):
        assert self.text.endswith(answer.erase)
        assert self.is_own_widget or not answer.erase
        self.text = self.text.removesuffix(answer.erase) + answer.commit

    def leave(self, next_field=Field.TEXT):
        self.text += self.composer.finish()
        self.composer.focus(next_field)
