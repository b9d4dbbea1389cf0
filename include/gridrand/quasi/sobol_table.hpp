// The direction numbers of Joe and Kuo, "Constructing Sobol sequences with better two-dimensional
// projections" (2008). Host only, and it needs the compiled library, which holds their data.
#pragma once

#include <vector>

#include <gridrand/quasi/directions.hpp>

namespace gridrand {

class sobol_table {
 public:
  static constexpr u32 most_dimensions = 21201;

  /// Takes 1.5 KiB a dimension. Throws std::invalid_argument for none, or for too many.
  explicit sobol_table(u64 dimensions);

  operator sobol_view() const& {
    return {rows_.data(), static_cast<u32>(rows_.size()), nullptr, detail::home::host};
  }
  operator sobol_view() && = delete;  // the view would outlive the table

 private:
  std::vector<detail::direction_sums> rows_;
};

}  // namespace gridrand
