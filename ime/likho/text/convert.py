"""Convert whole texts between Roman and the languages, in any direction."""

from likho.errors import InputError
from likho.scripts import load_language
from likho.suggest.transliterator import load_transliterator
from likho.text.detection import ROMAN, detect_language
from likho.text.pieces import Piece, TextConverter, Unchanged

__all__ = ["ROMAN", "Piece", "TextConverter", "convert", "detect_language", "make_converter"]

ENGLISH_CHOICES = ("native", "keep")
SCHEMES = ("natural", "iso")


def convert(
    text: str,
    source: str | None,
    target: str,
    *,
    english: str = "native",
    scheme: str = "natural",
    letters: bool = False,
) -> str:
    """Convert text, keeping its spacing, line ends, addresses, numbers and other scripts.

    `source` and `target` are language codes or "roman"; a `source` of None is detected.
    `english="keep"` leaves the English words of Roman text as they are. `scheme="iso"` makes the
    Roman side ISO 15919. `letters` keeps strictly to the letter map between two languages.
    """
    source = source or detect_language(text, target)
    converter = make_converter(source, target, english=english, scheme=scheme, letters=letters)
    return converter.convert(text)


def make_converter(
    source: str,
    target: str,
    *,
    english: str = "native",
    scheme: str = "natural",
    letters: bool = False,
) -> TextConverter:
    """Return a converter with the options of `convert`. Keep it: it remembers words it has met."""
    _check(source, target, english, scheme, letters)
    # Each direction imports only its own code, since start-up is most of a short job's time.
    if source == target:
        return Unchanged()
    if scheme == "iso" or letters:
        from likho.text.strictly import from_iso, letter_for_letter, to_iso

        if letters:
            return letter_for_letter(load_language(source), load_language(target))
        return from_iso(load_language(target)) if source == ROMAN else to_iso(load_language(source))
    if source == ROMAN:
        from likho.suggest.engine import load
        from likho.text.from_roman import FromRoman

        return FromRoman(load(target), keep_english=english == "keep")
    if target == ROMAN:
        from likho.text.to_roman import to_roman

        return to_roman(load_transliterator(source))
    from likho.text.crossing import between_languages

    return between_languages(load_language(source), load_language(target))


def _check(source: str, target: str, english: str, scheme: str, letters: bool) -> None:
    for code in (source, target):
        if code != ROMAN:
            load_language(code)
    for value, choices in ((english, ENGLISH_CHOICES), (scheme, SCHEMES)):
        if value not in choices:
            raise InputError(f"expected {' or '.join(choices)}, not {value!r}")
    has_roman = ROMAN in (source, target)
    if letters and has_roman:
        raise InputError("the letter map goes between two languages; for Roman, use the iso scheme")
    if scheme == "iso" and not has_roman:
        raise InputError("the iso scheme needs roman on one side")
    if scheme == "iso" and english == "keep" and source == ROMAN:
        raise InputError("English words cannot be told apart in ISO 15919")
