cimport cython

from likho.model.trie cimport Trie

cdef int MAX_TARGETS, MAX_STEPS


@cython.final
cdef class Recall:
    cdef Trie _trie
    cdef int _any_source, _source

    cdef void look_up(self, bytes source)
    cdef int source_count(self) except -1
    cdef int pair_count(self, bytes target) except -1
    cdef int target_count(self, bytes target) except -1
    @cython.locals(node=int, child=int, target=bytes)
    cdef list targets(self)
