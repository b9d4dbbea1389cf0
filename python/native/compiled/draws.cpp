// Single draws, as plain functions that Numba's code calls by their addresses.
#include <nanobind/stl/string.h>

#include "arrays/numpy.hpp"
#include "distributions/lean_generator.hpp"
#include "distributions/own_generator.hpp"
#include "distributions/sources.hpp"
#include "module.hpp"

namespace gridrand::python {
namespace {

struct scalar_law {
  std::uintptr_t address;
  std::uintptr_t own_address;
  std::size_t index;
  const catalogue::entry* entry;

  [[nodiscard]] nb::list kinds() const {
    nb::list found;
    for (const catalogue::parameter& each : entry->parameters) {
      const auto kind_of = [](auto value) -> const char* {
        if (std::is_same_v<decltype(value), table_view>) return "table";
        return std::is_floating_point_v<decltype(value)> ? "real" : "whole";
      };
      found.append(std::visit(kind_of, each.standard));
    }
    return found;
  }
};

nb::dict shelf_layout() {
  nb::dict places;
  const auto [position, shelves] = own_generator::offsets();
  places["position"] = position;
  places["shelves"] = shelves;
  places["size"] = sizeof(shelf);
  places["distribution"] = offsetof(shelf, distribution);
  places["arguments"] = offsetof(shelf, arguments);
  places["count"] = offsetof(shelf, count);
  places["first"] = offsetof(shelf, first);
  places["words"] = offsetof(shelf, words);
  places["inverse"] = offsetof(shelf, inverse);
  places["twos"] = offsetof(shelf, twos);
  places["values"] = offsetof(shelf, values);
  return places;
}

/// The size and the calls of a generator in the user's own code, and of one in the driver.
template <class Engine>
nb::tuple generators_of() {
  nb::dict own;
  own["size"] = sizeof(own_generator);
  own["start"] = address_of(&own_generator::start<Engine>);
  own["split"] = address_of(&own_generator::start_child);
  own["seed"] = address_of(&own_generator::seed_of<Engine>);
  own["sequence"] = address_of(&own_generator::sequence_of);
  own["position"] = address_of(&own_generator::position_of);
  using made = lean_generator<Engine>;
  nb::dict lean;
  lean["size"] = sizeof(made);
  lean["start"] = address_of(&made::start);
  lean["split"] = address_of(&made::start_child);
  lean["seed"] = address_of(&made::seed_of);
  lean["sequence"] = address_of(&made::sequence_of);
  lean["position"] = address_of(&made::position_of);
  return nb::make_tuple(own, lean);
}

}  // namespace

void bind_draws(nb::module_& module) {
  nb::class_<lent_sources>(module, "Sources")
      .def("__len__", [](const lent_sources& self) { return self.rows.size(); })
      .def_prop_ro("address",
                   [](const lent_sources& self) { return address_of(self.rows.data()); });
  nb::class_<scalar_law>(module, "ScalarLaw")
      .def_ro("address", &scalar_law::address)
      .def_ro("own_address", &scalar_law::own_address)
      .def_ro("index", &scalar_law::index)
      .def_prop_ro("kinds", &scalar_law::kinds);

  const nb::dict laws;
  std::size_t index = 0;
  for (const catalogue::entry& each : catalogue::entries()) {
    if (void* const function = source_functions_of(index).as_in_numpy) {
      laws[nb::make_tuple(each.name, each.type)] =
          scalar_law{address_of(function), address_of(own_draw_of(index)), index, &each};
    }
    ++index;
  }
  module.attr("scalar_laws") = laws;

  const nb::dict engines;
  detail::all_engines::for_each([&](auto tag) {
    using engine = typename decltype(tag)::type;
    if constexpr (!detail::is_secret<engine>) engines[engine::name] = generators_of<engine>();
  });
  module.attr("scalar_engines") = engines;
  module.attr("place_of_fault") = any_source::place_of_fault();
  module.attr("end_generator") = address_of(&own_generator::end);
  module.attr("shelf_layout") = shelf_layout();
  module.attr("shelf_count") = own_generator::shelf_count;
}

}  // namespace gridrand::python
