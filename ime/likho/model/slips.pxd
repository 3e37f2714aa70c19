cimport cython

from likho.model.beam cimport Beam
from likho.model.decoder cimport Decoder

cdef int SLACK, SKIP_COST


@cython.final
cdef class SlipSearch:
    cdef Decoder _decoder
    cdef list _neighbours, _mended, _starts, _swaps

    @cython.locals(mended=Beam, start=Beam, typed=bytes)
    cdef Beam search(self)
    @cython.locals(keys=bytes, swapped=Beam)
    cdef void _slip(self, Beam start, bytes typed, int at, int length)
