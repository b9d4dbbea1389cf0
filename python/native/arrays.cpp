// Where the files are joined, this one must come first.
#define HOLDS_NUMPYS_TABLE
#include "arrays.hpp"

#include <algorithm>

namespace gridrand::python {

bool shape::read(nb::handle size) {
  rank = 0;
  if (size.is_none()) return true;
  if (PyLong_CheckExact(size.ptr())) {
    lengths[rank++] = PyLong_AsSsize_t(size.ptr());
  } else {
    rank = PyArray_IntpFromSequence(size.ptr(), lengths, NPY_MAXDIMS);
  }
  if (rank >= 0 && rank <= NPY_MAXDIMS &&
      std::all_of(lengths, lengths + rank, [](npy_intp length) { return length >= 0; })) {
    return true;
  }
  PyErr_Clear();
  return false;
}

bool shape::broadcast_with(PyArrayObject* array) {
  const int own_rank = PyArray_NDIM(array);
  if (own_rank > rank) {
    std::copy_backward(lengths, lengths + rank, lengths + own_rank);
    std::fill_n(lengths, own_rank - rank, 1);
    rank = own_rank;
  }
  for (int i = 0; i < own_rank; ++i) {
    npy_intp& length = lengths[rank - own_rank + i];
    const npy_intp own = PyArray_DIM(array, i);
    if (length == 1) length = own;
    if (own != 1 && own != length) return false;
  }
  return true;
}

void import_numpy() {
  if (PyArray_ImportNumPyAPI() < 0) throw nb::python_error{};
}

}  // namespace gridrand::python
