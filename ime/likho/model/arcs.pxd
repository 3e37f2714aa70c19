cimport cython

from likho.model.ngram cimport NGram
from likho.model.units cimport Units

cdef int MAX_FLOOR


@cython.final
cdef class Arcs:
    cdef NGram _joint
    cdef Units _units
    cdef const unsigned char[::1] _follow, _initials
    cdef unsigned char[::1] _floors
    cdef int[::1] _seen, _sought
    cdef Py_ssize_t _row, _floor_row, _high, _arc, _end
    cdef unsigned long long _letters
    cdef int _visit, _first, _base
    cdef int state, cost, outlook

    @cython.locals(unit=int, following=int, at=Py_ssize_t, rest=int)
    cdef void _find_floors(self)
    cdef void start(
        self, int state, int cost, int first, int last, int following, unsigned long long letters
    )
    cdef void _open(self, int state)
    @cython.locals(arc=Py_ssize_t, unit=Py_ssize_t, outlook=int, ceiling=int, floor_row=Py_ssize_t)
    cdef int take(self, int known_ceiling, int free_ceiling) except -2
