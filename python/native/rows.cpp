// The laws whose value is a row.
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <catalogue/rows.hpp>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <vector>

#include "arrays.hpp"
#include "cursor.hpp"
#include "module.hpp"

namespace gridrand::python {
namespace {

// A total, or an array with the bytes from one row's numbers to the next one's: 0 if they share.
using row_input = std::tuple<memory, u64>;

class row_law {
 public:
  row_law(std::string_view name, std::string_view type)
      : entry_{catalogue::find_rows(name, type)} {}

  [[nodiscard]] std::vector<std::tuple<std::string, std::string>> parameters() const {
    std::vector<std::tuple<std::string, std::string>> described;
    described.reserve(entry_.parameters.size());
    for (const auto& each : entry_.parameters) described.emplace_back(each.name, each.type);
    return described;
  }

  /// None, or the first complaint and its row.
  [[nodiscard]] nb::object fault(const nb::tuple& given, int columns, u64 rows) const {
    const detail::row_fault found = entry_.fault(arguments_from(given, columns, 0), rows);
    return found.message == nullptr ? nb::none()
                                    : nb::object{nb::make_tuple(found.message, found.row)};
  }

  /// The destination is packed, and counts entries.
  void fill(cursor& from, const nb::tuple& given, int columns, bool is_unchecked,
            const destination& to) const {
    const current_gpu scope{to.out.gpu()};
    to.refuse_capture();
    if (is_unchecked) late_fault_word();  // if that fails, nothing is written
    const auto length = static_cast<u64>(columns);
    std::vector<catalogue::row_arguments> placed;
    placed.reserve(to.rectangles.size());
    for (const auto& each : to.rectangles) {
      placed.push_back(arguments_from(given, columns, each.first / length));
    }
    from.take(to.total, entry_.words, [&](const catalogue::any_generator& start) {
      for (std::size_t i = 0; i < placed.size(); ++i) {
        const auto [offset, first] = to.rectangles[i];
        const slice cut = to.slice_from(first);
        const axis rows{cut.columns.first / length, cut.columns.count / length,
                        cut.columns.total / length};
        catalogue::any_generator rng = start;
        void* const out = static_cast<u8*>(to.out.data()) + offset * entry_.bytes;
        entry_.fill(to.place, rng, placed[i], out, {cut.rows, rows});
        if (is_unchecked) {
          look_for_marked_rows(std::get<on_cuda>(to.place), out, cut.rows.count * rows.count,
                               length, entry_.bytes, entry_.type[0] == 'f');
        }
      }
    });
  }

  /// The usual call, with no planning: a new array of 64-bit entries, from parameters on the host
  /// that all rows share. It gives None, having done nothing, if anything is unusual or wrong.
  nb::object quick(cursor& from, unsigned threads, const nb::tuple& given, int columns,
                   nb::handle size) const {
    catalogue::row_arguments read{{}, columns};
    std::array<nb::object, 2> held;
    for (int i = 0; i < static_cast<int>(given.size()); ++i) {
      const catalogue::row_parameter& wanted = entry_.parameters[i];
      if (wanted.kind == catalogue::row_kind::total) {
        if (!nb::try_cast(given[i], read.items[i].total, false)) return nb::none();
        continue;
      }
      held.at(i) = own_vector(given[i], wanted.type == "u64");
      if (!held.at(i)) return nb::none();
      read.items[i].values = data_of(held.at(i));
      if (wanted.kind == catalogue::row_kind::vector) {
        read.columns = static_cast<int>(count_of(held.at(i)));
      }
    }
    shape whole;
    if (entry_.fault(read, 1).message != nullptr || !whole.read(size) ||
        whole.rank == NPY_MAXDIMS) {
      return nb::none();
    }
    whole.lengths[whole.rank++] = read.columns;
    nb::object made = new_array(whole, entry_.type == "f64" ? NPY_DOUBLE : NPY_INT64);
    const u64 rows = count_of(made) / read.columns;
    void* const out = data_of(made);
    from.take_on_host(count_of(made), entry_.words, [&](catalogue::any_generator& rng) {
      entry_.fill(on_cpu{threads}, rng, read, out, {{0, 1, 1}, {0, rows, rows}});
    });
    return made;
  }

 private:
  /// A copy, since another thread could change the array while the GIL is released. Or null.
  static nb::object own_vector(nb::handle given, bool is_whole) {
    if (!PyArray_CheckExact(given.ptr()) && !PyList_CheckExact(given.ptr())) return {};
    const nb::object found = nb::steal(PyArray_FROM_O(given.ptr()));
    const int flags = NPY_ARRAY_IN_ARRAY | (found.is(given) ? NPY_ARRAY_ENSURECOPY : 0);
    nb::object made = !found ? nb::object{}
                             : nb::steal(PyArray_FROMANY(
                                   found.ptr(), is_whole ? NPY_INT64 : NPY_DOUBLE, 1, 1, flags));
    PyErr_Clear();
    return made && count_of(made) - 1 < INT32_MAX ? made : nb::object{};
  }

  static catalogue::row_arguments arguments_from(const nb::tuple& given, int columns, u64 row) {
    catalogue::row_arguments made{{}, columns};
    for (int i = 0; i < static_cast<int>(given.size()); ++i) {
      if (nb::isinstance<nb::tuple>(given[i])) {
        const auto [values, step] = nb::cast<row_input>(given[i]);
        made.items[i] = {static_cast<const u8*>(values.data()) + row * step, step != 0};
      } else {
        made.items[i].total = nb::cast<u64>(given[i]);
      }
    }
    return made;
  }

  const catalogue::row_entry& entry_;
};

// The factors of packed square matrices of doubles, each along the last axis of the result.
nb::object factors_of(nb::handle matrices, std::string_view type, double tolerance,
                      bool is_of_floats) {
  shape whole;
  whole.broadcast_with(as_array(matrices));
  const auto columns = static_cast<int>(std::min<npy_intp>(whole.lengths[--whole.rank], INT32_MAX));
  const u64 square = static_cast<u64>(columns) * columns;
  whole.lengths[whole.rank - 1] = static_cast<npy_intp>(factor_blocks(columns) * 4);
  nb::object made = new_array(whole, type == "f32" ? NPY_FLOAT : NPY_DOUBLE);
  const u64 count = count_of(matrices);
  u8* next = data_of<u8>(made);
  const double* const first = data_of<double>(matrices);
  std::optional<released_gil> released;
  if (count > cursor::few_words) released.emplace();
  for (u64 done = 0; done < count; done += square) {
    const std::vector<u8> bytes =
        catalogue::factor_in(type, first + done, columns, tolerance, is_of_floats);
    next = std::copy(bytes.begin(), bytes.end(), next);
  }
  released.reset();
  return made;
}

// Whether every entry is from 0 to 1, and every row's sum is surely within `tolerance` of 1.
bool are_probabilities(nb::handle odds, double tolerance) {
  const i64 length = PyArray_DIM(as_array(odds), PyArray_NDIM(as_array(odds)) - 1);
  const double* row = data_of<double>(odds);
  for (const double* const end = row + count_of(odds); row != end; row += length) {
    double sums[4] = {};  // apart, so that no addition waits for the last
    bool are_inside = true;
    for (i64 i = 0; i < length; i += 4) {
      for (int j = 0; j < 4; ++j) {
        const double entry = i < length - j ? row[i + j] : 0;
        sums[j] += entry;
        are_inside &= entry >= 0 && entry <= 1;
      }
    }
    const double error = std::abs(sums[0] + sums[1] + sums[2] + sums[3] - 1);
    if (!are_inside || error + 0x1p-52 * static_cast<double>(length + 4) > tolerance) return false;
  }
  return true;
}

}  // namespace

void bind_rows(nb::module_& module) {
  nb::class_<row_law>(module, "RowLaw")
      .def(nb::init<std::string_view, std::string_view>())
      .def_prop_ro("parameters", &row_law::parameters)
      .def("fault", &row_law::fault)
      .def("fill", &row_law::fill)
      .def("quick", &row_law::quick, nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg().none());
  module.def("row_types_of", [](std::string_view name) {
    std::vector<std::string> types;
    for (const catalogue::row_entry& each : catalogue::row_entries()) {
      if (each.name == name) types.push_back(each.type);
    }
    return types;
  });
  module.def("factors_of", factors_of);
  module.def("are_probabilities", are_probabilities);
}

}  // namespace gridrand::python
