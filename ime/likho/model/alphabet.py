"""Letters as the small numbers that the models work on."""

from string import ascii_lowercase

JOINERS = "\u200c\u200d"
# Symbol 0 marks the edge of a word, and one more stands for every letter that is not listed.
MAX_LETTERS = 250
UNLISTED = MAX_LETTERS + 1


class _Symbols(dict[int, int | None]):
    def __missing__(self, _: int) -> int:
        return UNLISTED


class Alphabet:
    """Joiners are no letters: the models never see them, and `Joiners` puts them back."""

    def __init__(self, letters: str) -> None:
        if len(letters) > MAX_LETTERS:
            raise ValueError("too many letters")
        self.letters = letters
        self._symbols = _Symbols({ord(letter): at for at, letter in enumerate(letters, 1)})
        self._symbols.update(dict.fromkeys(map(ord, JOINERS)))

    def encode(self, word: str) -> bytes:
        return word.translate(self._symbols).encode("latin-1")

    def spells(self, word: str) -> bool:
        """Whether every letter of the word is listed."""
        return UNLISTED not in self.encode(word)


ROMAN = Alphabet(ascii_lowercase)
