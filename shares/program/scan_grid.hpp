// Measuring the grid of a page that has no code to state it.
#pragma once

#include "scan_cells.hpp"

namespace gridrand::cli {

/// Throws if the frame holds no grid.
cell_grid measure_grid(const page_view& page);

}  // namespace gridrand::cli
