cimport cython

from likho.model.units cimport Path
from likho.model.window cimport Window

cdef double MAX_UNIT_COST


@cython.final
cdef class Network:
    cdef Window _window
    cdef const double[::1] _biases
    cdef double _scale
    cdef short[::1] _inputs, _outputs, _hidden
    cdef Py_ssize_t _units, _width

    cdef double cost(self, Path path) except? -1
    @cython.locals(total=int, active=short)
    cdef int _activation(self, int unit) except? -1


@cython.locals(wide=short[::1])
cdef object _widened(const signed char[::1] weights)
