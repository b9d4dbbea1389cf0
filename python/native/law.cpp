#include "law.hpp"

#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <gridrand/distributions/poisson_table.hpp>
#include <type_traits>

#include "complaint.hpp"
#include "gil.hpp"

namespace gridrand::python {
namespace {

template <class T>
bool read_plain(nb::handle given, int gpu, T& result) {
  if constexpr (std::is_same_v<T, table_view>) {
    result = nb::cast<weights&>(given).view_on(gpu);
    return true;
  } else if constexpr (std::is_floating_point_v<T>) {
    double wide = 0;
    if (!(PyFloat_Check(given.ptr()) || PyLong_Check(given.ptr())) || !nb::try_cast(given, wide)) {
      return false;
    }
    result = static_cast<T>(wide);
    return true;
  } else {
    return nb::try_cast(given, result, false);
  }
}

template <class T>
u64 bits_of(T value) {
  if constexpr (std::is_floating_point_v<T>) {
    return lane::as_bits(double{value});
  } else if constexpr (std::is_same_v<T, table_view>) {
    return 0;
  } else {
    return static_cast<u64>(value);
  }
}

}  // namespace

law::law(std::string_view name, std::string_view type)
    : entry_{&catalogue::find(name, type)}, each_{&each_of(entry_ - catalogue::entries().data())} {}

bool law::is_whole(std::size_t parameter) const {
  const auto is_integer = [](auto value) { return std::is_integral_v<decltype(value)>; };
  return std::visit(is_integer, entry_->parameters[parameter].standard);
}

std::optional<catalogue::bound_law> law::bind(const arguments& given, int gpu) const {
  std::vector<catalogue::value> values;
  values.reserve(entry_->parameters.size());
  for (const catalogue::parameter& wanted : entry_->parameters) {
    const nb::handle item = given[values.size()];
    const auto read = [&](auto& value) { return read_plain(item, gpu, value); };
    if (!std::visit(read, values.emplace_back(wanted.standard))) return {};
  }
  return entry_->bind(values);
}

bool law::read_number(std::size_t parameter, nb::handle given, parameter_array& result) const {
  const auto read = [&](auto value) {
    if (!given.is_none() && !read_plain(given, -1, value)) return false;
    result.scalar = bits_of(value);
    return true;
  };
  return std::visit(read, entry_->parameters[parameter].standard);
}

parameter_arrays law::arrays(const nb::tuple& given) const {
  parameter_arrays made;
  for (std::size_t i = 0; i < entry_->parameters.size(); ++i) {
    const nb::handle item = given[i];
    parameter_array& array = made.items.items[i];
    if (nb::isinstance<nb::tuple>(item)) {
      const auto [values, repeat, period] = nb::cast<std::tuple<memory, u64, u64>>(item);
      array = {values.data(), repeat, period, values.array.itemsize() == sizeof(float)};
    } else if (!read_number(i, item, array)) {
      throw complaint{*entry_,
                      entry_->parameters[i].name + " is negative, or does not fit its type"};
    }
  }
  return made;
}

void bind_laws(nb::module_& module) {
  for (const catalogue::entry& each : catalogue::entries()) {
    if (each.parameters.size() > most_parameters) {
      throw std::logic_error{each.name + " has more parameters than most_parameters"};
    }
  }

  PyObject* const bad_parameter =
      PyErr_NewException("gridrand._native.BadParameter", PyExc_Exception, nullptr);
  module.attr("BadParameter") = nb::handle{bad_parameter};
  nb::register_exception_translator(
      [](const std::exception_ptr& thrown, void* type) {
        try {
          std::rethrow_exception(thrown);
        } catch (const complaint& said) {
          const nb::tuple data = nb::make_tuple(said.text, said.parameters, said.element);
          PyErr_SetObject(static_cast<PyObject*>(type), data.ptr());
        }
      },
      bad_parameter);

  nb::enum_<interval>(module, "Interval")
      .value("closed_open", interval::closed_open)
      .value("open_closed", interval::open_closed)
      .value("open", interval::open);

  using doubles = nb::ndarray<const double, nb::ndim<1>, nb::c_contig, nb::device::cpu>;
  const nb::call_guard<released_gil> without_gil;
  nb::class_<weights>(module, "Weights")
      .def_static(
          "of",
          [](const doubles& given) {
            return new weights{weight_table{given.data(), given.size()}};
          },
          without_gil)
      .def_static(
          "of_pieces",
          [](const doubles& edges, const doubles& given) {
            return new weights{
                weight_table{edges.data(), edges.size(), given.data(), given.size()}};
          },
          without_gil)
      .def_static(
          "poisson", [](double mean) { return new weights{poisson_table(mean)}; }, without_gil)
      .def("view_on", [](weights& self, int gpu) {
        const table_view view = self.view_on(gpu);
        return nb::bytes{&view, sizeof view};
      });

  module.def("types_of", [](std::string_view name) {
    std::vector<std::string> types;
    for (const catalogue::entry& each : catalogue::entries()) {
      if (each.name == name) types.push_back(each.type);
    }
    return types;
  });
  module.def("law_names", [] {
    nb::set names;
    for (const catalogue::entry& each : catalogue::entries()) names.add(each.name);
    return names;
  });

  nb::class_<law>(module, "Law")
      .def(nb::init<std::string_view, std::string_view>())
      .def_prop_ro("parameters",
                   [](const law& self) {
                     nb::list described;
                     for (const catalogue::parameter& each : self.entry().parameters) {
                       described.append(nb::make_tuple(each.name, self.is_whole(described.size())));
                     }
                     return described;
                   })
      .def_prop_ro("defaults",
                   [](const law& self) {
                     nb::dict named;
                     const auto as_object = [](auto value) {
                       if constexpr (std::is_same_v<decltype(value), table_view>) {
                         return nb::object{nb::none()};
                       } else {
                         return nb::cast(value);
                       }
                     };
                     for (const catalogue::parameter& each : self.entry().parameters) {
                       named[each.name.c_str()] = std::visit(as_object, each.standard);
                     }
                     return named;
                   })
      .def("check", [](const law& self, const nb::tuple& given, u64 count) {
        const parameter_arrays arrays = self.arrays(given);
        const released_gil released;
        const element_fault found = self.each().fault(arrays, count);
        if (found.message != nullptr) throw complaint{self.entry(), found.message, found.element};
      });
}

}  // namespace gridrand::python
