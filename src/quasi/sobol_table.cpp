// Unpacks Joe and Kuo's data, which NOTICE credits and tools/make_sobol_directions.py describes.
#include <stdexcept>
#include <string>

#include <gridrand/core/lane.hpp>
#include <gridrand/quasi/sobol_table.hpp>

namespace gridrand {
namespace {

constexpr u64 joe_kuo[] = {
#include <joe_kuo.inc>
};

class bit_reader {
 public:
  u64 take(int width) {
    u64 value = 0;
    for (; width > 0; --width, ++next_)
      value = value << 1 | (joe_kuo[next_ / 64] >> (~next_ % 64) & 1);
    return value;
  }

 private:
  u64 next_ = 0;
};

/// With their digits in reverse, as directions.hpp holds them.
using direction_numbers = array<u64, 64>;

// The recurrence of Bratley and Fox, "Algorithm 659" (1988).
direction_numbers read_dimension(bit_reader& bits, int degree) {
  const u64 coefficients = bits.take(degree - 1);
  direction_numbers v{};
  for (int j = 0; j < degree; ++j) v[j] = lane::reverse_bits((2 * bits.take(j) + 1) << (63 - j));
  for (int j = degree; j < 64; ++j) {
    v[j] = v[j - degree] ^ v[j - degree] << degree;
    for (int k = 1; k < degree; ++k) v[j] ^= (coefficients >> (degree - 1 - k) & 1) * v[j - k];
  }
  return v;
}

detail::direction_sums sums_of(const direction_numbers& v) {
  detail::direction_sums row{};
  for (int group = 0; group < 16; ++group) {
    array<u64, 16> sums{};
    for (int k = 1; k < 16; ++k) {
      sums[k] = sums[k & (k - 1)] ^ v[4 * group + __builtin_ctz(k)];
      row.early[group][k] = detail::low_word(sums[k]);
      if (group >= 8) row.late[group - 8][k] = detail::high_word(sums[k]);
    }
  }
  return row;
}

}  // namespace

sobol_table::sobol_table(u64 dimensions) {
  if (dimensions == 0 || dimensions > most_dimensions) {
    throw std::invalid_argument{"dimensions must be from 1 to " + std::to_string(most_dimensions)};
  }
  rows_.reserve(dimensions);
  direction_numbers van_der_corput{};
  for (int j = 0; j < 64; ++j) van_der_corput[j] = u64{1} << j;
  rows_.push_back(sums_of(van_der_corput));
  bit_reader bits;
  for (int degree = 0; rows_.size() < dimensions;) {
    degree += static_cast<int>(bits.take(1));
    rows_.push_back(sums_of(read_dimension(bits, degree)));
  }
}

}  // namespace gridrand
