// Sobol points.
#include <nanobind/stl/optional.h>

#include <gridrand/fill.hpp>
#include <optional>

#include "arrays/output.hpp"
#include "gil.hpp"
#include "module.hpp"

namespace gridrand::python {
namespace {

using directions = mirrored<sobol_table, sobol_view>;
using point_laws =
    detail::joined<detail::in_reals_and_halves<uniform>, detail::in_reals_and_halves<normal>,
                   detail::type_list<bits<u32>, bits<u64>>>;

/// A captured graph may read the directions at any later time, so the process keeps them. Tables
/// are shared, and come in powers of two, so all of them together take under 100 MiB.
struct lasting_directions {
  explicit lasting_directions(u64 wanted) : dimensions{detail::low_word(wanted)} {
    static auto& tables = *new std::map<u64, directions>;  // the GIL guards it
    // The library refuses a wrong number, in its own words.
    u64 size = wanted;
    if (wanted > 1 && wanted <= sobol_table::most_dimensions) {
      size =
          std::min<u64>(2 * detail::floor_power_of_two(wanted - 1), sobol_table::most_dimensions);
    }
    if (tables.count(size) == 0) tables.emplace(size, sobol_table{size});
    table = &tables.at(size);
  }

  u32 dimensions;
  directions* table;
};

// Fills `out`, or a new array, with `count` points. `type` must be one that `name` comes in.
nb::object fill_points(const lasting_directions& from, std::optional<u64> key, u64 which,
                       unsigned threads, std::string_view name, u64 first, u64 count,
                       std::string_view type, nb::handle out) {
  output made{out, type_named(type)};
  made.measure(nb::make_tuple(count, from.dimensions), nb::none(), {});
  const destination to = made.open(type_named(type), threads, true, false);
  const current_gpu scope{to.gpu};
  sobol_view view = from.table->view_on(to.gpu);
  view.dimensions = from.dimensions;
  const sobol points = key ? sobol{view, seed{*key}, sequence{which}} : sobol{view};
  point_laws::for_each([&](auto tag) {
    using standard = typename decltype(tag)::type;
    using result = typename standard::result_type;
    if (name != standard::name || type_named(type)->code != detail::type_name<result>()) return;
    const released_gil released;
    auto* const values = static_cast<result*>(to.data);
    std::visit([&](auto place) { fill_sobol(place, points, standard{}, values, count, first); },
               to.place);
  });
  return made.close();
}

}  // namespace

void bind_points(nb::module_& module) {
  nb::class_<lasting_directions>(module, "Directions")
      .def(nb::init<u64>())
      .def("fill", fill_points, nb::arg().none(), nb::arg(), nb::arg(), nb::arg(), nb::arg(),
           nb::arg(), nb::arg(), nb::arg().none());
}

}  // namespace gridrand::python
