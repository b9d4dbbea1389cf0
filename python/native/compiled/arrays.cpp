// The addresses of the draws that read or write an array, and the Brownian bridge for the
// Generator.
#include <catalogue/catalogue.hpp>
#include <fill/cpu/float_mode.hpp>
#include <gridrand/fill/bridge.hpp>

#include "arrays/numpy.hpp"
#include "distributions/array_draws.hpp"
#include "gil.hpp"
#include "lanes/lane_sets.hpp"
#include "module.hpp"

namespace gridrand::python {
namespace {

// `times` is a packed array of doubles.
template <class T>
nb::bytes plan_of(nb::handle times) {
  const double* const first = data_of<double>(times);
  const auto plan = plan_bridge<T>({first, first + count_of(times)});
  return nb::bytes{plan.data(), plan.size() * sizeof plan[0]};
}

// `normals` is a packed array of T, with an item for each step along its last axis.
template <class T>
void finish_by(nb::handle plan, nb::handle normals) {
  const auto times = static_cast<int>(count_of(plan) / sizeof(bridge_step<T>));
  const u64 paths = count_of(normals) / times;
  const released_gil released;
  const detail::default_float_mode mode;
  finish_paths(data_of<bridge_step<T>>(plan), times, data_of<T>(normals), paths);
}

}  // namespace

void bind_array_draws(nb::module_& module) {
  const nb::dict draws;
  std::size_t index = 0;
  all_array_draws::for_each([&](auto tag) {
    using draw = typename decltype(tag)::type;
    const nb::dict addresses;  // by the number of lanes
    addresses[nb::int_{1}] = address_of(array_draw_of(index));
    for_each_lane_set([&](auto set) {
      addresses[nb::int_{lanes_in(set)}] = address_of(array_draw_in_lanes_of<set>(index));
    });
    draws[nb::make_tuple(draw::name, detail::type_name<typename draw::item>())] = addresses;
    ++index;
  });
  module.attr("array_draws") = draws;
  module.def("plan_bridge", [](nb::handle times, bool is_single) {
    return is_single ? plan_of<float>(times) : plan_of<double>(times);
  });
  module.def("finish_paths", [](nb::handle plan, nb::handle normals, bool is_single) {
    is_single ? finish_by<float>(plan, normals) : finish_by<double>(plan, normals);
  });
}

}  // namespace gridrand::python
