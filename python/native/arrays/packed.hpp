// The descriptor of an array that can be read or filled as it stands: NumPy's, or a tensor. For any
// other array, the package makes the descriptor, which takes a few microseconds more.
#pragma once

#include <nanobind/stl/string_view.h>

#include <string_view>

#include "shape.hpp"

namespace gridrand::python {

struct value_type {
  std::string_view name;  // NumPy's
  std::string_view code;  // the catalogue's
  int number;             // NumPy's, which has none for bfloat16
  int bytes;

  [[nodiscard]] bool is_real() const { return name.find("float") != std::string_view::npos; }
};

inline constexpr value_type value_types[] = {
    {"float64", "f64", NPY_DOUBLE, 8}, {"int64", "i64", NPY_INT64, 8},
    {"float32", "f32", NPY_FLOAT, 4},  {"uint64", "u64", NPY_UINT64, 8},
    {"int32", "i32", NPY_INT32, 4},    {"uint32", "u32", NPY_UINT32, 4},
    {"uint8", "u8", NPY_UINT8, 1},     {"float16", "f16", NPY_HALF, 2},
    {"bfloat16", "bf16", -1, 2},       {"int16", "i16", NPY_INT16, 2},
    {"int8", "i8", NPY_INT8, 1},       {"uint16", "u16", NPY_UINT16, 2},
    {"bool", "bool", NPY_BOOL, 1}};
inline constexpr const value_type* float64 = &value_types[0];
inline constexpr const value_type* int64 = &value_types[1];
inline constexpr const value_type* float32 = &value_types[2];
inline constexpr const value_type* uint64 = &value_types[3];

/// These give null for a type that is not listed. The first takes a name or a code.
const value_type* type_named(std::string_view name);
const value_type* type_of(PyArray_Descr* described);

struct packed_array {
  const value_type* type = nullptr;
  shape lengths;
  void* data = nullptr;
  int gpu = -1;  // the host
  bool is_tensor = false;

  /// Returns false unless `array` is in one run, of a listed type, and needs no gradient.
  bool read(nb::handle array);

  /// PyTorch's current one, for a tensor on a GPU.
  [[nodiscard]] std::uintptr_t stream() const;
};

/// A tensor of int64, where that one is.
nb::object new_indices_beside(nb::handle tensor, const shape& lengths);

/// So that autograd notices if it has saved the old values.
void note_written(nb::handle tensor);

/// The number of PyTorch's backward pass, while that runs forward code again as a checkpoint makes
/// it do. Else -1.
i64 recomputing_pass();

/// Throws if JAX is making a program of the code that runs.
void refuse_staging();

/// One of the functions that gridrand._arrays has listed for the module.
nb::object described_by(const char* function);

}  // namespace gridrand::python
