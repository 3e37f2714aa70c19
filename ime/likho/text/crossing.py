"""One language to another."""

from likho.scripts import Language
from likho.text.pieces import TextConverter
from likho.text.strictly import letter_for_letter


def between_languages(source: Language, target: Language) -> TextConverter:
    return letter_for_letter(source, target)
