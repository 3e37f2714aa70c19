"""Which word follows which, among the commonest words. Words are nodes of the lexicon."""

from likho.model.arrays import integers
from likho.model.lexicon import Lexicon
from likho.model.pack import Pack

# The bigrams of a common word rest on many counts, and so can tell हैं from है. Trust in them is
# full for a word met once in 40, and falls to its least at once in 50,000.
TRUST_AT_NO_COST = 1.3
TRUST_SPAN = 96.0
MIN_TRUST = 0.4


class Bigrams:
    def __init__(self, pack: Pack) -> None:
        self._backoffs = pack.array("backoffs")
        self._costs = pack.array("costs")
        self._gaps = pack.array("followers", "H")  # from one follower's row to the next one's
        self._index(pack.array("words", "i"), pack.array("counts", "H"))

    def _index(self, gaps: memoryview, counts: memoryview) -> None:
        self._size = len(gaps)
        self._words = integers(self._size)
        self._first = integers(self._size + 1)
        self._followers = integers(len(self._gaps))
        word = 0
        for row in range(self._size):
            word += gaps[row]
            self._words[row] = word
            self._first[row + 1] = self._first[row] + counts[row]
        for row in range(self._size):
            follower = 0
            for at in range(self._first[row], self._first[row + 1]):
                follower += self._gaps[at]
                self._followers[at] = self._words[follower]

    def row(self, word: int) -> int:
        """A word's place in the table, or -1."""
        low, high = 0, self._size
        while low < high:
            middle = (low + high) >> 1
            if self._words[middle] < word:
                low = middle + 1
            else:
                high = middle
        return low if low < self._size and self._words[low] == word else -1

    def cost(self, row: int, word: int, alone: int) -> int:
        """The cost of a word after the word of `row`, given its cost with no context."""
        if row < 0:
            return alone
        low, high = self._first[row], self._first[row + 1]
        while low < high:
            middle = (low + high) >> 1
            if self._followers[middle] == word:
                return self._costs[middle]
            if self._followers[middle] < word:
                low = middle + 1
            else:
                high = middle
        return alone + self._backoffs[row]

    def changes(self, row: int, words: list[bytes], lexicon: Lexicon) -> list[float]:
        """How the word of `row` changes the cost of each word after it, as far as is trusted."""
        changes = []
        for word in words:
            node = lexicon.words.find(word)
            alone = lexicon.cost(node)
            trust = min(max(TRUST_AT_NO_COST - alone / TRUST_SPAN, MIN_TRUST), 1.0)
            changes.append((self.cost(row, node, alone) - alone) * (trust if alone else MIN_TRUST))
        return changes

    def followers(self, row: int, limit: int) -> list[int]:
        """The likeliest words after the word of `row`."""
        best: list[tuple[int, int]] = []
        worst = 256
        if row >= 0 and limit > 0:
            for at in range(self._first[row], self._first[row + 1]):
                if self._costs[at] < worst:
                    best.append((self._costs[at], self._followers[at]))
                    best.sort()
                    if len(best) >= limit:
                        del best[limit:]
                        worst = best[limit - 1][0]
        return [word for _, word in best]
