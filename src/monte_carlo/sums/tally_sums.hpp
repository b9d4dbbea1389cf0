// A tally's exact sums over some batches, as the host keeps them. Most weights lie in one plane and
// seldom carry, so only the rows that something has reached are kept.
#pragma once

#include <array>
#include <functional>
#include <vector>

#include <gridrand/monte_carlo/tally_words.hpp>

#include "../storage/wire.hpp"

namespace gridrand::monte_carlo::detail {

class tally_sums {
 public:
  tally_sums() = default;
  tally_sums(u64 bins, reader& in);
  void write(writer& out) const;

  /// `is_reached` has a word for each row of a tally_words, and `row_of` fetches a row.
  tally_sums(const u64* is_reached, const std::function<std::vector<u64>(u32)>& row_of);

  /// From the host's memory, which it leaves as zeros.
  static tally_sums taken_from(const tally_words& words);

  void add(tally_sums&& more);

  /// Adds each bin's sum, times 2^exponent, to `sums`.
  void add_to(std::vector<double>& sums, int exponent) const;

 private:
  /// The bin's sum in a plane that has a low row.
  [[nodiscard]] tally_weight sum_in(u32 plane, u64 bin) const;

  std::array<std::vector<u64>, tally_words::rows> rows_;
};

}  // namespace gridrand::monte_carlo::detail
