"""What the decoder knows of a language's words: which exist, how common, and how they are built."""

from likho.model.arrays import integers
from likho.model.ngram import NGram
from likho.model.pack import Pack
from likho.model.trie import Trie

NO_WORD = 255
# A stem shorter than this matches by chance.
MIN_STEM = 3
MAX_WORD = 400


class Lexicon:
    def __init__(self, pack: Pack) -> None:
        self.words = Trie(pack.part("words"))  # the values are costs
        self.spread = pack.array("spread")  # for each node, how widely the sources list its word
        self.endings = Trie(pack.part("endings"))  # spelled backwards; the values are costs
        self.spelling = NGram(pack.part("spelling"))
        self._prefixes = integers(MAX_WORD)
        self._look_ahead()

    def _look_ahead(self) -> None:
        """Find the cost of the commonest word at or below each node."""
        words = self.words
        self.best = bytearray(words.size)
        for node in range(words.size - 1, -1, -1):
            best = words.values[node] or NO_WORD
            for child in range(words.first[node], words.first[node + 1]):
                best = min(best, self.best[child])
            self.best[node] = best

    def cost(self, node: int) -> int:
        """The cost of the word that ends at a node, or 0."""
        return self.words.values[node]

    def commonest_below(self, node: int, depth: int) -> int:
        """The node of the commonest word that is at least `depth` letters longer, or 0."""
        low = node
        high = node + 1
        for _ in range(depth):
            low = self.words.first[low]
            high = self.words.first[high]
        while low < high:
            node = low
            for rival in range(low + 1, high):
                if self.best[rival] < self.best[node]:
                    node = rival
            if self.words.values[node] == self.best[node]:
                return node
            low = self.words.first[node]
            high = self.words.first[node + 1]
        return 0

    def analyse(self, word: bytes) -> None:
        """Explain a word by its parts, for the inflections and compounds that no list holds.

        Leaves in `node` its node, or 0; in `matched` how many of its letters some word starts
        with; in `inflected` the cost of its best reading as a known stem and a common ending; and
        in `compound` that of two known words.
        """
        length = len(word)
        node = 0
        matched = 0
        while matched < length:
            node = self.words.child(node, word[matched])
            if node == 0:
                break
            matched += 1
            self._prefixes[matched] = node
        self.matched = matched
        self.node = node
        self.inflected = self.compound = 2 * NO_WORD
        node = 0
        for cut in range(length - 1, MIN_STEM - 1, -1):
            node = self.endings.child(node, word[cut])
            if node == 0:
                break
            if cut <= matched and self.endings.values[node]:
                cost = self.best[self._prefixes[cut]] + self.endings.values[node]
                self.inflected = min(self.inflected, cost)
        for cut in range(MIN_STEM, min(matched, length - MIN_STEM) + 1):
            head = self.words.values[self._prefixes[cut]]
            if head:
                node = 0
                for at in range(cut, length):
                    node = self.words.child(node, word[at])
                    if node == 0:
                        break
                if self.words.values[node]:
                    self.compound = min(self.compound, head + self.words.values[node])
