#include "tally_sums.hpp"

#include <algorithm>
#include <cmath>

namespace gridrand::monte_carlo::detail {

tally_sums::tally_sums(u64 bins, reader& in) {
  for (std::vector<u64>& row : rows_) {
    row = in.list<u64>();
    if (!row.empty() && row.size() != bins) throw malformed{};
  }
}

void tally_sums::write(writer& out) const {
  for (const std::vector<u64>& row : rows_) out.list(row);
}

tally_sums::tally_sums(const u64* is_reached, const std::function<std::vector<u64>(u32)>& row_of) {
  for (u32 row = 0; row < tally_words::rows; ++row) {
    if (is_reached[row] != 0) rows_[row] = row_of(row);
  }
}

tally_sums tally_sums::taken_from(const tally_words& words) {
  if (words.bins == 0) return {};
  u64* const is_reached = words.row(tally_words::rows);
  return {is_reached, [&](u32 number) {
            std::vector<u64> row(words.row(number), words.row(number + 1));
            std::fill_n(words.row(number), words.bins, 0);
            is_reached[number] = 0;
            return row;
          }};
}

inline tally_weight tally_sums::sum_in(u32 plane, u64 bin) const {
  const u64 low = rows_[plane][bin];
  const u32 tag = low_word(low) & tag_mask;
  const std::vector<u64>& carries = rows_[tally_planes + plane];
  const u64 upper = !carries.empty() && (carries[bin] & tag_mask) == tag ? carries[bin] : 0;
  return {{plane, tag}, {low - tag, static_cast<i64>(upper) >> tag_bits}};
}

void tally_sums::add(tally_sums&& more) {
  for (u32 plane = 0; plane < tally_planes; ++plane) {
    std::vector<u64>& low = rows_[plane];
    std::vector<u64>& upper = rows_[tally_planes + plane];
    if (low.empty()) {
      low.swap(more.rows_[plane]);
      upper.swap(more.rows_[tally_planes + plane]);
    }
    const std::vector<u64>& carries = more.rows_[tally_planes + plane];
    u64 is_reached = 1;
    for (u64 bin = 0; bin < more.rows_[plane].size(); ++bin) {
      const u64 word = more.rows_[plane][bin];
      const bool has_carried = !carries.empty() && carries[bin] != 0;
      // Most pairs have one class, or an empty word, and do not carry.
      const u64 tag = (word | low[bin]) & tag_mask;
      const u64 sum = (low[bin] | tag) + (word & ~u64{tag_mask});
      const bool is_alike = ((word ^ low[bin]) & tag_mask) == 0 || std::min(word, low[bin]) == 0;
      if (is_alike && !has_carried && sum >= low[bin]) {
        low[bin] = sum;
        continue;
      }
      add_to_plane(more.sum_in(plane, bin), {&low[bin], &is_reached, false}, [&] {
        upper.resize(low.size());
        return tagged_word{&upper[bin], &is_reached, false};
      });
    }
  }
}

void tally_sums::add_to(std::vector<double>& sums, int exponent) const {
  for (u32 plane = 0; plane < tally_planes; ++plane) {
    if (rows_[plane].empty()) continue;
    // The unit of each tag, as two factors, since a double may not hold it.
    std::array<std::array<double, 2>, tag_mask + 1> units{};
    for (u32 tag = 1; tag <= tag_mask; ++tag) {
      const int power =
          weight_class{plane, tag}.unit_exponent() + exponent - static_cast<int>(tag_bits);
      units[tag] = {std::ldexp(1, power / 2), std::ldexp(1, power - power / 2)};
    }
    for (u64 bin = 0; bin < sums.size(); ++bin) {
      const auto [size, amount] = sum_in(plane, bin);
      const tally_amount whole = amount.high < 0 ? amount.negated() : amount;
      const double count = static_cast<double>(whole.high) * 0x1p64 + lane::to_real(whole.low);
      sums[bin] += (amount.high < 0 ? -count : count) * units[size.tag][0] * units[size.tag][1];
    }
  }
}

}  // namespace gridrand::monte_carlo::detail
