// Sobol points.
#include "points.hpp"

#include <nanobind/stl/optional.h>

#include <gridrand/fill.hpp>
#include <optional>

#include "gil.hpp"
#include "law.hpp"

namespace gridrand::python {
namespace {

using directions = mirrored<sobol_table, device_sobol_table, sobol_view>;
using point_laws =
    detail::joined<detail::in_reals_and_halves<uniform>, detail::in_reals_and_halves<normal>,
                   detail::type_list<bits<u32>, bits<u64>>>;

// The destination must be one run of whole points.
void fill_points(directions& table, std::optional<u64> key, u64 which, const law& wanted, u64 first,
                 const destination& to) {
  const current_gpu scope{to.out.gpu()};
  const sobol_view view = table.view_on(to.out.gpu());
  const sobol points = key ? sobol{view, seed{*key}, sequence{which}} : sobol{view};
  const std::size_t count = to.out.array.size() / points.dimensions();
  const released_gil released;
  point_laws::for_each([&](auto tag) {
    using standard = typename decltype(tag)::type;
    using result = typename standard::result_type;
    if (&wanted.entry() != &catalogue::find(standard::name, detail::type_name<result>())) return;
    auto* const out = static_cast<result*>(to.out.data());
    std::visit([&](auto place) { fill_sobol(place, points, standard{}, out, count, first); },
               to.place);
  });
}

}  // namespace

void bind_points(nb::module_& module) {
  nb::class_<directions>(module, "Directions")
      .def_static("of", [](u64 dimensions) { return new directions{sobol_table{dimensions}}; })
      .def("fill", fill_points);
}

}  // namespace gridrand::python
