// A share as `stack` is given it: a file that `split` wrote, or a scan of a printed page.
#pragma once

#include <optional>
#include <string>

#include "picture.hpp"
#include "scan.hpp"

namespace gridrand::cli {

struct sheet {
  std::string name;
  bitmap ink;
  std::optional<shares::record> record;
  bool may_be_a_photograph =
      false;  // it has no record, no marks, and not the look of a share's file

  // The rest is for scans alone.
  std::optional<scan> page;
  bitmap doubt;             // set where a cell may be the opposite of `ink`
  bool is_checked = false;  // the cells meet the check in the page's code
  std::string report;
};

/// A scan's ink is a first reading, until settle() has had it.
sheet read_sheet(const file_page& file);

/// Refuses a picture that may be a photograph of a page, unless the others show it to be a share.
void require_no_photograph(const sheet& suspect, const std::vector<sheet>& all, bool clean);

/// Corrects a scan's cells by the ink that each block must have, and by the page's check. Throws if
/// too many were misread to trust the rest.
void settle(sheet& scanned, const shares::scheme& method);

}  // namespace gridrand::cli
