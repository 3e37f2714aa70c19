cimport cython

cdef double HOPELESS_COST


@cython.locals(
    readings=list, words=list, odds=list, shares=list, onward=list, links=list, forward=list,
    rivals=list, before=list, contenders=Py_ssize_t, place=Py_ssize_t,
)
cpdef list rank_in_sentence(list lists, str previous, vocabulary, double weight)

@cython.locals(total=double)
cdef list _normalised(list odds)
