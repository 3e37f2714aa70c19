cimport cython

from likho.model.trie cimport Trie


@cython.final
cdef class Speller:
    cdef str _letters
    cdef Trie _rules

    cpdef str spell(self, bytes word)
    cdef str _filler(self, bytes word, int gap)
