"""A language's words as text: whether one exists, how likely it is, and what follows it."""

from functools import cache, cached_property, lru_cache

from likho.model import COST_SCALE
from likho.model.alphabet import Alphabet
from likho.model.bigrams import Bigrams
from likho.model.lexicon import Lexicon
from likho.model.pack import Pack, read_pack, reports_damage, shipped_pack
from likho.model.speller import Speller

# About one word in twenty of running text is in no list: -ln(1/20), as a cost.
UNKNOWN_WORD_COST = 3 * COST_SCALE
# However well it is spelled, an unknown word is no likelier than the rarest known ones.
MIN_UNKNOWN_COST = 17 * COST_SCALE

# What to give as the previous word at the start of a sentence, and after a number. An empty
# string says that nothing is known.
SENTENCE_START = "."
NUMBER = "0"
# They stand in the bigrams under numbers that no word's node has.
MARKER_NODES = {SENTENCE_START: 2**30, NUMBER: 2**30 + 1}
# Each word of a text asks for the rows of a few, mostly common, words before it.
REMEMBERED_ROWS = 4096


class Vocabulary:
    @reports_damage
    def __init__(self, pack: Pack) -> None:
        self.pack = pack.part("vocabulary")
        self.alphabet = Alphabet(self.pack.text("alphabet"))
        self.lexicon = Lexicon(self.pack)
        self.speller = Speller(self.alphabet, self.pack.part("joiners"))
        self._row = lru_cache(REMEMBERED_ROWS)(self._find_row)

    @cached_property
    def _bigrams(self) -> Bigrams:
        return Bigrams(self.pack.part("bigrams"))

    def _node(self, word: str) -> int:
        return self.lexicon.words.find(self.alphabet.encode(word))

    def _find_row(self, previous: str) -> int:
        return self._bigrams.row(MARKER_NODES.get(previous) or self._node(previous))

    @reports_damage
    def knows(self, word: str) -> bool:
        return self.lexicon.cost(self._node(word)) > 0

    @reports_damage
    def spelling_cost(self, word: str) -> float:
        """-ln P(word) under the character n-gram."""
        return self.lexicon.spelling.cost(self.alphabet.encode(word)) / COST_SCALE

    @reports_damage
    def cost(self, word: str, previous: str = "") -> float:
        """-ln P(word | the word before), which is finite for unknown words too."""
        symbols = self.alphabet.encode(word)
        node = self.lexicon.words.find(symbols)
        alone = self.lexicon.cost(node) or max(
            MIN_UNKNOWN_COST, UNKNOWN_WORD_COST + self.lexicon.spelling.cost(symbols)
        )
        if previous:
            alone = self._bigrams.cost(self._row(previous), node, alone)
        return alone / COST_SCALE

    @reports_damage
    def context_costs(self, previous: str, words: list[bytes]) -> list[float]:
        """What the word before adds to the cost of each word: less than 0 where it fits."""
        row = self._row(previous)
        return [added / COST_SCALE for added in self._bigrams.changes(row, words, self.lexicon)]

    def word_at(self, node: int) -> str:
        return self.speller.spell(self.lexicon.words.key(node))

    @reports_damage
    def followers(self, previous: str, limit: int) -> list[str]:
        """The likeliest words after `previous`, best first."""
        row = self._row(previous)
        return [self.word_at(node) for node in self._bigrams.followers(row, limit)]


@cache
def english() -> Vocabulary:
    """English words, in lower case and without apostrophes."""
    return Vocabulary(read_pack(shipped_pack("en")))
