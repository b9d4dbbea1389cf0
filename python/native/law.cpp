#include "law.hpp"

#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <gridrand/distributions/poisson_table.hpp>
#include <type_traits>

#include "gil.hpp"

namespace gridrand::python {
namespace {

template <class T>
bool read_plain(nb::handle given, int gpu, T& result) {
  if constexpr (std::is_same_v<T, table_view>) {
    result = nb::cast<weights&>(given).view_on(gpu);
    return true;
  } else if constexpr (std::is_same_v<T, interval>) {
    result = nb::cast<interval>(given);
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

std::optional<catalogue::bound_law> law::bind(const nb::tuple& given, int gpu) const {
  std::vector<catalogue::value> values;
  values.reserve(entry_->parameters.size());
  for (const catalogue::parameter& wanted : entry_->parameters) {
    const nb::handle item = given[values.size()];
    const auto read = [&](auto& value) { return read_plain(item, gpu, value); };
    if (!std::visit(read, values.emplace_back(wanted.standard))) return {};
  }
  catalogue::bound_law bound = entry_->bind(values);
  if (bound.fault != nullptr) throw std::invalid_argument{bound.fault};
  return bound;
}

parameter_arrays law::arrays(const nb::tuple& given) const {
  parameter_arrays made;
  for (std::size_t i = 0; i < entry_->parameters.size(); ++i) {
    const nb::handle item = given[i];
    parameter_array& array = made.items.items[i];
    if (nb::isinstance<nb::tuple>(item)) {
      const auto [values, repeat, period] = nb::cast<std::tuple<memory, u64, u64>>(item);
      array = {values.data(), repeat, period, values.array.itemsize() == sizeof(float)};
      continue;
    }
    if (PyObject_CheckBuffer(item.ptr()) != 0) {
      const buffer values{item};  // `given` keeps the array
      array = {values.data(), 1, values.count()};
      continue;
    }
    const auto read = [&](auto value) {
      if (!item.is_none() && !read_plain(item, -1, value)) {
        throw std::invalid_argument{entry_->parameters[i].name + " does not fit its type"};
      }
      return bits_of(value);
    };
    array.scalar = std::visit(read, entry_->parameters[i].standard);
  }
  return made;
}

void bind_laws(nb::module_& module) {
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
          "poisson", [](double mean) { return new weights{poisson_table(mean)}; }, without_gil);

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
      .def_prop_ro(
          "parameters",
          [](const law& self) {
            nb::list described;
            for (const catalogue::parameter& each : self.entry().parameters) {
              const auto is_whole = [](auto value) { return std::is_integral_v<decltype(value)>; };
              described.append(nb::make_tuple(each.name, std::visit(is_whole, each.standard)));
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
      .def("fault", [](const law& self, const nb::tuple& given, u64 count) -> std::string {
        const parameter_arrays arrays = self.arrays(given);
        const released_gil released;
        const char* fault = self.each().fault(arrays, count);
        return fault == nullptr ? "" : fault;
      });
}

}  // namespace gridrand::python
