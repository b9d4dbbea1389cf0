// A PyTorch tensor that can be read or filled as it stands. Asking it from here takes a few
// microseconds less than the package does, which is most of a short fill on a GPU.
#pragma once

#include <optional>

#include "arrays.hpp"
#include "memory.hpp"

namespace gridrand::python {

struct plain_tensor {
  nb::handle tensor;
  nb::object type_name;  // NumPy's
  void* data;
  u64 count;
  int gpu;
  std::uintptr_t stream;

  /// Nothing, unless `out` is a tensor in one run that holds values and may be written.
  static std::optional<plain_tensor> of(nb::handle out);

  [[nodiscard]] nb::object shape() const;

  /// A new tensor of int64, in the same place.
  [[nodiscard]] nb::object new_indices(nb::handle lengths) const;

  /// So that autograd notices if it has saved the old values.
  void note_written() const;
};

/// The number of PyTorch's backward pass, while that runs forward code again as a checkpoint makes
/// it do. Else -1.
i64 recomputing_pass();

}  // namespace gridrand::python
