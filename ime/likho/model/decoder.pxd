cimport cython

from likho.model.beam cimport Beam
from likho.model.lattice cimport Lattice


@cython.final
cdef class Decoder:
    cdef Lattice lattice
    cdef list _known, _free
    cdef Beam _prefixes, nowhere
    cdef bytes source

    cdef Beam known(self, int column)
    cdef Beam free(self, int column)
    @cython.locals(column=int)
    cpdef void decode(self, bytes source)
    cdef void step(self, Beam parents, int letter, int following, Beam known, Beam free)
    cdef void open_ended(self, int column, Beam beam)
    cpdef list completions(self, int saved)
