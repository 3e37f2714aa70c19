cimport cython

cdef int UNBOUNDED


@cython.final
cdef class Beam:
    cdef int _first_slot, _capacity, _width
    cdef long long[::1] _entries
    cdef int size, limit

    cdef void clear(self) noexcept
    cdef void close(self) noexcept
    cdef void rival(self, int score) noexcept
    cdef int admit(self, long long score, long long key) except -2
    cdef void trim(self)
    cdef int slot(self, int rank) except -1
    cdef int score(self, int rank) except? -1
