"""Gather a word's readings from every source, and describe each by the numbers that rank it."""

from likho.model import COST_SCALE
from likho.model.arrays import reals
from likho.model.beam import Beam
from likho.model.decoder import Decoder
from likho.model.lexicon import Lexicon
from likho.model.network import Network
from likho.model.pack import Pack
from likho.model.recall import Recall
from likho.model.slips import SlipSearch
from likho.model.units import Path, Units
from likho.model.window import Window

# The columns of a reading's row, whose order is part of the pack format. Costs are -ln P.
_RELATIVE = [
    "JOINT",  # its cost under the joint n-gram
    "DIRECT",  # its cost given the letters, by the window network
    "CHANNEL",  # the letters' cost given it, by the other direction's network
    "WORD",  # its cost in the lexicon
    "SPELLING",  # its cost under the character n-gram
    "INFLECTED",  # its cost as a stem and an ending
    "COMPOUND",  # its cost as two words
    "LENGTH",
]
_ABSOLUTE = [
    "KNOWN",
    "SPREAD",  # how many sources list it
    "STEM",  # the cost of the commonest word that starts with it
    "UNMATCHED",  # its letters past the longest start that it shares with a known word
    "TYPED_THUS",  # how often people typed these letters for it, on a log scale
    "TYPED_WORD",  # how often they typed it at all
    "TYPED_LETTERS",  # how often they typed these letters for any word
    "LOAN_THUS",  # how common the letters are as an English word, if this is its sound
    "LOAN_WORD",  # the same, for any English word
    "LOAN_LETTERS",  # how common the letters are as an English word
    "LETTERS",
    "MENDED",  # it takes a slip of a finger
    "UNALIGNED",  # it is remembered, but the search did not find it
]
NAMES = [*_RELATIVE, *_ABSOLUTE, *[f"{name} less the list's lowest" for name in _RELATIVE]]
COMPARED = len(_RELATIVE)
OWN_COLUMNS = COMPARED + len(_ABSOLUTE)
JOINT, DIRECT, CHANNEL, WORD, SPELLING, INFLECTED, COMPOUND, LENGTH = range(COMPARED)
KNOWN, SPREAD, STEM, UNMATCHED = range(COMPARED, COMPARED + 4)
TYPED_THUS, LOAN_THUS = NAMES.index("TYPED_THUS"), NAMES.index("LOAN_THUS")
LETTERS, MENDED, UNALIGNED = range(OWN_COLUMNS - 3, OWN_COLUMNS)

MAX_READINGS = 64
MAX_MENDED = 3
UNKNOWN_COST = 24.0
MAX_PARTS_COST = 36.0
# An unaligned reading counts as this much worse than the best aligned one.
UNALIGNED_COST = 8.0
# Slips are looked for unless some known word explains the letters this well, in the word's cost
# and thrice its spelling's. That spares the search for most words that were typed rightly.
CHANNEL_WEIGHT = 3.0
PLAUSIBLE_COST = 24.0


class Features:
    def __init__(self, pack: Pack, direction: str, lexicon: Lexicon) -> None:
        own = pack.part(direction)
        other = pack.part("backward" if direction == "forward" else "forward")
        self.target_letters = other.text("alphabet")
        units = Units(own.part("units"))
        self._turned_units = Units(other.part("units"))
        sources, targets = units.letters, self._turned_units.letters
        self._direct = Network(own.part("network"), Window(sources, targets))
        self._channel = Network(other.part("network"), Window(targets, sources))
        self._typed = Recall(own.part("typed"))
        self._loans = Recall(own.part("loans"))
        self._lexicon = lexicon
        self.decoder = Decoder(own, units, lexicon)
        self._slips: SlipSearch | None = None  # only letters that a person typed need it
        self._path = Path()
        self._turned = Path()
        self._scale = COST_SCALE
        self.columns = len(NAMES)
        self.table = reals(MAX_READINGS * self.columns)
        self.words: list[bytes] = []

    def describe(self, source: bytes, mends_slips: bool) -> None:
        """Fill `words`, and a row of `table` for each."""
        self.words = []
        self._typed.look_up(source)
        self._loans.look_up(source)
        self.decoder.decode(source)
        self._add_beam(self.decoder.known(len(source)), MAX_READINGS, False)
        self._add_beam(self.decoder.free(len(source)), MAX_READINGS, False)
        exact = len(self.words)
        self._add_remembered(self._typed, exact)
        self._add_remembered(self._loans, exact)
        if mends_slips and not self._is_plausible():
            if self._slips is None:
                self._slips = SlipSearch(self.decoder)
            self._add_beam(self._slips.search(), MAX_MENDED, True)
        self._compare(max(exact, 1))

    def _add_beam(self, beam: Beam, limit: int, mended: bool) -> None:
        lattice = self.decoder.lattice
        for rank in range(beam.size):
            slot = beam.slot(rank)
            lattice.trace(slot, self._path)
            word = self._path.word()
            if limit > 0 and word and word not in self.words:
                limit -= 1
                row = self._add(word)
                self._turned.turn(self._path)
                self._turned_units.identify(self._turned)
                self.table[row + JOINT] = lattice.word_cost(slot) / self._scale
                spelling = (
                    self._lexicon.spelling.cost(word) if mended else lattice.spelling_cost(slot)
                )
                self.table[row + SPELLING] = spelling / self._scale
                self.table[row + DIRECT] = self._direct.cost(self._path)
                self.table[row + CHANNEL] = self._channel.cost(self._turned)
                self.table[row + MENDED] = mended

    def _add_remembered(self, recall: Recall, aligned: int) -> None:
        for word in recall.targets():
            if word not in self.words:
                row = self._add(word)
                self.table[row + UNALIGNED] = 1.0
                self.table[row + SPELLING] = self._lexicon.spelling.cost(word) / self._scale
                for column in range(CHANNEL + 1):
                    self.table[row + column] = self._lowest(column, aligned) + UNALIGNED_COST

    def _add(self, word: bytes) -> int:
        """Start a reading's row with all that does not depend on an alignment."""
        lexicon = self._lexicon
        scale = self._scale
        row = len(self.words) * self.columns
        self.words.append(word)
        lexicon.analyse(word)
        node = lexicon.node
        cost = lexicon.cost(node)
        self.table[row + WORD] = cost / scale if cost else UNKNOWN_COST
        self.table[row + INFLECTED] = min(lexicon.inflected / scale, MAX_PARTS_COST)
        self.table[row + COMPOUND] = min(lexicon.compound / scale, MAX_PARTS_COST)
        self.table[row + LENGTH] = len(word)
        self.table[row + KNOWN] = cost > 0
        self.table[row + SPREAD] = lexicon.spread[node]
        self.table[row + STEM] = lexicon.best[node] / scale if node else UNKNOWN_COST
        self.table[row + UNMATCHED] = len(word) - lexicon.matched
        self._add_counts(self._typed, word, row + TYPED_THUS)
        self._add_counts(self._loans, word, row + LOAN_THUS)
        self.table[row + LETTERS] = len(self.decoder.source)
        self.table[row + MENDED] = 0.0
        self.table[row + UNALIGNED] = 0.0
        return row

    def _add_counts(self, recall: Recall, word: bytes, at: int) -> None:
        self.table[at] = recall.pair_count(word)
        self.table[at + 1] = recall.target_count(word)
        self.table[at + 2] = recall.source_count()

    def _is_plausible(self) -> bool:
        for reading in range(len(self.words)):
            row = reading * self.columns
            if self.table[row + WORD] + CHANNEL_WEIGHT * self.table[row + CHANNEL] < PLAUSIBLE_COST:
                return True
        return False

    def _lowest(self, column: int, readings: int) -> float:
        lowest = self.table[column] if readings else 0.0
        for reading in range(1, readings):
            lowest = min(lowest, self.table[reading * self.columns + column])
        return lowest

    def _compare(self, exact: int) -> None:
        for column in range(COMPARED):
            lowest = self._lowest(column, exact)
            for reading in range(len(self.words)):
                at = reading * self.columns + column
                self.table[at + OWN_COLUMNS] = self.table[at] - lowest

    def rows(self) -> list[list[float]]:
        return [
            [self.table[reading * self.columns + column] for column in range(self.columns)]
            for reading in range(len(self.words))
        ]

    def source_cost(self) -> float:
        """-ln P(the letters described), by way of the word that explains them best."""
        best = len(self.decoder.source) * UNALIGNED_COST + UNKNOWN_COST
        for reading in range(len(self.words)):
            row = reading * self.columns
            if not self.table[row + MENDED]:
                word = self.table[row + WORD]
                if not self.table[row + KNOWN]:
                    word = max(self.table[row + SPELLING], word - UNALIGNED_COST)
                best = min(best, word + self.table[row + CHANNEL])
        return best
