"""Hypotheses, and the one step that extends a hypothesis by a letter.

A hypothesis has a state of the joint n-gram and, while its letters start some word, a node of the
lexicon. Those on the lexicon compete by the commonest word below their node; those off it, by the
character n-gram. Both add the cost of the letter that follows, so that k:ख is kept only before h.
"""

from array import array

from likho.model.arcs import Arcs
from likho.model.arrays import integers
from likho.model.beam import Beam
from likho.model.lexicon import Lexicon
from likho.model.ngram import NGram
from likho.model.pack import Pack
from likho.model.units import Path, Units

OFF_LEXICON = -1
# A floor above any beam's limit.
NO_WAY = 1 << 24
# The joint model has a prior of its own over words, so the others count for a half (a shift by 1).
PRIOR_SHIFT = 1
# What an unknown word and an average letter cost, to compare hypotheses across the two beams.
UNKNOWN_WORD_COST = 150
LETTER_COST = 16


class Lattice:
    def __init__(self, pack: Pack, units: Units, lexicon: Lexicon, slots: int) -> None:
        self.units = units
        self.lexicon = lexicon
        self._joint = NGram(pack.part("joint"))
        self._offers = Arcs(pack, self._joint, units)
        self._used = 1  # slot 0 is the empty hypothesis
        self._parents = integers(slots)
        self._contexts = integers(slots)
        self._arcs = integers(slots)
        self._states = integers(slots)
        self._letters = array("Q", [0]) * slots  # those that may follow on the lexicon
        self._keys = integers(slots)
        self._spelling_states = integers(slots)
        self._spelling_costs = integers(slots)
        self.costs = integers(slots)
        self.nodes = integers(slots)
        self._states[0] = self._joint.start
        self._letters[0] = self.lexicon.words.child_letters(0)
        self._spelling_states[0] = lexicon.spelling.start
        self._spelled_state = 0

    def new_beam(self, capacity: int, width: int) -> Beam:
        self._used += capacity
        return Beam(self._used - capacity, capacity, width)

    def _state(self, slot: int) -> int:
        """Found at first need, since most hypotheses are displaced before they are extended."""
        if self._states[slot] < 0:
            self._states[slot] = self._joint.enter(self._contexts[slot], self._arcs[slot])
            node = self.nodes[slot]
            if node != OFF_LEXICON:
                self._letters[slot] = self.lexicon.words.child_letters(node)
        return self._states[slot]

    def extend(
        self,
        slot: int,
        first: int,
        last: int,
        following: int,
        penalty: int,
        known: Beam,
        free: Beam,
    ) -> None:
        """Offer the beams a hypothesis followed by each unit of the letters `first` to `last`."""
        node = self.nodes[slot]
        known_floor = NO_WAY if node == OFF_LEXICON else self.lexicon.best[node] >> PRIOR_SHIFT
        free_floor = self._spelling_costs[slot] >> PRIOR_SHIFT
        base = self.costs[slot] + penalty
        if base >= max(known.limit - known_floor, free.limit - free_floor):
            return
        offers = self._offers
        state = self._state(slot)
        offers.start(state, base, first, last, following, self._letters[slot])
        while True:
            arc = offers.take(known.limit - known_floor, free.limit - free_floor)
            if arc < 0:
                return
            unit = self._joint.labels[arc]
            child = self._place(slot, unit, offers.outlook, following == 0, known, free)
            if child >= 0:
                self._parents[child] = slot
                self._contexts[child] = offers.state
                self._arcs[child] = arc
                self._states[child] = -1
                self.costs[child] = offers.cost

    def _place(
        self, slot: int, unit: int, outlook: int, ends: bool, known: Beam, free: Beam
    ) -> int:
        """The slot that one of the beams gives to a hypothesis and a unit, or -1."""
        lexicon = self.lexicon
        node = self.nodes[slot]
        start = self.units.starts[unit]
        end = self.units.starts[unit + 1]
        at = start
        while at < end and node != OFF_LEXICON:
            node = lexicon.words.child(node, self.units.targets[at]) or OFF_LEXICON
            at += 1
        prior = 0
        if node != OFF_LEXICON:
            prior = lexicon.words.values[node] if ends else lexicon.best[node]
        spelled = self._spelling_costs[slot]
        if prior:
            score = outlook + (prior >> PRIOR_SHIFT)
            child = known.admit(score, node) if score < known.limit else -1
            if child >= 0:
                self.nodes[child] = node
                free.rival(outlook + (spelled + LETTER_COST * (end - start + ends) >> PRIOR_SHIFT))
            return child
        if outlook + (spelled >> PRIOR_SHIFT) >= free.limit:
            return -1
        spelled += self._spell(slot, unit)
        score = outlook + (spelled >> PRIOR_SHIFT)
        if score >= free.limit:
            return -1
        key = self._key(slot, unit)
        child = free.admit(score, key)
        if child >= 0:
            self.nodes[child] = OFF_LEXICON
            self._keys[child] = key
            self._spelling_costs[child] = spelled
            self._spelling_states[child] = self._spelled_state
            known.rival(outlook + (UNKNOWN_WORD_COST >> PRIOR_SHIFT))
        return child

    def _spell(self, slot: int, unit: int) -> int:
        """The character n-gram's cost for a unit's letters. Leaves its state in an attribute."""
        spelling = self.lexicon.spelling
        state = self._spelling_states[slot]
        cost = 0
        for at in range(self.units.starts[unit], self.units.starts[unit + 1]):
            state = spelling.advance(state, self.units.targets[at])
            cost += spelling.step_cost
        self._spelled_state = state
        return cost

    def _key(self, slot: int, unit: int) -> int:
        """A hash of the letters so far, by which two alignments of one word merge."""
        key = self._keys[slot]
        for at in range(self.units.starts[unit], self.units.starts[unit + 1]):
            key = (key * 1000003 + self.units.targets[at]) & 0x7FFFFFFF
        return key

    def settle(self, known: Beam) -> None:
        """Spell the hypotheses that stayed in a lexicon beam, since they may yet fall off it."""
        known.trim()
        for rank in range(known.size):
            slot = known.slot(rank)
            parent = self._parents[slot]
            unit = self._joint.labels[self._arcs[slot]]
            self._keys[slot] = self._key(parent, unit)
            self._spelling_costs[slot] = self._spelling_costs[parent] + self._spell(parent, unit)
            self._spelling_states[slot] = self._spelled_state

    def word_cost(self, slot: int) -> int:
        """The joint model's cost for a hypothesis as a whole word."""
        self._joint.advance(self._state(slot), 0)
        return self.costs[slot] + self._joint.step_cost

    def spelling_cost(self, slot: int) -> int:
        """The character n-gram's cost for a settled hypothesis as a whole word."""
        self.lexicon.spelling.advance(self._spelling_states[slot], 0)
        return self._spelling_costs[slot] + self.lexicon.spelling.step_cost

    def trace(self, slot: int, path: Path) -> None:
        steps = 0
        at = slot
        while at:
            steps += 1
            at = self._parents[at]
        path.steps = steps
        while slot:
            steps -= 1
            path.units[steps] = self._joint.labels[self._arcs[slot]]
            slot = self._parents[slot]
        self.units.spell(path)
