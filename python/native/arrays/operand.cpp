#include "operand.hpp"

#include <stdexcept>

namespace gridrand::python {

void operand::read(const char* name, nb::handle given, bool is_whole, const value_type* result,
                   int inner) {
  name_ = name;
  is_whole_ = is_whole;
  inner_ = inner;
  value_ = nb::borrow(given);
  PyObject* const item = given.ptr();
  if (PyLong_CheckExact(item) || (PyFloat_CheckExact(item) && !is_whole)) return;
  if (PyList_CheckExact(item) || PyTuple_CheckExact(item) || PyArray_IsScalar(item, Number)) {
    if (PyObject* const made = PyArray_FROM_O(item)) value_ = nb::steal(made);
    PyErr_Clear();
  }
  if (read_array()) {
    is_ours_ = !value_.is(given);
    return;
  }
  const nb::object found = described_by("described")(name, given, is_whole, result->is_real());
  value_ = found[0];
  const nb::object type = found[1];
  is_array_ = !type.is_none();
  if (is_array_ && !(PyArray_CheckExact(value_.ptr()) && read_array())) {
    array_ = {type_named(nb::cast<std::string_view>(type)), shape::of(value_)};
    is_on_gpu_ = !PyArray_Check(value_.ptr());
  }
  if (!is_array_) array_.lengths.rank = 0;
}

bool operand::read_array() {
  if (!array_.read(value_) || (is_whole_ && array_.type->is_real())) return false;
  is_on_gpu_ = array_.gpu >= 0;
  is_array_ = array_.lengths.rank > 0 || is_on_gpu_;
  if (is_array_) return true;
  if (array_.is_tensor || array_.type->name == "bool") return false;
  value_ = owned(PyArray_GETITEM(as_array(value_), data_of<char>(value_)));
  return true;
}

const value_type* operand::wide_type() const {
  const value_type* const own = array_.type;
  if (is_whole_) return own == uint64 ? uint64 : int64;
  return own != nullptr && own->is_real() && own->bytes < 8 ? float32 : float64;
}

void operand::require_fit(const shape& whole) const {
  if (!is_array_) return;
  shape both = whole;
  if (both.broadcast_with(outer()) && both == whole) return;
  throw std::invalid_argument{"Output size " + whole.text() + " is wanted, and " + name_ +
                              " cannot broadcast to that from shape " + outer().text()};
}

void operand::require_range(double least, upper_limit most, const char* complaint) {
  const auto require = [&](const auto* values) {
    for (u64 i = 0, count = lengths().count(); i < count; ++i) {
      const auto value = values[i];
      if (value == 0 || (static_cast<double>(value) >= least && most.admits(value))) continue;
      const std::string entry = name_ + lengths().index_of(i, lengths());
      throw std::invalid_argument{name_ + (complaint + (is_array_ ? "; see " + entry : ""))};
    }
  };
  if (is_on_gpu_) return;
  if (!is_array_) {
    u64 whole = 0;
    double real = -1;
    if (is_whole_ && nb::try_cast(value_, whole)) return require(&whole);
    if (!is_whole_) nb::try_cast(value_, real);
    return require(&real);
  }
  const value_type* const type = is_whole_ ? wide_type() : float64;
  const void* const values = laid_out({}, type, lengths());
  type == float64 ? require(static_cast<const double*>(values))
  : type == int64 ? require(static_cast<const i64*>(values))
                  : require(static_cast<const u64*>(values));
}

void operand::copy_to_host() {
  if (!is_array_ || is_ours_) return;
  if (!PyArray_Check(value_.ptr())) value_ = described_by("on_host")(value_);
  value_ = owned(PyArray_NewCopy(as_array(value_), NPY_CORDER));
  array_ = {type_of(PyArray_DESCR(as_array(value_))), array_.lengths, data_of(value_)};
  is_on_gpu_ = false;
  is_ours_ = true;
}

const void* operand::laid_out(const array_place& at, const value_type* type, const shape& wanted,
                              int lacking) {
  if (!at.backward && wanted.count() == lengths().count() && array_.data != nullptr) {
    const bool is_there = array_.gpu == at.gpu && (at.gpu < 0 || at.is_tensor);
    // No check lets a negative number by as unsigned, nor a seed as signed.
    const bool is_alike = type == array_.type || (array_.type == int64 && type == uint64);
    if (is_there && is_alike) return array_.data;
    if (is_there && !array_.is_tensor && type->bytes == 8) {
      laid_out_ = in_one_run_of(value_, type->number);
      return data_of(laid_out_);
    }
  }
  const nb::object found =
      described_by("laid_out")(at.array, value_, type->name, wanted.as_tuple(),
                               at.backward ? at.backward : nb::tuple(), lacking);
  laid_out_ = found[0];
  return at_address(nb::cast<std::uintptr_t>(found[1]));
}

shape common_shape(const operand* first, std::size_t count, bool host_only) {
  shape common;
  for (const operand* each = first; each != first + count; ++each) {
    if (!each->is_array() || (host_only && each->is_on_gpu())) continue;
    const shape before = common;
    if (common.broadcast_with(each->outer())) continue;
    throw std::invalid_argument{std::string{"shape mismatch: "} + each->name() + " of shape " +
                                each->outer().text() + " cannot broadcast with " + before.text()};
  }
  return common;
}

}  // namespace gridrand::python
