// The places where arrays can be filled.
#pragma once

#include <catalogue/catalogue.hpp>
#include <gridrand/fill/portable.hpp>
#include <map>
#include <utility>

struct CUctx_st;

namespace gridrand::python {

/// `gpu` is -1 for the host.
catalogue::any_place place_of(int gpu, std::uintptr_t stream, unsigned threads);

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
template <class Table, class View>
class mirrored {
 public:
  explicit mirrored(Table table) : table_{std::move(table)} {}
  mirrored(const mirrored&) = delete;
  mirrored& operator=(const mirrored&) = delete;

  View view_on(int gpu) {
    if (gpu < 0) return table_;
    const current_gpu scope{gpu};
    const u64 context = current_gpu::context();
    if (copies_.count(context) == 0) {
      detail::device_memory memory;
      const View view = detail::view_with_copy(table_, memory);
      copies_.try_emplace(context, view, std::move(memory));
    }
    return copies_.at(context).first;
  }

 private:
  Table table_;
  std::map<u64, std::pair<View, detail::device_memory>> copies_;
};

}  // namespace gridrand::python
