// Arrays that Python owns, and the places where they can be filled.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#include <catalogue/catalogue.hpp>
#include <map>
#include <utility>
#include <vector>

struct CUctx_st;

namespace gridrand::python {

namespace nb = nanobind;

/// What DLPack says of an array, which lives at least as long as this.
struct memory {
  nb::ndarray<nb::ro> array;

  [[nodiscard]] void* data() const { return const_cast<void*>(array.data()); }
  /// The number of its GPU, or -1 for the host.
  [[nodiscard]] int gpu() const;
};

/// `gpu` is -1 for the host.
catalogue::any_place place_of(int gpu, std::uintptr_t stream, unsigned threads);

/// Where values go: rectangles of one shape, cut from one logical array.
struct destination {
  memory out;
  catalogue::any_place place;
  u64 total;  // values in the logical array
  u64 rows;
  u64 columns;
  u64 leap;   // from one row to the next in the logical array, whose width it can be taken for
  u64 pitch;  // the same in `out`
  std::vector<std::pair<u64, u64>> rectangles;  // where each starts in `out`, and in the array

  /// The rectangle that starts at value `first` of the logical array.
  [[nodiscard]] slice slice_from(u64 first) const {
    return {{first / leap, rows, first / leap + rows}, {first % leap, columns, leap}};
  }
  /// Throws if a CUDA graph is being captured.
  void refuse_capture() const;
};

/// Makes a GPU current for a while. It does nothing for -1.
class current_gpu {
 public:
  explicit current_gpu(int gpu);
  ~current_gpu();
  current_gpu(const current_gpu&) = delete;
  current_gpu& operator=(const current_gpu&) = delete;

  static int number();
  /// A reset of the GPU changes it, and takes the memory of the old one.
  static u64 context();

 private:
  int before_ = -1;
  CUctx_st* context_before_ = nullptr;
};

/// A table, with a copy in each CUDA context that has asked for one. The GIL guards it.
template <class Table, class DeviceTable, class View>
class mirrored {
 public:
  explicit mirrored(Table table) : table_{std::move(table)} {}
  mirrored(const mirrored&) = delete;
  mirrored& operator=(const mirrored&) = delete;

  View view_on(int gpu) {
    if (gpu < 0) return table_;
    const current_gpu scope{gpu};
    return copies_.try_emplace(current_gpu::context(), table_).first->second;
  }

 private:
  Table table_;
  std::map<u64, DeviceTable> copies_;
};

void bind_memory(nb::module_& module);

}  // namespace gridrand::python
