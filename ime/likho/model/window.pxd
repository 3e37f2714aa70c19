cimport cython

from likho.model.units cimport Path

cdef int REACH, HISTORY


@cython.final
cdef class Window:
    cdef int _source_letters, _target_letters
    cdef readonly int slots, size
    cdef int[::1] rows

    cdef void move(self, Path path, int step)
