// The loop that takes a permutation's cells through its network.
#pragma once

#include <gridrand/core/vector/short_tables.hpp>

#include "isa_loops.hpp"
#include "vector_maps.hpp"

namespace gridrand::detail {
namespace {

/// All the shifts of a small network, which has many rounds and few rows and columns. Looking one
/// up takes a shuffle or two, where mixing it takes three multiplications in a row.
class listed_shifts {
  static constexpr u32 longest_side = 16;
  static constexpr int most_pairs = 32;
  static constexpr int width = reg::width<u32>;
  using list = n_lanes<u32, longest_side>;

 public:
  static bool serves(const feistel_network& network) {
    return 2 * width >= longest_side && network.has_sides_within(longest_side) &&
           network.round_pairs() <= most_pairs;
  }

  explicit listed_shifts(const feistel_network& network) {
    for (round_pair pair; pair.number < network.round_pairs(); pair.next()) {
      of_columns_[pair.number] = network.shift_of_column(pair, lane_numbers<list>());
      of_rows_[pair.number] = network.shift_of_row(pair, lane_numbers<list>());
    }
  }

  template <class U>
  [[nodiscard]] GRIDRAND_FN U shift_of_column(round_pair pair, U column) const {
    return items_of(of_columns_[pair.number], column);
  }
  template <class U>
  [[nodiscard]] GRIDRAND_FN U shift_of_row(round_pair pair, U row) const {
    return items_of(of_rows_[pair.number], row);
  }

 private:
  template <int K>
  GRIDRAND_FN static lanes<u32, K> items_of(const list& all, lanes<u32, K> index) {
    lanes<u32, K> found;
    GRIDRAND_UNROLL
    for (int k = 0; k < K; ++k) {
      found.r[k] = permuted(all.r[0], index.r[k]);
      if constexpr (width < longest_side) {
        const auto is_first = reg::of<int>(index.r[k]) < width;
        found.r[k] = is_first ? found.r[k] : permuted(all.r[longest_side / width - 1], index.r[k]);
      }
    }
    return found;
  }

  list of_columns_[most_pairs];
  list of_rows_[most_pairs];
};

template <int K, class Shifts>
void scramble_by(const feistel_network& network, const Shifts& shifts, u32* rows, u32* columns,
                 std::size_t count) {
  for (std::size_t done = 0; done < count; done += lanes<u32, K>::count) {
    lanes<u32, K> row = load_inputs<u32, K>(rows + done);
    lanes<u32, K> column = load_inputs<u32, K>(columns + done);
    network.scramble(row, column, shifts);
    store_lanes<u32>(rows + done, row);
    store_lanes<u32>(columns + done, column);
  }
}

inline void scramble_cells(const feistel_network& network, u32* rows, u32* columns,
                           std::size_t count) {
  if (!listed_shifts::serves(network))
    return scramble_by<4>(network, network, rows, columns, count);
  const listed_shifts shifts{network};
  // Each step waits for the last, so this takes as many registers as there are.
  if constexpr (reg::bytes == 64) {
    if (count > lanes<u32, 4>::count) return scramble_by<8>(network, shifts, rows, columns, count);
  }
  scramble_by<4>(network, shifts, rows, columns, count);
}

}  // namespace
}  // namespace gridrand::detail
