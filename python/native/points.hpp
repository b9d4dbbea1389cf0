#pragma once

#include <nanobind/nanobind.h>

namespace gridrand::python {

void bind_points(nanobind::module_& module);

}  // namespace gridrand::python
