#include "output.hpp"

#include <nanobind/stl/pair.h>
#include <nanobind/stl/vector.h>

#include <gridrand/fill/cuda_checks.hpp>

#include "module.hpp"

namespace gridrand::python {
namespace {

// Null, unless NumPy knows it at once.
const value_type* type_spelled(nb::handle dtype) {
  PyObject* const given = dtype.ptr();
  PyArray_Descr* found = nullptr;
  if (!PyType_CheckExact(given) && !PyUnicode_CheckExact(given) && !PyArray_DescrCheck(given)) {
    return nullptr;
  }
  if (PyArray_DescrConverter(given, &found) == 0) {
    PyErr_Clear();
    return nullptr;
  }
  const nb::object held = nb::steal(reinterpret_cast<PyObject*>(found));
  return type_of(found);
}

}  // namespace

void array_place::refuse_capture() const {
  if (gpu < 0) return;
  const current_gpu scope{gpu};
  detail::check_cuda_fill(std::get<on_cuda>(place_of(gpu, stream, 0)), nullptr, true);
}

void type_offer::add(const value_type* type) {
  types_.push_back(type);
  names_.append(type->name);
}

std::size_t type_offer::choose(nb::handle dtype, nb::handle out, const value_type* of_out) const {
  if (dtype.is_none() && out.is_none()) return 0;
  const value_type* type = dtype.is_none() ? of_out : type_spelled(dtype);
  auto found = std::find(types_.begin(), types_.end(), type);
  if (found == types_.end() || (!out.is_none() && type != of_out)) {
    const nb::object name = described_by("chosen_type")(dtype, out, names_);
    found = std::find(types_.begin(), types_.end(), type_named(nb::cast<std::string_view>(name)));
  }
  return found - types_.begin();
}

output::output(nb::handle out, const value_type* type)
    : out_{out},
      is_packed_{!out.is_none() && packed_.read(out) &&
                 (packed_.is_tensor || PyArray_ISWRITEABLE(as_array(out)))},
      type_{type} {}

std::size_t output::choose_type(const type_offer& offer, nb::handle dtype) {
  const std::size_t place = offer.choose(dtype, out_, is_packed_ ? packed_.type : nullptr);
  type_ = offer[place];
  return place;
}

void output::measure(nb::handle size, nb::handle part, const shape& usual, npy_intp columns) {
  if (size.is_none()) {
    if (!part.is_none()) throw nb::type_error("part needs size, the whole array's");
    lengths_ = is_new()     ? usual
               : is_packed_ ? packed_.lengths.outer(columns > 0)
                            : shape::of(out_).outer(columns > 0);
  } else if (!part.is_none() || !lengths_.read(size)) {
    return plan(size, part, columns);
  }
  if (columns > 0) lengths_.append(columns);
  if (is_new() && type_->number >= 0) return;
  if (!is_packed_ || !(lengths_ == packed_.lengths)) return plan(lengths_.as_tuple(), part, 0);
  place_ = {out_, packed_.gpu, packed_.stream(), packed_.is_tensor};
  span_ = {address_of(packed_.data), address_of(packed_.data) + lengths_.count() * type_->bytes};
}

void output::plan(nb::handle size, nb::handle part, npy_intp columns) {
  planned_ = described_by("planned")(out_, type_->name, size, part, columns);
  made_ = planned_.attr("array");
  lengths_ = shape::of(made_);
  place_ = {made_, nb::cast<int>(planned_.attr("gpu")),
            nb::cast<std::uintptr_t>(planned_.attr("stream")), place_.is_tensor};
  nb::object backward = planned_.attr("backward");
  if (nb::len(backward) > 0) place_.backward = std::move(backward);
  span_ = nb::cast<decltype(span_)>(planned_.attr("span"));
}

bool output::meets(const void* data, u64 bytes) const {
  return span_.first < address_of(data) + bytes && address_of(data) < span_.second;
}

destination output::open(const value_type* stored, unsigned threads, bool in_one_run,
                         bool via_copy) {
  if (!planned_ && !is_new() && (via_copy || stored != type_)) {
    plan(lengths_.as_tuple(), nb::none(), 0);
  }
  if (planned_) {
    return nb::cast<destination>(
        described_by("open")(planned_, threads, stored->name, in_one_run, via_copy));
  }
  if (is_new()) made_ = new_array(lengths_, stored->number);
  const u64 count = lengths_.count();
  destination to{is_new() ? data_of(made_) : packed_.data,
                 place_.gpu,
                 place_of(place_.gpu, place_.stream, threads),
                 stored->bytes,
                 count,
                 1,
                 count,
                 count,
                 count,
                 {}};
  if (count > 0) to.rectangles.emplace_back(0, 0);
  return to;
}

nb::object output::close() {
  if (planned_) return described_by("close")(planned_);
  if (is_new()) return assign(made_);
  if (packed_.is_tensor) note_written(out_);
  return nb::borrow(out_);
}

nb::object output::assign(nb::handle values) {
  const bool is_ready = PyArray_TYPE(as_array(values)) == type_->number;
  nb::object cast = is_ready ? nb::borrow(values) : in_one_run_of(values, type_->number);
  if (is_new()) return cast;
  if (!planned_) plan(lengths_.as_tuple(), nb::none(), 0);
  return described_by("assign")(planned_, cast);
}

void bind_outputs(nb::module_& module) {
  nb::class_<destination>(module, "Destination")
      .def("__init__", [](destination* self, std::uintptr_t address, int gpu, std::uintptr_t stream,
                          unsigned threads, int bytes, u64 total, u64 rows, u64 columns, u64 leap,
                          u64 pitch, std::vector<std::pair<u64, u64>> rectangles) {
        new (self) destination{at_address(address),
                               gpu,
                               place_of(gpu, stream, threads),
                               bytes,
                               total,
                               rows,
                               columns,
                               leap,
                               pitch,
                               std::move(rectangles)};
      });
}

}  // namespace gridrand::python
