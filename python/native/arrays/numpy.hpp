// NumPy's arrays, through its own interface.
#pragma once

#include <nanobind/nanobind.h>

#define NPY_NO_DEPRECATED_API NPY_2_0_API_VERSION
#define NPY_TARGET_VERSION NPY_2_0_API_VERSION
#define PY_ARRAY_UNIQUE_SYMBOL gridrand_numpy
#if !defined(HOLDS_NUMPYS_TABLE)
#define NO_IMPORT_ARRAY
#endif
#include <numpy/arrayobject.h>

#include <gridrand/core/types.hpp>

namespace gridrand::python {

namespace nb = nanobind;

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

inline void* at_address(std::uintptr_t address) {
  return reinterpret_cast<void*>(address);  // NOLINT(performance-no-int-to-ptr)
}

/// Takes a new reference, or throws Python's error if there is none.
inline nb::object owned(PyObject* made) {
  if (made == nullptr) throw nb::python_error{};
  return nb::steal(made);
}

/// Python finds an attribute far sooner by a name that it has interned.
inline nb::handle interned(const char* name) {
  return PyUnicode_InternFromString(name);
}

/// The array itself if it is in one run of that type, and else a copy that is.
inline nb::object in_one_run_of(nb::handle array, int type) {
  return owned(PyArray_FROM_OTF(array.ptr(), type, NPY_ARRAY_IN_ARRAY | NPY_ARRAY_FORCECAST));
}

void import_numpy();

}  // namespace gridrand::python
