// Shapes, and the one way in which they broadcast.
#pragma once

#include <algorithm>
#include <string>

#include "numpy.hpp"

namespace gridrand::python {

struct shape {
  int rank = 0;
  npy_intp lengths[NPY_MAXDIMS];

  // Only the lengths in use are ever written, since a short call makes several shapes.
  shape() {}  // NOLINT(modernize-use-equals-default,cppcoreguidelines-pro-type-member-init)
  shape(const npy_intp* first, int count) : rank{count} { std::copy_n(first, count, lengths); }
  shape(const shape& other) : shape{other.lengths, other.rank} {}
  shape& operator=(const shape& other) {
    if (this != &other) std::copy_n(other.lengths, rank = other.rank, lengths);
    return *this;
  }

  /// From an integer or a sequence of them. Returns false if no array could have that size.
  bool read(nb::handle size);
  static shape of(nb::handle array);

  [[nodiscard]] u64 count() const;
  [[nodiscard]] npy_intp last() const { return lengths[rank - 1]; }
  /// Without so many axes at its end.
  [[nodiscard]] shape outer(int axes) const { return {lengths, std::max(rank - axes, 0)}; }
  void append(npy_intp length);
  bool operator==(const shape& other) const {
    return std::equal(lengths, lengths + rank, other.lengths, other.lengths + other.rank);
  }

  /// Grows to take in `other`, by NumPy's rules. Returns false if the two do not broadcast.
  bool broadcast_with(const shape& other);

  [[nodiscard]] nb::object as_tuple() const;
  /// As Python prints a tuple.
  [[nodiscard]] std::string text() const;
  /// As "[2, 0]": which of its entries broadcasts to that element of `whole`.
  [[nodiscard]] std::string index_of(u64 element, const shape& whole) const;
};

/// `type` is one of NumPy's numbers for a type, such as NPY_DOUBLE.
inline nb::object new_array(const shape& wanted, int type) {
  return owned(PyArray_SimpleNew(wanted.rank, wanted.lengths, type));
}

}  // namespace gridrand::python
