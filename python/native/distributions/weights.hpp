#pragma once

#include <gridrand/distributions/weight_table.hpp>

#include "arrays/gpu.hpp"

namespace gridrand::python {

using weights = mirrored<weight_table, table_view>;

}  // namespace gridrand::python
