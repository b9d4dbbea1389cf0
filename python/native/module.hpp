// The parts of the module that offer nothing to the other parts.
#pragma once

#include <nanobind/nanobind.h>

namespace gridrand::python {

void bind_vectorized_runs(nanobind::module_& module);
void bind_bit_generator(nanobind::module_& module);
void bind_compiled_runs(nanobind::module_& module);
void bind_fills(nanobind::module_& module);
void bind_functions(nanobind::module_& module);
void bind_logits(nanobind::module_& module);
void bind_methods(nanobind::module_& module);
void bind_orders(nanobind::module_& module);
void bind_points(nanobind::module_& module);
void bind_rows(nanobind::module_& module);
void bind_shortcut(nanobind::module_& module);

}  // namespace gridrand::python
