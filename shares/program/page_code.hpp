// What a page says about itself to a program, as a Data Matrix. spec/shares.md has the
// bytes.
#pragma once

#include <optional>

#include "common.hpp"

namespace gridrand::cli {

struct page_code {
  shares::record record;
  extent cells;
  int cell_dots;
  int dots_per_inch;
  u64 check;  // of the cells
};

/// A pixel for each module.
bitmap to_modules(const page_code& code);

/// Nothing if the modules are not a code, or are damaged past repair. Throws if the code is sound
/// but of a later version.
std::optional<page_code> from_modules(const bitmap& modules);

}  // namespace gridrand::cli
