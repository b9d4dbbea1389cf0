// Reading a grid of black and white squares from a scan.
#pragma once

#include "scan_marks.hpp"

namespace gridrand::cli {

struct cell_grid {
  layout::box area;
  cv::Size cells;
};

/// In the middle of the frame. Throws if it does not fit there.
cell_grid centred_grid(cv::Size cells, double cell_mm);

/// How inked each cell is: about 0 if it is clear and about 1 if it has ink. Dust, or a scan too
/// poor to read, gives values in between.
cv::Mat1f read_levels(const page_view& page, const cell_grid& grid);

}  // namespace gridrand::cli
