// The distributions whose value is a row.
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <catalogue/rows.hpp>
#include <cmath>
#include <cstdint>
#include <vector>

#include "alias_estimate.hpp"
#include "arrays/operand.hpp"
#include "cursor.hpp"
#include "module.hpp"
#include "wording.hpp"

namespace gridrand::python {
namespace {

// The least and the greatest of a parameter's numbers other than 0, and the complaint about others.
using row_range = std::optional<std::tuple<double, double, std::string>>;

// The parameters of one call. A total broadcasts against the rows, as do the other axes of an array
// whose last belongs to one row.
class row_parameters {
 public:
  /// `columns` serves if no parameter has a number for each column.
  row_parameters(const catalogue::row_entry& entry, const std::vector<std::string>& names,
                 const row_range& range, const value_type* result, const nb::tuple& given,
                 u64 columns)
      : entry_{entry}, names_{names} {
    for (std::size_t i = 0; i < names.size(); ++i) {
      const catalogue::row_parameter& wanted = entry.parameters[i];
      const bool is_total = wanted.kind == catalogue::row_kind::total;
      const bool is_whole = wanted.type == "u64";
      operand& own = given_[i];
      own.read(names[i].c_str(), given[i], is_whole, result, is_total ? 0 : 1);
      if (!is_total && (own.lengths().rank == 0 || own.lengths().last() == 0)) {
        throw std::invalid_argument{
            names[i] + " must have at least one dimension, and some entries in the last"};
      }
      is_unchecked_ |= own.is_on_gpu();
      if (!own.is_on_gpu()) own.copy_to_host();  // since a fill trusts what has been checked
      if (is_whole) own.require_range(0, ~u64{0}, " must not be negative, nor above 2**64 - 1");
      if (range) {
        const auto& [least, most, complaint] = *range;
        own.require_range(least, most, complaint.c_str());
      }
      if (wanted.kind == catalogue::row_kind::vector) columns = own.lengths().last();
      if (!own.is_array()) read_.items[i].total = nb::cast<u64>(own.number());
    }
    if (columns - 1 >= INT32_MAX) {
      throw std::invalid_argument{"a row must have from 1 to 2**31 - 1 entries"};
    }
    read_.columns = static_cast<int>(columns);
  }

  [[nodiscard]] int columns() const { return read_.columns; }
  [[nodiscard]] bool is_unchecked() const { return is_unchecked_; }
  [[nodiscard]] shape rows() const { return common_shape(given_, names_.size()); }

  void check() {
    const shape own = rows();
    lay_out({}, own);
    const detail::row_fault found = entry_.fault(read_, own.count());
    if (found.message == nullptr) return;
    throw std::invalid_argument{reworded{found.message, entry_.parameters, names_}.text +
                                (own.rank > 0 ? "; see row " + own.index_of(found.row, own) : "")};
  }

  /// Returns whether an array then meets `to`.
  bool lay_out(const array_place& at, const shape& rows, const output* to = nullptr) {
    bool meets = false;
    for (std::size_t i = 0; i < names_.size(); ++i) {
      operand& own = given_[i];
      if (!own.is_array()) continue;
      own.require_fit(rows);
      const catalogue::row_parameter& wanted = entry_.parameters[i];
      const bool varies = own.outer().count() != 1;
      const bool is_total = wanted.kind == catalogue::row_kind::total;
      shape lengths = varies ? rows : own.outer();
      if (!is_total) lengths.append(own.lengths().last());
      const value_type* const type = type_named(wanted.type);
      read_.items[i] = {own.laid_out(at, type, lengths, is_total ? 1 : 0), varies};
      steps_[i] = varies ? (is_total ? 1 : lengths.last()) * type->bytes : 0;
      meets |= to != nullptr && to->meets(read_.items[i].values, lengths.count() * type->bytes);
    }
    return meets;
  }

  [[nodiscard]] catalogue::row_arguments from_row(u64 row) const {
    catalogue::row_arguments moved = read_;
    for (int i = 0; i < 2; ++i) {
      moved.items[i].values = static_cast<const u8*>(read_.items[i].values) + row * steps_[i];
    }
    return moved;
  }

 private:
  const catalogue::row_entry& entry_;
  const std::vector<std::string>& names_;
  operand given_[2];
  catalogue::row_arguments read_;
  u64 steps_[2] = {};  // in bytes, from one row's numbers to the next one's
  bool is_unchecked_ = false;
};

class row_distribution {
 public:
  /// `names` are what the method calls the library's parameters. A `range` holds for all of them,
  /// before they are rounded to the type of the result.
  row_distribution(std::string_view name, std::vector<std::string> names, row_range range)
      : names_{std::move(names)}, range_{std::move(range)} {
    for (const catalogue::row_entry& each : catalogue::row_entries()) {
      if (each.name != name) continue;
      entries_.push_back(&each);
      offer_.add(type_named(each.type));
    }
  }

  [[nodiscard]] nb::list types() const { return offer_.names(); }

  nb::object draw(cursor& from, unsigned threads, const nb::tuple& given, u64 columns,
                  nb::handle size, nb::handle dtype, nb::handle out, nb::handle part) const {
    output made{out};
    const std::size_t type = made.choose_type(offer_, dtype);
    const catalogue::row_entry& entry = *entries_[type];
    row_parameters parameters{entry, names_, range_, offer_[type], given, columns};
    made.measure(size, part, parameters.rows(), parameters.columns());
    if (!parameters.is_unchecked()) parameters.check();
    made.place().refuse_capture();
    const bool is_also_read = parameters.lay_out(made.place(), made.lengths().outer(1), &made);

    const current_gpu scope{made.place().gpu};
    if (parameters.is_unchecked()) late_fault_word();  // if that fails, nothing is written
    const destination to = made.open(offer_[type], threads, true, is_also_read);
    const auto length = static_cast<u64>(parameters.columns());
    from.fill(to, entry.words, [&](catalogue::any_generator& rng, void* own, u64 first) {
      const slice cut = to.slice_from(first);
      const axis rows{cut.columns.first / length, cut.columns.count / length,
                      cut.columns.total / length};
      const u64 done = (static_cast<u8*>(own) - static_cast<u8*>(to.data)) / (length * entry.bytes);
      entry.fill(to.place, rng, parameters.from_row(done), own, {cut.rows, rows});
      if (parameters.is_unchecked()) {
        look_for_marked_rows(std::get<on_cuda>(to.place), own, cut.rows.count * rows.count, length,
                             entry.bytes, offer_[type]->is_real());
      }
    });
    return made.close();
  }

 private:
  std::vector<std::string> names_;
  row_range range_;
  std::vector<const catalogue::row_entry*> entries_;
  type_offer offer_;
};

// The factors of packed square matrices of doubles, each along the last axis of the result.
nb::object factors_of(nb::handle matrices, std::string_view type, double tolerance,
                      bool is_of_floats) {
  shape whole = shape::of(matrices);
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

// Whether every entry is surely from 0 to 1, and their sum within `tolerance` of 1.
bool is_distribution(const double* odds, i64 count, double tolerance) {
  constexpr i64 block = 1024;
  constexpr u64 one = 0x3FF0'0000'0000'0000;
  double total = 0;
  u64 signs = 0;
  for (i64 first = 0; first < count; first += block) {
    const i64 length = std::min(block, count - first);
    total += sum_of(odds + first, length, [](double x) { return x; });
    for (i64 i = first; i < first + length; ++i) {
      signs |= lane::as_bits(odds[i]) | (one - lane::as_bits(odds[i]));
    }
  }
  const i64 roundings = block / 8 + 10 + count / block;
  return signs >> 63 == 0 &&
         std::abs(total - 1) + 0x1p-52 * static_cast<double>(roundings) <= tolerance;
}

// The same for each row of a packed array.
bool are_probabilities(nb::handle odds, double tolerance) {
  const i64 length = PyArray_DIM(as_array(odds), PyArray_NDIM(as_array(odds)) - 1);
  const double* row = data_of<double>(odds);
  for (const double* const end = row + count_of(odds); row != end; row += length) {
    if (!is_distribution(row, length, tolerance)) return false;
  }
  return true;
}

// One row of a multinomial, without the general route's broadcasting, which takes longer than a
// short row. None, unless the arguments are plain and need neither completing nor refusing.
nb::object plain_counts(cursor& from, nb::handle trials, nb::handle given, double tolerance) {
  u64 total = 0;
  if (!PyLong_CheckExact(trials.ptr()) || !nb::try_cast(trials, total) ||
      total > detail::binomial_sampler::most_trials) {
    return nb::none();
  }
  std::vector<double> odds;  // a copy, since a fill trusts what has been checked
  if (PyList_CheckExact(given.ptr())) {
    odds.reserve(nb::len(given));
    for (const nb::handle each : nb::borrow<nb::list>(given)) {
      if (!PyFloat_Check(each.ptr())) return nb::none();
      odds.push_back(PyFloat_AsDouble(each.ptr()));
    }
  } else if (PyArrayObject* const array = as_array(given);
             PyArray_CheckExact(given.ptr()) && PyArray_NDIM(array) == 1 &&
             PyArray_TYPE(array) == NPY_DOUBLE && PyArray_ISCARRAY_RO(array)) {
    odds.assign(data_of<double>(given), data_of<double>(given) + count_of(given));
  }
  const auto columns = static_cast<npy_intp>(odds.size());
  if (columns > INT32_MAX || !is_distribution(odds.data(), columns, tolerance)) return nb::none();
  static const catalogue::row_entry& entry = catalogue::find_rows("multinomial", "i64");
  const catalogue::row_arguments row{{{{nullptr, false, total}, {odds.data()}}},
                                     static_cast<int>(columns)};
  nb::object made = new_array({&columns, 1}, NPY_INT64);
  void* const out = data_of(made);
  from.take_on_host(columns, entry.words, [&](catalogue::any_generator& rng) {
    entry.fill(on_cpu{1}, rng, row, out, {{0, 1, 1}, {0, 1, 1}});
  });
  return made;
}

}  // namespace

void bind_rows(nb::module_& module) {
  const auto any = nb::arg().none();
  nb::class_<row_distribution>(module, "RowDistribution")
      .def(nb::init<std::string_view, std::vector<std::string>, row_range>(), nb::arg(), nb::arg(),
           nb::arg("range") = nb::none())
      .def_prop_ro("types", &row_distribution::types)
      .def("draw", &row_distribution::draw, nb::arg(), nb::arg(), nb::arg(), nb::arg(), any, any,
           any, any);
  module.def("plain_counts", plain_counts, nb::arg(), any, any, nb::arg());
  module.def("factors_of", factors_of);
  module.def("are_probabilities", are_probabilities);
}

}  // namespace gridrand::python
