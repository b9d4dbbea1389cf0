// Where the files are joined, this one must come first.
#define HOLDS_NUMPYS_TABLE
#include "shape.hpp"

#include <functional>
#include <numeric>
#include <stdexcept>

namespace gridrand::python {

bool shape::read(nb::handle size) {
  if (PyLong_CheckExact(size.ptr())) {
    rank = 1;
    lengths[0] = PyLong_AsSsize_t(size.ptr());
  } else {
    rank = PyArray_IntpFromSequence(size.ptr(), lengths, NPY_MAXDIMS);
  }
  if (rank >= 0 && rank <= NPY_MAXDIMS &&
      std::all_of(lengths, lengths + rank, [](npy_intp length) { return length >= 0; })) {
    return true;
  }
  PyErr_Clear();
  rank = 0;
  return false;
}

shape shape::of(nb::handle array) {
  static const nb::handle name = interned("shape");
  shape found;
  if (!found.read(nb::getattr(array, name)))
    throw std::invalid_argument{"an array has too many dimensions"};
  return found;
}

u64 shape::count() const {
  return std::accumulate(lengths, lengths + rank, u64{1}, std::multiplies<u64>{});
}

void shape::append(npy_intp length) {
  if (rank == NPY_MAXDIMS) throw std::invalid_argument{"size has too many dimensions"};
  lengths[rank++] = length;
}

bool shape::broadcast_with(const shape& other) {
  if (other.rank > rank) {
    std::copy_backward(lengths, lengths + rank, lengths + other.rank);
    std::fill_n(lengths, other.rank - rank, 1);
    rank = other.rank;
  }
  for (int i = 0; i < other.rank; ++i) {
    npy_intp& length = lengths[rank - other.rank + i];
    if (length == 1) length = other.lengths[i];
    if (other.lengths[i] != 1 && other.lengths[i] != length) return false;
  }
  return true;
}

nb::object shape::as_tuple() const {
  return owned(PyArray_IntTupleFromIntp(rank, lengths));
}

std::string shape::text() const {
  return nb::repr(as_tuple()).c_str();
}

std::string shape::index_of(u64 element, const shape& whole) const {
  std::string index;
  for (int i = 1; i <= rank; ++i) {
    const auto length = static_cast<u64>(whole.lengths[whole.rank - i]);
    index.insert(0, (i < rank ? ", " : "") + std::to_string(element % length % lengths[rank - i]));
    element /= length;
  }
  return '[' + index + ']';
}

void import_numpy() {
  if (PyArray_ImportNumPyAPI() < 0) throw nb::python_error{};
}

}  // namespace gridrand::python
