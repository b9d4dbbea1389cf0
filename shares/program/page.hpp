// A share as a page to print.
#pragma once

#include "common.hpp"
#include "private_file.hpp"

namespace gridrand::cli {

/// Smaller subpixels are hard to align by hand.
inline constexpr double least_cell_mm = 0.5;

/// Smaller ones are lost in a little blur or spreading ink.
inline constexpr double finest_cell_for_scans_mm = 0.3;

/// How large a subpixel prints.
class print_scale {
 public:
  /// The nearest whole number of dots. Throws usage_error if that is none.
  print_scale(double cell_mm, int dots_per_inch);

  [[nodiscard]] int dots_per_inch() const { return dots_per_inch_; }
  [[nodiscard]] int cell_dots() const { return cell_dots_; }
  [[nodiscard]] double cell_mm() const { return 25.4 * cell_dots_ / dots_per_inch_; }

  /// How many subpixels a page has room for.
  [[nodiscard]] extent room() const;

 private:
  int dots_per_inch_;
  int cell_dots_;
};

/// The share must fit scale.room().
void write_page(const private_file& file, const bitmap& share, const shares::record& record,
                const print_scale& scale);

}  // namespace gridrand::cli
