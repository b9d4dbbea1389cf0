// Weights prepared for many draws.
#include <nanobind/ndarray.h>

#include <gridrand/distributions/poisson_table.hpp>

#include "distribution.hpp"
#include "gil.hpp"
#include "module.hpp"

namespace gridrand::python {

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
}

}  // namespace gridrand::python
