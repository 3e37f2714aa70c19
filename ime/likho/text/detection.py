"""Tell a text's language from its script, and from its words where languages share a script."""

import re
from collections.abc import Iterator

from likho.errors import InputError
from likho.scripts import Language, language_codes, load_language
from likho.suggest.transliterator import load_transliterator

ROMAN = "roman"

# Enough to get past the head of a web page, and little enough to hold back while reading a stream.
_SAMPLE_CHARACTERS = 100_000
# More words than this make the choice between related languages no surer.
_SAMPLE_WORDS = 200


def detect_language(text: str, target: str | None = None) -> str:
    """Return "roman" or the code of the language that most of the text's words are in.

    The `target` is passed over if the text holds anything else, as it needs no converting.
    """
    text = text[:_SAMPLE_CHARACTERS]
    scripts: dict[str, list[Language]] = {}
    for language in map(load_language, language_codes()):
        scripts.setdefault(language.script, []).append(language)
    words = {script: languages[0].words(text) for script, languages in scripts.items()}
    words[ROMAN] = re.findall("[A-Za-z]+", text)
    present = sorted(filter(words.__getitem__, words), key=lambda script: -len(words[script]))
    if not present and any(map(str.isalpha, text)):
        raise InputError("the text is in no script that Likho knows")
    for script in present:
        code = ROMAN if script == ROMAN else _likeliest(scripts[script], words[script])
        if code != target:
            return code
    return target or ROMAN


def first_lines(lines: Iterator[str]) -> list[str]:
    """Take as many lines as detection can use."""
    taken: list[str] = []
    length = 0
    while length < _SAMPLE_CHARACTERS and (line := next(lines, "")):
        taken.append(line)
        length += len(line)
    return taken


def _likeliest(languages: list[Language], words: list[str]) -> str:
    def cost(language: Language) -> float:
        vocabulary = load_transliterator(language.code).vocabulary
        return sum(vocabulary.cost(language.normalise(word)) for word in words[:_SAMPLE_WORDS])

    return languages[0].code if len(languages) == 1 else min(languages, key=cost).code
