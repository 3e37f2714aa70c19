cimport cython

from likho.model.beam cimport Beam
from likho.model.decoder cimport Decoder
from likho.model.lexicon cimport Lexicon
from likho.model.network cimport Network
from likho.model.recall cimport Recall
from likho.model.slips cimport SlipSearch
from likho.model.units cimport Path, Units

cdef int JOINT, DIRECT, CHANNEL, WORD, SPELLING, INFLECTED, COMPOUND, LENGTH, COMPARED, KNOWN
cdef int SPREAD, STEM, UNMATCHED, TYPED_THUS, LOAN_THUS, LETTERS, MENDED
cdef int UNALIGNED, OWN_COLUMNS, MAX_READINGS, MAX_MENDED
cdef double UNKNOWN_COST, MAX_PARTS_COST, UNALIGNED_COST, PLAUSIBLE_COST, CHANNEL_WEIGHT


@cython.final
cdef class Features:
    cdef Units _turned_units
    cdef Network _direct, _channel
    cdef Recall _typed, _loans
    cdef Lexicon _lexicon
    cdef SlipSearch _slips
    cdef Path _path, _turned
    cdef double _scale
    cdef readonly Decoder decoder
    cdef readonly int columns
    cdef double[::1] table
    cdef readonly list words
    cdef readonly str target_letters

    cpdef void describe(self, bytes source, bint mends_slips)
    cdef void _add_beam(self, Beam beam, int limit, bint mended)
    cdef void _add_remembered(self, Recall recall, int aligned)
    cdef int _add(self, bytes word) except -1
    cdef void _add_counts(self, Recall recall, bytes word, int at)
    cdef bint _is_plausible(self) except -1
    cdef double _lowest(self, int column, int readings) except? -1
    cdef void _compare(self, int exact)
    cpdef list rows(self)
    cpdef double source_cost(self) except? -1
