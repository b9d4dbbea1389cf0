#include <gridrand/monte_carlo/quasi_tables.hpp>

namespace gridrand::monte_carlo::detail {

quasi_tables::quasi_tables(const quasi& method, u64 first, u64 count) : table_{method.dimensions} {
  constexpr u32 spare_dimension = ~u32{0} >> 1;
  keys_.reserve(count * view().blocks_per_replicate());
  for (u64 i = 0; i < count; ++i) {
    for (u32 half = 0; half < 2 * method.dimensions; ++half) {
      keys_.push_back({owen_block(method.key, first + i, half / 2, half % 2)});
    }
    keys_.push_back({owen_block(method.key, first + i, spare_dimension, 1)});
  }
}

}  // namespace gridrand::monte_carlo::detail
