"""Words that the letters would spell but for one slip of a finger.

A slip is a neighbouring key, an extra letter, a missing letter or two letters swapped. One more
beam in each column holds the hypotheses that have used their slip, on the lexicon only.
"""

from likho.model.alphabet import ROMAN
from likho.model.beam import Beam
from likho.model.decoder import Decoder

# A shorter word is one slip from too many others, and a longer one is in no list.
MIN_LETTERS = 4
MAX_LETTERS = 24
# These beams, for each of those letters, fit in the decoder's spare slots.
MENDED_CAPACITY = 20
START_CAPACITY = 5
# A mended hypothesis must do about as well as the best one that takes the letters as typed.
SLACK = 32
# Skipping a letter saves its cost, which must not make that the cheapest way through every word.
SKIP_COST = 20

_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


def neighbours(letter: str) -> str:
    """The keys that touch a letter's key. Each row is set half a key to the right of the last."""
    places = {
        key: (row, 2 * column + row)
        for row, keys in enumerate(_KEY_ROWS)
        for column, key in enumerate(keys)
    }
    row, column = places[letter]
    return "".join(
        [key for key, (y, x) in places.items() if abs(y - row) <= 1 and 0 < abs(x - column) <= 2]
    )


class SlipSearch:
    def __init__(self, decoder: Decoder) -> None:
        self._decoder = decoder
        self._neighbours = [b"", *[ROMAN.encode(neighbours(letter)) for letter in ROMAN.letters]]
        self._mended = self._beams(MENDED_CAPACITY)
        self._starts = self._beams(START_CAPACITY)
        self._swaps = self._beams(START_CAPACITY)

    def _beams(self, capacity: int) -> list[Beam]:
        return [self._decoder.lattice.new_beam(capacity, SLACK * 2) for _ in range(MAX_LETTERS + 1)]

    def search(self) -> Beam:
        """The mended readings of the word that the decoder has just decoded."""
        decoder = self._decoder
        length = len(decoder.source)
        if not MIN_LETTERS <= length <= MAX_LETTERS:
            return decoder.nowhere
        typed = decoder.source + b"\0\0"
        for column in range(length + 1):
            mended = self._mended[column]
            mended.clear()
            if decoder.known(column).size:
                mended.rival(decoder.known(column).score(0) - SLACK)
        for at in range(length):
            if at == 0:
                start = decoder.known(0)
            else:
                start = self._starts[at]
                decoder.open_ended(at, start)
            self._slip(start, typed, at, length)
            mended = self._mended[at]
            mended.trim()
            decoder.step(mended, typed[at], typed[at + 1], self._mended[at + 1], decoder.nowhere)
        mended = self._mended[length]
        mended.trim()
        return mended

    def _slip(self, start: Beam, typed: bytes, at: int, length: int) -> None:
        """Make each kind of slip at `typed[at]`, from the hypotheses that stop before it."""
        decoder = self._decoder
        lattice = decoder.lattice
        nowhere = decoder.nowhere
        letter = typed[at]
        following = typed[at + 1]
        keys = self._neighbours[letter]
        for key in keys:
            decoder.step(start, key, following, self._mended[at + 1], nowhere)
        for rank in range(start.size):
            missing = lattice.units.letters - 1
            lattice.extend(start.slot(rank), 1, missing, letter, 0, self._mended[at], nowhere)
        if at + 1 < length:
            swapped = self._swaps[at]
            swapped.clear()
            decoder.step(start, following, letter, swapped, nowhere)
            decoder.step(swapped, letter, typed[at + 2], self._mended[at + 2], nowhere)
            # The next letter is extra. Nothing comes before the first, so that is a case apart.
            parents = decoder.known(at)
            for rank in range(parents.size):
                slot = parents.slot(rank)
                after = typed[at + 2]
                lattice.extend(
                    slot, letter, letter, after, SKIP_COST, self._mended[at + 2], nowhere
                )
            if at == 0:
                lattice.extend(
                    0, following, following, typed[2], SKIP_COST, self._mended[2], nowhere
                )
