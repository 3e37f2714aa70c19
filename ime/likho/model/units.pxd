cimport cython

cdef int UNKNOWN_UNIT


@cython.final
cdef class Path:
    cdef unsigned char[::1] source, target
    cdef int[::1] starts, units
    cdef int steps, length

    cdef void turn(self, Path other)
    cdef bytes word(self)


@cython.final
cdef class Units:
    cdef const int[::1] first, starts
    cdef const unsigned char[::1] sources, targets
    cdef readonly int size, letters

    cpdef int initial(self, int unit) except -1
    cdef void spell(self, Path path)
    cdef void identify(self, Path path)
    cdef int _unit_at(self, Path path, int step) except -2
