// Permutations, and shuffles in place.
#include <climits>
#include <vector>

#include "arrays.hpp"
#include "cursor.hpp"
#include "module.hpp"

namespace gridrand::python {
namespace {

constexpr u64 few_entries = 1024;  // that are made with the GIL held

permutation next_order(catalogue::any_generator& any, u64 size) {
  return std::visit([&](auto& rng) { return permutation{rng, size}; }, any);
}

// The destination must be one run of integers that can hold size - 1.
void fill_order(cursor& from, u64 size, u64 first, const destination& to) {
  const current_gpu scope{to.out.gpu()};
  to.refuse_capture();  // the library would not refuse a permutation alone
  from.take(1, permutation::words, [&](catalogue::any_generator& rng) {
    const detail::permute_job job{next_order(rng, size), first,
                                  to.out.array.size(),   nullptr,
                                  to.out.data(),         static_cast<int>(to.out.array.itemsize())};
    std::visit([&](auto place) { detail::permute(place, job); }, to.place);
  });
}

// Entries first, first + step and so on, into a NumPy array of uint64.
void fill_spaced_order(cursor& from, u64 size, u64 first, u64 step, nb::handle out) {
  auto* const entries = data_of<u64>(out);
  const u64 count = count_of(out);
  from.take(1, permutation::words, [&](catalogue::any_generator& rng) {
    const permutation order = next_order(rng, size);
    for (u64 i = 0; i < count; ++i) entries[i] = order[first + i * step];
  });
}

void write_order(const permutation& order, unsigned threads, u64* out, u64 count) {
  if (count == 1 || order.size() <= permutation::largest_exact) {
    for (u64 i = 0; i < count; ++i) out[i] = order[i];
  } else {
    fill_permutation(on_cpu{threads}, order, out, count);
  }
}

// The first `kept` entries of each of `rows` orders, as indices into rows of `size` items.
nb::object orders(cursor& from, unsigned threads, u64 size, npy_intp kept, npy_intp rows) {
  nb::object made = new_array({1, {kept * rows}}, NPY_INT64);
  auto* const out = data_of<u64>(made);
  const auto write = [&](catalogue::any_generator& rng) {
    for (npy_intp row = 0; row < rows; ++row) {
      u64* const entries = out + row * kept;
      write_order(next_order(rng, size), threads, entries, kept);
      for (npy_intp i = 0; row > 0 && i < kept; ++i) entries[i] += row * size;
    }
  };
  count_of(made) <= few_entries ? from.take_on_host(rows, permutation::words, write)
                                : from.take(rows, permutation::words, write);
  return made;
}

// Shuffles a list, or the rows of a NumPy array in one run. Returns false, having done nothing, for
// anything else. It keeps the GIL for Python's objects, which another thread could free.
bool shuffle_in_place(cursor& from, unsigned threads, nb::handle items) {
  void* first = nullptr;
  u64 count = 0;
  u64 bytes = sizeof(PyObject*);
  const bool is_list = PyList_CheckExact(items.ptr());
  if (is_list) {
    first = PySequence_Fast_ITEMS(items.ptr());
    count = PyList_GET_SIZE(items.ptr());
  } else if (PyArray_CheckExact(items.ptr())) {
    PyArrayObject* const array = as_array(items);
    if (!PyArray_ISCARRAY(array) || PyArray_NDIM(array) == 0 || PyArray_NBYTES(array) == 0 ||
        PyDataType_REFCHK(PyArray_DESCR(array))) {
      return false;
    }
    first = PyArray_DATA(array);
    count = PyArray_DIM(array, 0);
    bytes = PyArray_NBYTES(array) / count;
  }
  if (count == 0 || bytes > INT_MAX) return false;
  const auto write = [&](catalogue::any_generator& rng) {
    const std::vector<u8> before(static_cast<u8*>(first), static_cast<u8*>(first) + count * bytes);
    detail::permute(on_cpu{threads}, {next_order(rng, count), 0, count, before.data(), first,
                                      static_cast<int>(bytes)});
  };
  is_list || count <= few_entries ? from.take_on_host(1, permutation::words, write)
                                  : from.take(1, permutation::words, write);
  return true;
}

}  // namespace

void bind_orders(nb::module_& module) {
  module.def("fill_order", fill_order);
  module.def("fill_spaced_order", fill_spaced_order);
  module.def("orders", orders);
  module.def("shuffle", shuffle_in_place, nb::arg(), nb::arg(), nb::arg().none());
}

}  // namespace gridrand::python
