cimport cython


@cython.final
cdef class Trie:
    cdef const unsigned char[::1] labels, values
    cdef int[::1] first
    cdef int size

    cdef void _number_children(self, const unsigned char[::1] counts)
    cdef int child(self, int node, int symbol) except -1
    @cython.locals(letters=cython.ulonglong, one=cython.ulonglong, child=Py_ssize_t)
    cdef unsigned long long child_letters(self, int node) except? 1
    cpdef int find(self, bytes key, int node=*) except -1
    cpdef int value(self, bytes key) except -1
    cpdef bytes key(self, int node)
