cimport cython

from likho.suggest.features cimport Features


@cython.final
cdef class Ranker:
    cdef object _vocabulary
    cdef Features _features
    cdef const double[::1] _inputs, _outputs
    cdef double[::1] _hidden
    cdef Py_ssize_t _width
    cdef readonly double context_weight

    @cython.locals(cost=double, lowest=double, total=double, shift=double)
    cpdef list rank(self, bytes source, str previous, bint mends_slips)
    cdef double _cost(self, int reading) except? -1
