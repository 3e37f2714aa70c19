cimport cython

from likho.model.units cimport Path, Units
from likho.model.window cimport Window

cdef double NORMALISATION, NEGLIGIBLE


@cython.final
cdef class Descent:
    cdef Units _units
    cdef Window _window
    cdef Path _path
    cdef float[::1] _inputs, _outputs, _biases, _hidden, _blame, _scores
    cdef float[16] _lanes
    cdef Py_ssize_t _width

    @cython.locals(change=double)
    cpdef void learn(
        self, const int[::1] units, const int[::1] starts, const int[::1] order, double rate,
        double last_rate,
    )
    @cython.locals(value=cython.float)
    cdef void _activate(self)
    @cython.locals(block=Py_ssize_t)
    cdef float _score(self, int unit) noexcept
    @cython.locals(share=double, excess=double, score=double, change=cython.float, value=cython.float)
    cdef void _correct(self, int letter, int right, double rate)
