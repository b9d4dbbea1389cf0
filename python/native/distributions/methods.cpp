// A method of the Generator that is nothing but a line of the table. It sorts its arguments here,
// since a Python function that did would take as long as the draw.
#include <nanobind/stl/vector.h>

#include "distribution.hpp"
#include "module.hpp"

namespace gridrand::python {
namespace {

class method {
 public:
  /// `declared` has the signature. `slots` has a value for each of its parameters, of which the
  /// first `required` have no default, and then the table's constants. `places` are the slots of
  /// the distribution's parameters, and then those of size, dtype, out and part.
  method(const distribution& law, nb::object declared, nb::dict slot_named,
         std::vector<nb::object> slots, std::size_t required, std::size_t positional,
         std::vector<std::size_t> places)
      : law_{law},
        declared_{std::move(declared)},
        slot_named_{std::move(slot_named)},
        slots_{std::move(slots)},
        required_{(1U << required) - 1},
        positional_{positional},
        places_{std::move(places)} {
    if (slots_.size() > most_slots) throw std::logic_error{"a method has too many parameters"};
    for (const std::size_t place : places_) used_ |= 1U << place;
  }

  [[nodiscard]] nb::object call(const nb::tuple& given, const nb::dict& keywords) const {
    nb::handle values[most_slots];
    std::copy(slots_.begin(), slots_.end(), values);
    const std::size_t count = given.size();
    bool is_usual = count <= positional_;
    for (std::size_t i = 0; is_usual && i < count; ++i) values[i] = given[i];
    unsigned seen = is_usual ? (1U << count) - 1 : 0;
    PyObject* name = nullptr;
    PyObject* value = nullptr;
    for (Py_ssize_t next = 0; PyDict_Next(keywords.ptr(), &next, &name, &value) != 0;) {
      PyObject* const found = PyDict_GetItem(slot_named_.ptr(), name);
      const std::size_t slot = found != nullptr ? PyLong_AsSize_t(found) : 0;
      is_usual = is_usual && found != nullptr && (seen >> slot & 1) == 0;
      seen |= 1U << slot;
      values[slot] = value;
    }
    // Python refuses a wrong call in its own words, and the body checks what the table leaves out.
    if (!is_usual || (required_ & ~seen) != 0 || (seen & ~used_) != 0)
      declared_(*given, **keywords);

    static const nb::handle cursor_name = interned("_cursor");
    static const nb::handle threads_name = interned("_threads");
    const nb::object from = nb::getattr(values[0], cursor_name);
    const std::size_t* const last = &places_.back() - 3;
    const bool is_one_value = seen == 1;  // for which threads are not worth looking up
    draw_request request{
        nb::cast<cursor&>(from),
        is_one_value ? 1 : nb::cast<unsigned>(nb::getattr(values[0], threads_name)),
        {},
        values[last[0]],
        values[last[1]],
        values[last[2]],
        values[last[3]]};
    std::transform(places_.data(), last, request.given.begin(),
                   [&](std::size_t place) { return values[place]; });
    return law_.draw(request);
  }

 private:
  static constexpr std::size_t most_slots = 12;

  const distribution& law_;
  nb::object declared_;
  nb::dict slot_named_;
  std::vector<nb::object> slots_;
  unsigned required_;  // a bit for each slot
  unsigned used_ = 1;
  std::size_t positional_;
  std::vector<std::size_t> places_;
};

}  // namespace

void bind_methods(nb::module_& module) {
  nb::class_<method>(module, "Binding")
      .def(nb::init<const distribution&, nb::object, nb::dict, std::vector<nb::object>, std::size_t,
                    std::size_t, std::vector<std::size_t>>(),
           nb::keep_alive<1, 2>())
      .def("call", &method::call);
}

}  // namespace gridrand::python
