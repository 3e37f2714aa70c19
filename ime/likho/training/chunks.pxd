cimport cython


@cython.final
cdef class ChunkLattice:
    cdef int _base, _shapes, _cells
    cdef int[::1] _across, _down, _tables, _best_shapes, _chunks, _origins
    cdef double[::1] _forward, _backward
    cdef readonly list sizes

    @cython.locals(at=int)
    cdef void _lay_out(self, bytes source, bytes target)
    cpdef void expect(
        self, bytes source, bytes target, double weight, double[::1] probabilities, double[::1] counts
    )
    cpdef tuple cut(self, bytes source, bytes target, double[::1] probabilities)
