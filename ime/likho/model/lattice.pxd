cimport cython

from likho.model.arcs cimport Arcs
from likho.model.beam cimport Beam
from likho.model.lexicon cimport Lexicon
from likho.model.ngram cimport NGram
from likho.model.units cimport Path, Units

cdef int OFF_LEXICON, NO_WAY, PRIOR_SHIFT, UNKNOWN_WORD_COST, LETTER_COST


@cython.final
cdef class Lattice:
    cdef Units units
    cdef Lexicon lexicon
    cdef NGram _joint
    cdef Arcs _offers
    cdef int[::1] _parents, _contexts, _arcs, _keys, _spelling_states, _spelling_costs
    cdef int[::1] _states, costs, nodes
    cdef unsigned long long[::1] _letters
    cdef int _used, _spelled_state

    cdef Beam new_beam(self, int capacity, int width)
    cdef int _state(self, int slot) except -1
    cdef void extend(
        self, int slot, int first, int last, int following, int penalty, Beam known, Beam free
    )
    cdef int _place(
        self, int slot, int unit, int outlook, bint ends, Beam known, Beam free
    ) except -2
    cdef int _spell(self, int slot, int unit) except -1
    @cython.locals(key=cython.longlong)
    cdef int _key(self, int slot, int unit) except -1
    cdef void settle(self, Beam known)
    cdef int word_cost(self, int slot) except -1
    cdef int spelling_cost(self, int slot) except -1
    cdef void trace(self, int slot, Path path)
