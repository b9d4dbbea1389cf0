// Permutations, and shuffles in place.
#include <climits>
#include <vector>

#include "cursor.hpp"
#include "module.hpp"

namespace gridrand::python {
namespace {

constexpr u64 few_entries = 1024;  // that are made with the GIL held

permutation next_order(catalogue::any_generator& any, u64 size) {
  return std::visit([&](auto& rng) { return permutation{rng, size}; }, any);
}

// Fills `out`, or a new array, with entries first, first + step and so on of the next order. `type`
// must be of integers that can hold size - 1.
nb::object fill_order(cursor& from, unsigned threads, u64 size, u64 first, u64 step,
                      nb::handle lengths, std::string_view type, nb::handle out) {
  output made{out, type_named(type)};
  made.measure(lengths, nb::none(), {});
  made.place().refuse_capture();  // the library would not, for a permutation alone
  if (step != 1) {
    const nb::object spaced = new_array(made.lengths(), NPY_UINT64);
    auto* const entries = data_of<u64>(spaced);
    const u64 count = count_of(spaced);
    from.take(1, permutation::words, [&](catalogue::any_generator& rng) {
      const permutation order = next_order(rng, size);
      for (u64 i = 0; i < count; ++i) entries[i] = order[first + i * step];
    });
    return made.assign(spaced);
  }
  const current_gpu scope{made.place().gpu};
  const destination to = made.open(type_named(type), threads, true, false);
  from.take(1, permutation::words, [&](catalogue::any_generator& rng) {
    const detail::permute_job job{
        next_order(rng, size), first, to.columns, nullptr, to.data, to.bytes};
    std::visit([&](auto place) { detail::permute(place, job); }, to.place);
  });
  return made.close();
}

void write_order(const permutation& order, unsigned threads, u64* out, u64 count) {
  if (count == 1 || order.size() <= permutation::largest_exact) {
    for (u64 i = 0; i < count; ++i) out[i] = order[i];
  } else {
    fill_permutation(on_cpu{threads}, order, out, count);
  }
}

// The first `kept` entries of the next order.
nb::object first_entries(cursor& from, unsigned threads, u64 size, npy_intp kept) {
  nb::object made = new_array({&kept, 1}, NPY_INT64);
  auto* const out = data_of<u64>(made);
  const auto write = [&](catalogue::any_generator& rng) {
    write_order(next_order(rng, size), threads, out, kept);
  };
  count_of(made) <= few_entries ? from.take_on_host(1, permutation::words, write)
                                : from.take(1, permutation::words, write);
  return made;
}

// `before` has the items of `out`, which are `bytes` long.
void shuffle_into(catalogue::any_generator& rng, unsigned threads, const void* before, void* out,
                  u64 count, u64 bytes) {
  detail::permute(on_cpu{threads},
                  {next_order(rng, count), 0, count, before, out, static_cast<int>(bytes)});
}

// It keeps the GIL, or another thread could free the items.
void shuffle_list(cursor& from, unsigned threads, PyObject* list) {
  from.take_on_host(1, permutation::words, [&](catalogue::any_generator& rng) {
    const Py_ssize_t count = PyList_Size(list);
    std::vector<PyObject*> items(2 * count);
    for (Py_ssize_t i = 0; i < count; ++i) items[i] = PyList_GetItem(list, i);
    shuffle_into(rng, threads, items.data(), items.data() + count, count, sizeof(PyObject*));
    for (Py_ssize_t i = 0; i < count; ++i) {
      __builtin_prefetch(items[std::min(i + 48, count)], 1);
      Py_INCREF(items[i]);  // since the list lets go of it here, and holds it in another place
      PyList_SetItem(list, i, items[count + i]);
    }
  });
}

// Gives each of `lines` successive lines of a packed array an order of its own. A line has `count`
// items. For one line of objects it keeps the GIL, since other threads may see that array.
void shuffle_lines(cursor& from, unsigned threads, nb::handle items, u64 lines, u64 count) {
  PyArrayObject* const array = as_array(items);
  const u64 whole = PyArray_NBYTES(array);
  u8* const first = data_of<u8>(items);
  const auto write = [&](catalogue::any_generator& rng) {
    std::vector<u8> before;
    for (u8* line = first; line != first + whole; line += before.size()) {
      before.assign(line, line + whole / lines);
      shuffle_into(rng, threads, before.data(), line, count, before.size() / count);
    }
  };
  lines* count <= few_entries || PyDataType_REFCHK(PyArray_DESCR(array))
      ? from.take_on_host(lines, permutation::words, write)
      : from.take(lines, permutation::words, write);
}

// Shuffles a list, or the rows of a NumPy array in one run. Returns false, having done nothing, for
// anything else.
bool shuffle_in_place(cursor& from, unsigned threads, nb::handle items) {
  if (PyList_CheckExact(items.ptr()) && PyList_Size(items.ptr()) > 0) {
    shuffle_list(from, threads, items.ptr());
    return true;
  }
  PyArrayObject* const array = as_array(items);
  if (!PyArray_CheckExact(items.ptr()) || !PyArray_ISCARRAY(array) || PyArray_NDIM(array) == 0 ||
      PyArray_NBYTES(array) == 0 || PyArray_NBYTES(array) / PyArray_DIM(array, 0) > INT_MAX ||
      (PyDataType_REFCHK(PyArray_DESCR(array)) && PyArray_TYPE(array) != NPY_OBJECT)) {
    return false;
  }
  shuffle_lines(from, threads, items, 1, PyArray_DIM(array, 0));
  return true;
}

}  // namespace

void bind_orders(nb::module_& module) {
  module.def("fill_order", fill_order, nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(),
             nb::arg(), nb::arg(), nb::arg().none());
  module.def("first_entries", first_entries);
  module.def("shuffle_lines", shuffle_lines);
  module.def("shuffle", shuffle_in_place, nb::arg(), nb::arg(), nb::arg().none());
}

}  // namespace gridrand::python
