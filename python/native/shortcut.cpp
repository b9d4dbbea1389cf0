// The usual call of any law, with no planning: parameters on the host, and a whole NumPy array or
// one number, or numbers and a whole tensor. Whatever is unusual or wrong goes to the package's
// planner, with nothing done, so every complaint is the planner's.
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <algorithm>
#include <cstring>
#include <fill/cpu/float_mode.hpp>
#include <vector>

#include "arrays.hpp"
#include "cursor.hpp"
#include "law.hpp"
#include "module.hpp"
#include "tensor.hpp"

namespace gridrand::python {
namespace {

// A call's parameters, each as a Python number, a table, or a packed array of 64-bit entries.
class host_parameters {
 public:
  bool read(const law& which, const nb::tuple& given) {
    items_ = arguments_in(given);
    for (std::size_t i = 0; i < given.size(); ++i) {
      PyObject* const item = items_[i].ptr();
      if (PyFloat_CheckExact(item) || PyLong_CheckExact(item)) continue;
      if (item == Py_None) return false;
      const bool is_numpys = PyArray_CheckExact(item) || PyArray_IsScalar(item, Number) ||
                             PyList_CheckExact(item) || PyTuple_CheckExact(item);
      if (is_numpys && !convert(i, which.is_whole(i))) return false;
    }
    return true;
  }

  [[nodiscard]] const arguments& items() const { return items_; }
  [[nodiscard]] bool has_arrays() const { return has_arrays_; }

  bool broadcast(shape& whole) const {
    return std::all_of(items_.begin(), items_.end(), [&](nb::handle item) {
      return !is_array(item) || whole.broadcast_with(as_array(item));
    });
  }

  [[nodiscard]] bool meets(nb::handle out) const {
    const auto end = [](nb::handle array) {
      return data_of<char>(array) + PyArray_NBYTES(as_array(array));
    };
    return std::any_of(items_.begin(), items_.end(), [&](nb::handle item) {
      return is_array(item) && data_of<char>(item) < end(out) && data_of<char>(out) < end(item);
    });
  }

  // Fails unless each array broadcasts to `whole`, and repeats only along its first and last axes.
  bool spread(const law& which, const shape& whole, parameter_arrays& made) const {
    for (std::size_t i = 0; i < which.entry().parameters.size(); ++i) {
      parameter_array& each = made.items.items[i];
      if (!(is_array(items_[i]) ? spread_array(items_[i], whole, each)
                                : which.read_number(i, items_[i], each))) {
        return false;
      }
    }
    return true;
  }

 private:
  static bool is_array(nb::handle item) { return item && PyArray_CheckExact(item.ptr()); }

  static bool spread_array(nb::handle array, const shape& whole, parameter_array& made) {
    const int missing = whole.rank - PyArray_NDIM(as_array(array));
    if (missing < 0) return false;
    made.values = data_of(array);
    bool has_ended = false;
    for (int axis = whole.rank - 1; axis >= missing; --axis) {
      const npy_intp own = PyArray_DIM(as_array(array), axis - missing);
      const npy_intp length = whole.lengths[axis];
      if (own != 1 && (own != length || has_ended)) return false;
      if (own != 1) {
        made.period *= own;
      } else if (made.period == 1) {
        made.repeat *= length;
      } else if (length != 1) {
        has_ended = true;
      }
    }
    return true;
  }

  bool convert(std::size_t i, bool is_whole) {
    const nb::object found = nb::steal(PyArray_FROM_O(items_[i].ptr()));
    if (!found) {
      PyErr_Clear();
      return false;
    }
    const int type = PyArray_TYPE(as_array(found));
    const int wide = is_whole ? NPY_INT64 : NPY_DOUBLE;
    if (!PyTypeNum_ISNUMBER(type) || PyArray_CanCastSafely(type, wide) == 0) return false;
    held_[i] = packed(found, wide);
    if (PyArray_NDIM(as_array(found)) > 0) {
      has_arrays_ = true;
    } else {
      held_[i] =
          is_whole ? nb::cast(*data_of<i64>(held_[i])) : nb::cast(*data_of<double>(held_[i]));
    }
    items_[i] = held_[i];
    return true;
  }

  arguments items_;
  std::array<nb::object, most_parameters> held_;
  bool has_arrays_ = false;
};

// One value, in scalar code. Returns false, having done nothing, if a parameter is wrong.
bool draw_one(cursor& from, const law& which, const host_parameters& given, void* out) {
  static const shape none{};
  parameter_arrays numbers;
  const each_functions& each = which.each();
  if (!given.spread(which, none, numbers) || each.fault(numbers, 1).message != nullptr)
    return false;
  from.take_on_host(1, each.words, [&](catalogue::any_generator& any) {
    std::visit(
        [&](auto& rng) {
          const auto source = detail::cpu_source::of(rng);
          u32 words[detail::most_words_per_value];
          for (u64 i = 0; i < each.words; ++i) words[i] = rng();
          const detail::default_float_mode mode;
          const auto bytes = static_cast<int>(which.entry().bytes);
          each.map(&numbers, {words, out, 1, bytes, 0, {&source, source.position}});
        },
        any);
  });
  return true;
}

// The same for any number of values, under parameters that are numbers.
bool draw_alike(cursor& from, on_cpu place, const law& which, const host_parameters& given,
                void* out, u64 count) {
  const auto bound = which.bind(given.items(), -1);
  if (!bound || bound->fault != nullptr) return false;
  from.take_on_host(count, bound->words,
                    [&](catalogue::any_generator& rng) { bound->fill(place, rng, out, count); });
  return true;
}

// Whether any of these 64-bit values is what a bad parameter gives: NaN, or all ones.
bool may_be_marked(const void* values, u64 count) {
  const auto* const bytes = static_cast<const u8*>(values);
  u64 found = 0;
  for (u64 i = 0; i < count; ++i) {
    u64 bits = 0;
    std::memcpy(&bits, bytes + i * sizeof bits, sizeof bits);
    found |= (bits & 0x7FF0000000000000) + 0x0010000000000000;
  }
  return found >> 63 != 0;
}

// The same under arrays. A wrong parameter may spoil an `out` that `is_spare`.
bool draw_each(cursor& from, on_cpu place, const law& which, const host_parameters& given,
               const shape& whole, nb::handle out, bool is_spare) {
  parameter_arrays arrays;
  const each_functions& each = which.each();
  const u64 count = count_of(out);
  if (count == 0 || !given.spread(which, whole, arrays)) return false;
  u64 cycle = 1;  // after so many elements the parameters only repeat
  for (const parameter_array& array : arrays.items.items) {
    if (array.period > 1) cycle = std::max(cycle, array.repeat * array.period);
  }
  const auto is_wrong = [&] { return each.fault(arrays, cycle).message != nullptr; };
  // A check sets up each element's law once more, so it waits for a sign of trouble if it can.
  const bool checks_later =
      each.marks_faults && is_spare && cycle == count && which.entry().bytes == sizeof(u64);
  if (!checks_later) {
    std::optional<released_gil> released;
    if (cycle > cursor::few_words) released.emplace();
    if (is_wrong()) return false;
  }
  struct refused {};
  void* const values = data_of(out);
  try {
    from.take_on_host(count, each.words, [&](catalogue::any_generator& rng) {
      if (each.fill_by_rescaling != nullptr) {
        each.fill_by_rescaling(place, rng, arrays, values, count);
      } else {
        each.fill_slice(place, rng, arrays, values, count, {{0, 1, 1}, {0, count, count}});
      }
      if (checks_later && may_be_marked(values, count) && is_wrong()) throw refused{};
    });
  } catch (const refused&) {
    return false;
  }
  return true;
}

void add_one_to(nb::handle counts) {
  const auto add = [&](auto* first) {
    std::for_each(first, first + count_of(counts), [](auto& each) { ++each; });
  };
  const npy_intp bytes = PyArray_ITEMSIZE(as_array(counts));
  bytes == 8   ? add(data_of<u64>(counts))
  : bytes == 4 ? add(data_of<u32>(counts))
               : add(data_of<u8>(counts));
}

class shortcut {
 public:
  /// A law, and NumPy's numbers for the type that it makes and for the one that the caller gets.
  using typed_law = std::tuple<law, int, int>;

  /// `places` maps each way to name a type to an index into `laws`.
  shortcut(std::vector<typed_law> laws, nb::dict places, bool adds_one, nb::object planner)
      : laws_{std::move(laws)},
        places_{std::move(places)},
        adds_one_{adds_one},
        planner_{std::move(planner)} {}

  nb::object draw(nb::handle held, unsigned threads, const nb::tuple& given, nb::handle size,
                  nb::handle dtype, nb::handle out, nb::handle part) const {
    // An heir of Cursor has its own way to draw.
    if (part.is_none() && held.type().is(cursor_type_)) {
      cursor& from = *nb::inst_ptr<cursor>(held);
      nb::object made = out.is_none() || PyArray_Check(out.ptr())
                            ? attempt(from, on_cpu{threads}, given, size, dtype, out)
                        : size.is_none() && dtype.is_none()
                            ? attempt_tensor(from, threads, given, out)
                            : nb::object{};
      if (made) return made;
    }
    return planner_(held, threads, given, size, dtype, out, part);
  }

 private:
  [[nodiscard]] const typed_law* law_for(nb::handle dtype) const {
    if (dtype.is_none()) return laws_.data();
    PyObject* const place = PyDict_GetItem(places_.ptr(), dtype.ptr());
    return place == nullptr ? nullptr : &laws_[PyLong_AsSize_t(place)];
  }

  [[nodiscard]] const typed_law* law_for(nb::handle dtype, nb::handle out) const {
    if (!PyArray_CheckExact(out.ptr()) || !PyArray_ISCARRAY(as_array(out))) return nullptr;
    const typed_law* const found =
        law_for(reinterpret_cast<PyObject*>(PyArray_DESCR(as_array(out))));
    if (found == nullptr || std::get<1>(*found) != std::get<2>(*found)) return nullptr;
    return dtype.is_none() || law_for(dtype) == found ? found : nullptr;
  }

  nb::object attempt(cursor& from, on_cpu place, const nb::tuple& given, nb::handle size,
                     nb::handle dtype, nb::handle out) const {
    const typed_law* const typed = out.is_none() ? law_for(dtype) : law_for(dtype, out);
    if (typed == nullptr) return {};
    const auto& [which, made_as, given_as] = *typed;
    host_parameters parameters;
    shape whole;
    if (!parameters.read(which, given) || !whole.read(size)) return {};

    const bool is_number = size.is_none() && out.is_none() && !parameters.has_arrays();
    const auto number = [&, &chosen = which](auto value) {
      const bool is_done = chosen.each().map != nullptr
                               ? draw_one(from, chosen, parameters, &value)
                               : draw_alike(from, place, chosen, parameters, &value, 1);
      return is_done ? nb::cast(adds_one_ ? value + 1 : value) : nb::object{};
    };
    if (is_number && given_as == NPY_DOUBLE) return number(double{});
    if (is_number && given_as == NPY_FLOAT) return number(float{});
    if (is_number && given_as == NPY_INT64) return number(i64{});

    if (out.is_none()) {
      if (size.is_none() && !parameters.broadcast(whole)) return {};
    } else {
      if (size.is_none()) whole.broadcast_with(as_array(out));
      if (!whole.is_that_of(as_array(out)) || parameters.meets(out)) return {};
    }
    nb::object made = out.is_none() ? new_array(whole, made_as) : nb::borrow(out);
    const bool is_done =
        parameters.has_arrays()
            ? draw_each(from, place, which, parameters, whole, made, out.is_none())
            : draw_alike(from, place, which, parameters, data_of(made), count_of(made));
    if (!is_done) return {};
    if (adds_one_) add_one_to(made);
    if (given_as != made_as) made = packed(made, given_as);
    return is_number ? owned(PyArray_GETITEM(as_array(made), data_of<char>(made))) : made;
  }

  nb::object attempt_tensor(cursor& from, unsigned threads, const nb::tuple& given,
                            nb::handle out) const {
    const auto tensor = adds_one_ ? std::nullopt : plain_tensor::of(out);
    if (!tensor) return {};
    const typed_law* const typed = law_for(tensor->type_name);
    if (typed == nullptr) return {};
    const current_gpu scope{tensor->gpu};
    const auto bound = std::get<0>(*typed).bind(arguments_in(given), tensor->gpu);
    if (!bound || bound->fault != nullptr) return {};
    const catalogue::any_place place = place_of(tensor->gpu, tensor->stream, threads);
    from.take(tensor->count, bound->words, [&](catalogue::any_generator& rng) {
      bound->fill(place, rng, tensor->data, tensor->count);
    });
    tensor->note_written();
    return nb::borrow(out);
  }

  std::vector<typed_law> laws_;  // the default comes first
  nb::dict places_;
  bool adds_one_;
  nb::object planner_;
  nb::handle cursor_type_ = nb::type<cursor>();
};

}  // namespace

void bind_shortcut(nb::module_& module) {
  nb::class_<shortcut>(module, "Shortcut")
      .def(nb::init<std::vector<shortcut::typed_law>, nb::dict, bool, nb::object>())
      .def("draw", &shortcut::draw, nb::arg(), nb::arg(), nb::arg(), nb::arg().none(),
           nb::arg().none(), nb::arg().none(), nb::arg().none());
}

}  // namespace gridrand::python
