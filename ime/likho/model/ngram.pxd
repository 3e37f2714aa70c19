cimport cython

cdef int UNSEEN_COST


@cython.final
cdef class NGram:
    cdef const unsigned short[::1] labels
    cdef const unsigned char[::1] costs, backoffs
    cdef int[::1] first, links
    cdef readonly int start, step_cost

    @cython.locals(total=cython.longlong)
    cdef void _number_children(self, const unsigned short[::1] counts)
    cdef int seek(self, int state, int symbol) except -1
    cdef int enter(self, int state, int arc) except -1
    cpdef int advance(self, int state, int symbol) except -1
    cpdef int cost(self, bytes word) except -1
