// The parts of the module, in the order in which they are bound.
#pragma once

#include <nanobind/nanobind.h>

namespace gridrand::python {

namespace nb = nanobind;

void bind_descriptors(nb::module_& module);
void bind_outputs(nb::module_& module);
void bind_catalogue(nb::module_& module);
void bind_weights(nb::module_& module);
void bind_cursor(nb::module_& module);
void bind_bit_generator(nb::module_& module);
void bind_distributions(nb::module_& module);
void bind_methods(nb::module_& module);
void bind_rows(nb::module_& module);
void bind_logits(nb::module_& module);
void bind_orders(nb::module_& module);
void bind_points(nb::module_& module);
void bind_addressed(nb::module_& module);
void bind_draws(nb::module_& module);
void bind_array_draws(nb::module_& module);
void bind_functions(nb::module_& module);
void bind_lane_sets(nb::module_& module);
void bind_run_errors(nb::module_& module);
void bind_compiled_runs(nb::module_& module);
void bind_vectorized_runs(nb::module_& module);

}  // namespace gridrand::python
