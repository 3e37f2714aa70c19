cimport cython

from likho.model.lexicon cimport Lexicon

cdef double TRUST_AT_NO_COST, TRUST_SPAN, MIN_TRUST


@cython.final
cdef class Bigrams:
    cdef const unsigned char[::1] _backoffs, _costs
    cdef const unsigned short[::1] _gaps
    cdef int[::1] _words, _first, _followers
    cdef int _size

    cdef void _index(self, const int[::1] gaps, const unsigned short[::1] counts)
    cpdef int row(self, int word) except -2
    cpdef int cost(self, int row, int word, int alone) except? -1
    @cython.locals(trust=double)
    cpdef list changes(self, int row, list words, Lexicon lexicon)
    @cython.locals(worst=int)
    cpdef list followers(self, int row, int limit)
