"""Each setting: its default, its meaning, and the values it takes."""

from collections.abc import Callable
from typing import Any, NamedTuple

from likho.errors import InputError
from likho.scripts import language_codes
from likho.user.keys import FUNCTION_KEYS, Key


class Settings(NamedTuple):
    language: str = "hi"
    languages: tuple[str, ...] = ()
    enabled: bool = True
    private: bool = False
    switch_key: Key = Key("G", ctrl=True)
    digits_pick: bool = False
    enter_passes: bool = True
    candidates: int = 7  # five words, a completion and the Roman letters
    popup_size: int = 100
    popup_direction: str = "vertical"
    theme: str = "system"
    native_digits: bool = False
    native_full_stop: bool = True
    completions: bool = True
    next_word: bool = False  # a popup that stays after every space would cover text unasked
    english_first: bool = False
    learning: bool = True

    @property
    def menu(self) -> list[str]:
        """The languages that menus offer: those chosen and the current one, or else all."""
        return list(dict.fromkeys([*(self.languages or language_codes()), self.language]))


def _flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise InputError("must be true or false")
    return value


def _between(least: int, most: int) -> Callable[[object], int]:
    def read(value: object) -> int:
        if type(value) is not int or not least <= value <= most:
            raise InputError(f"must be a whole number from {least} to {most}")
        return value

    return read


def _one_of(*choices: str) -> Callable[[object], str]:
    def read(value: object) -> str:
        if not isinstance(value, str) or value.strip().lower() not in choices:
            raise InputError(f"must be one of {', '.join(choices)}")
        return value.strip().lower()

    return read


def _language(value: object) -> str:
    return _one_of(*language_codes())(value)


def _languages(value: object) -> tuple[str, ...]:
    if not isinstance(value, list | tuple):
        raise InputError('must be a list of language codes, such as ["hi", "ta"]')
    return tuple(dict.fromkeys(map(_language, value)))


def _switch_key(value: object) -> Key:
    try:
        key = Key.parse(str(value) if isinstance(value, str | Key) else "")
    except InputError:
        raise InputError('must be a key such as "Ctrl+G" or "F9"') from None
    if not (key.is_shortcut or key.name in FUNCTION_KEYS or key == Key(" ", shift=True)):
        raise InputError("must hold Ctrl, Alt or Meta, or be a function key or Shift+Space")
    return key


class Option(NamedTuple):
    read: Callable[[object], Any]  # raises InputError with the rule that a value breaks
    meaning: str


OPTIONS = {
    "language": Option(_language, "The language being typed"),
    "languages": Option(_languages, "The languages in menus; empty for all"),
    "enabled": Option(_flag, "false types plain English"),
    "private": Option(_flag, "Learn nothing for now"),
    "switch_key": Option(_switch_key, "Switches between the language and English"),
    "digits_pick": Option(_flag, "A plain digit after letters always picks a candidate"),
    "enter_passes": Option(_flag, "Enter commits and also reaches the application"),
    "candidates": Option(_between(3, 9), "Candidates on a page, 3 to 9"),
    "popup_size": Option(_between(50, 300), "Size of the popup's text in percent, 50 to 300"),
    "popup_direction": Option(_one_of("vertical", "horizontal"), "vertical or horizontal"),
    "theme": Option(_one_of("system", "light", "dark"), "system, light or dark"),
    "native_digits": Option(_flag, "The script's own digits come first"),
    "native_full_stop": Option(_flag, "A dot after a word becomes the language's own full stop"),
    "completions": Option(_flag, "Offer longer words"),
    "next_word": Option(_flag, "Offer next words after a space"),
    "english_first": Option(_flag, "A word that is clearly English comes first as typed"),
    "learning": Option(_flag, "Learn from the words you pick"),
}
