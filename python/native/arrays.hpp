// NumPy's arrays through its own interface, which is quicker than DLPack for a small one.
#pragma once

#include <nanobind/nanobind.h>

#define NPY_NO_DEPRECATED_API NPY_2_0_API_VERSION
#define NPY_TARGET_VERSION NPY_2_0_API_VERSION
#define PY_ARRAY_UNIQUE_SYMBOL gridrand_numpy
#if !defined(HOLDS_NUMPYS_TABLE)
#define NO_IMPORT_ARRAY
#endif
#include <numpy/arrayobject.h>

#include <algorithm>
#include <gridrand/core/types.hpp>

namespace gridrand::python {

namespace nb = nanobind;

struct shape {
  int rank = 0;
  npy_intp lengths[NPY_MAXDIMS];

  /// From a method's `size`, in which None has no dimensions. Returns false if it is no size.
  bool read(nb::handle size);
  /// Grows to take in `array`, by NumPy's rules. Returns false if the two do not broadcast.
  bool broadcast_with(PyArrayObject* array);
  bool is_that_of(PyArrayObject* array) const {
    return rank == PyArray_NDIM(array) && std::equal(lengths, lengths + rank, PyArray_DIMS(array));
  }
};

inline PyArrayObject* as_array(nb::handle array) {
  return reinterpret_cast<PyArrayObject*>(array.ptr());
}

/// These two are for an array in one run.
template <class T = void>
T* data_of(nb::handle array) {
  return static_cast<T*>(PyArray_DATA(as_array(array)));
}
inline u64 count_of(nb::handle array) {
  return PyArray_SIZE(as_array(array));
}

/// Of data or of a function, as Python holds it.
template <class T>
std::uintptr_t address_of(T* pointer) {
  return reinterpret_cast<std::uintptr_t>(pointer);
}

/// Takes a new reference, or throws Python's error if there is none.
inline nb::object owned(PyObject* made) {
  if (made == nullptr) throw nb::python_error{};
  return nb::steal(made);
}

/// `type` is one of NumPy's numbers for a type, such as NPY_DOUBLE.
inline nb::object new_array(const shape& wanted, int type) {
  return owned(PyArray_SimpleNew(wanted.rank, wanted.lengths, type));
}

/// The array itself if it is in one run of that type, and else a copy that is.
inline nb::object packed(nb::handle array, int type) {
  return owned(PyArray_FROM_OTF(array.ptr(), type, NPY_ARRAY_IN_ARRAY | NPY_ARRAY_FORCECAST));
}

void import_numpy();

}  // namespace gridrand::python
