// Weights: prepared for many draws, or read for a few.
#include <nanobind/ndarray.h>

#include <gridrand/distributions/poisson_table.hpp>

#include "alias_estimate.hpp"
#include "distribution.hpp"
#include "gil.hpp"
#include "module.hpp"

namespace gridrand::python {
namespace {

// categorical, which makes its table only for a word that the estimate leaves open.
struct sparing_categorical {
  using input_type = u32;
  using result_type = i64;
  static constexpr bool resolves = true;

  const double* odds;
  i64 count;
  alias_estimate estimate{odds, count};
  mutable std::optional<weight_table> table{};

  template <class Retries>
  [[nodiscard]] i64 resolve(u32 word, const Retries& retries) const {
    if (!table) {
      if (const auto choice = estimate.choice(word)) return *choice;
      table.emplace(odds, count);
    }
    return categorical<i64>{*table}.resolve(word, retries);
  }
};

// The next `wanted` values of categorical, for probabilities that have been checked. None, if only
// its ordinary route can draw or refuse them.
nb::object few_choices(cursor& from, nb::handle odds, npy_intp wanted) {
  if (from.borrowed || count_of(odds) > weight_table::most_weights) return nb::none();
  nb::object made = new_array({&wanted, 1}, NPY_INT64);
  auto* const out = data_of<i64>(made);
  const double* const first = data_of<double>(odds);
  const auto count = static_cast<i64>(count_of(odds));
  const auto write = [&](catalogue::any_generator& any) {
    const sparing_categorical law{first, count};
    std::visit([&](auto& rng) { std::generate_n(out, wanted, [&] { return rng.draw(law); }); },
               any);
  };
  count_of(odds) <= cursor::few_words ? from.take_on_host(wanted, 1, write)
                                      : from.take(wanted, 1, write);
  return made;
}

}  // namespace

void bind_weights(nb::module_& module) {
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
  module.def("few_choices", few_choices);
}

}  // namespace gridrand::python
