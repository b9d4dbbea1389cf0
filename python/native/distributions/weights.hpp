#pragma once

#include <gridrand/fill/device_weight_table.hpp>

#include "arrays/gpu.hpp"

namespace gridrand::python {

using weights = mirrored<weight_table, device_weight_table, table_view>;

}  // namespace gridrand::python
