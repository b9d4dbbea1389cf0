// Arrays that Python owns, and the places where they can be filled.
#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#include <catalogue/catalogue.hpp>
#include <map>
#include <utility>
#include <vector>

namespace gridrand::python {

namespace nb = nanobind;

/// What DLPack says of an array, which lives at least as long as this.
struct memory {
  nb::ndarray<nb::ro> array;

  [[nodiscard]] void* data() const { return const_cast<void*>(array.data()); }
  /// The number of its GPU, or -1 for the host.
  [[nodiscard]] int gpu() const;
};

/// A NumPy array through the buffer protocol, which is quicker than DLPack for a small one.
class buffer {
 public:
  explicit buffer(nb::handle array) {
    if (PyObject_GetBuffer(array.ptr(), &view_, PyBUF_WRITABLE) != 0) PyErr_Clear();
  }
  ~buffer() { PyBuffer_Release(&view_); }
  buffer(const buffer&) = delete;
  buffer& operator=(const buffer&) = delete;

  /// Whether it is writable, aligned and in one run. If not, the rest means nothing.
  [[nodiscard]] bool is_plain() const {
    return view_.obj != nullptr && reinterpret_cast<std::uintptr_t>(data()) % view_.itemsize == 0;
  }
  [[nodiscard]] void* data() const { return view_.buf; }
  [[nodiscard]] std::size_t count() const { return view_.len / view_.itemsize; }

 private:
  Py_buffer view_{};
};

/// Where values go: rectangles of one shape, cut from one logical array of rows and columns.
struct destination {
  memory out;
  catalogue::any_place place;
  slice shape;  // but for rows.first
  std::size_t pitch;
  std::vector<std::pair<u64, u64>> rectangles;  // the offset of each in `out`, and its first row
};

/// Makes a GPU current for a while. It does nothing for -1.
class current_gpu {
 public:
  explicit current_gpu(int gpu);
  ~current_gpu();
  current_gpu(const current_gpu&) = delete;
  current_gpu& operator=(const current_gpu&) = delete;

 private:
  int before_ = -1;
};

/// A table, with a copy on each GPU that has asked for one. The GIL guards it.
template <class Table, class DeviceTable, class View>
class mirrored {
 public:
  explicit mirrored(Table table) : table_{std::move(table)} {}
  mirrored(const mirrored&) = delete;
  mirrored& operator=(const mirrored&) = delete;

  View view_on(int gpu) {
    if (gpu < 0) return table_;
    const current_gpu scope{gpu};
    return copies_.try_emplace(gpu, table_).first->second;
  }

 private:
  Table table_;
  std::map<int, DeviceTable> copies_;
};

void bind_memory(nb::module_& module);

}  // namespace gridrand::python
