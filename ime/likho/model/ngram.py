"""A back-off n-gram over 16-bit symbols, as an automaton.

The n-grams form a trie, numbered as `Trie` numbers its nodes. A state is the node of the longest
context that has children. Symbol 0 both starts and ends a word.
"""

from likho.model.arrays import integers
from likho.model.pack import Pack

# The cost of a symbol that training never saw: rarer than any that it did.
UNSEEN_COST = 160


class NGram:
    def __init__(self, pack: Pack) -> None:
        self.labels = pack.array("labels", "H")
        self.costs = pack.array("costs")
        self.backoffs = pack.array("backoffs")
        self._number_children(pack.array("counts", "H"))
        # One more than the state to back off to. Each is found when its node is first entered,
        # which saves a third of the pack and any wait at the start.
        self.links = integers(len(self.labels))
        self.step_cost = 0
        self.start = self.advance(0, 0)

    def _number_children(self, counts: memoryview) -> None:
        size = len(counts)
        self.first = integers(size + 1)
        total = 1
        for node in range(size):
            self.first[node] = total
            total += counts[node]
        self.first[size] = total
        if not total == size == len(self.labels) == len(self.costs) == len(self.backoffs):
            raise ValueError("the n-gram's tables do not fit each other")

    def seek(self, state: int, symbol: int) -> int:
        """The first of the state's arcs whose label is at least `symbol`, or the end of them."""
        low = self.first[state]
        span = self.first[state + 1] - low
        if span == 0:
            return low
        if state == 0 and symbol < span and self.labels[low + symbol] == symbol:
            return low + symbol  # the root has the most arcs, and as a rule one for every symbol
        while span > 1:
            half = span >> 1
            low += half if self.labels[low + half] < symbol else 0
            span -= half
        return low + (self.labels[low] < symbol)

    def enter(self, state: int, arc: int) -> int:
        """The state after taking one of this state's own arcs."""
        if self.links[arc] == 0:
            shorter = self.advance(self.links[state] - 1, self.labels[arc]) if state else 0
            self.links[arc] = shorter + 1
        return arc if self.first[arc] < self.first[arc + 1] else self.links[arc] - 1

    def advance(self, state: int, symbol: int) -> int:
        """The state after a symbol. Leaves the symbol's cost in `step_cost`."""
        cost = 0
        while True:
            arc = self.seek(state, symbol)
            if arc < self.first[state + 1] and self.labels[arc] == symbol:
                state = self.enter(state, arc)
                self.step_cost = cost + self.costs[arc]
                return state
            if state == 0:
                self.step_cost = cost + UNSEEN_COST
                return 0
            cost += self.backoffs[state]
            state = self.links[state] - 1

    def cost(self, word: bytes) -> int:
        """The cost of a whole word, its end included."""
        state = self.start
        total = 0
        for symbol in word:
            state = self.advance(state, symbol)
            total += self.step_cost
        self.advance(state, 0)
        return total + self.step_cost
