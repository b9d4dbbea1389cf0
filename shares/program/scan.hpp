// What a scan of a printed page shows, before anything is known of its scheme.
#pragma once

#include <optional>

#include "page_code.hpp"
#include "scan_cells.hpp"

namespace gridrand::cli {

struct scan {
  cv::Mat1f levels;               // as read_levels() gives them
  std::optional<page_code> code;  // the first release printed none
  int number;                     // the code's, or else by where the label stands
  cv::Mat label;
};

bool shows_a_code(const page_view& page);

/// Throws std::runtime_error with the reason if the page cannot be read.
scan read_scan(const page_view& page);

/// Whether the two labels end in the same set, by their looks.
bool labels_agree(const scan& a, const scan& b);

}  // namespace gridrand::cli
