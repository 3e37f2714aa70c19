cimport cython

from likho.model.ngram cimport NGram
from likho.model.trie cimport Trie

cdef int NO_WORD, MIN_STEM


@cython.final
cdef class Lexicon:
    cdef readonly Trie words, endings
    cdef readonly NGram spelling
    cdef const unsigned char[::1] spread
    cdef unsigned char[::1] best
    cdef int[::1] _prefixes
    cdef readonly int node, matched, inflected, compound

    @cython.locals(node=int, child=int, best=int)
    cdef void _look_ahead(self)
    cpdef int cost(self, int node) except -1
    cpdef int commonest_below(self, int node, int depth) except -1
    @cython.locals(cut=int, at=int)
    cpdef void analyse(self, bytes word)
