// A share as `stack` is given it: a file that `split` wrote, or a scan of a printed page.
#pragma once

#include <optional>
#include <string>

#include "scan.hpp"

namespace gridrand::cli {

struct sheet {
  std::string path;
  bitmap ink;
  std::optional<shares::record> record;

  // The rest is for scans alone.
  std::optional<scan> page;
  bitmap doubt;             // set where a cell may be the opposite of `ink`
  bool is_checked = false;  // the cells meet the check in the page's code
  std::string report;
};

/// A scan's ink is a first reading, until settle() has had it.
sheet read_sheet(const std::string& path);

/// Corrects a scan's cells by the ink that each block must have, and by the page's check. Throws if
/// too many were misread to trust the rest.
void settle(sheet& scanned, const shares::scheme& method);

}  // namespace gridrand::cli
