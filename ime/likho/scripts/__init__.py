"""Languages and their orthography. Every rule is data: see docs/languages.md."""

from likho.scripts.language import Language, language_codes, load_language, map_letters
from likho.scripts.orthography import comparable

__all__ = ["Language", "comparable", "language_codes", "load_language", "map_letters"]
