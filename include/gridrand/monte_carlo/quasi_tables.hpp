// The host's tables behind a quasi_view.
#pragma once

#include <vector>

#include <gridrand/monte_carlo/quasi_source.hpp>
#include <gridrand/quasi/sobol_table.hpp>

namespace gridrand::monte_carlo::detail {

class quasi_tables {
 public:
  /// Replicate 0 of the view is the scrambling of sequence `first`.
  quasi_tables(const quasi& method, u64 first, u64 count);

  [[nodiscard]] quasi_view view() const { return {table_, keys_.data()}; }
  [[nodiscard]] const sobol_table& table() const { return table_; }
  [[nodiscard]] const std::vector<key_block>& keys() const { return keys_; }

 private:
  sobol_table table_;
  std::vector<key_block> keys_;
};

}  // namespace gridrand::monte_carlo::detail
