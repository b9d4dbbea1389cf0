// The arithmetic of sample_logits, for both devices. spec/rows.md specifies it.
//
// A row is cut into chunks. Each logit gets a whole weight, relative to the greatest of its chunk,
// and each chunk one relative to the greatest of the row. So one pass over the row is enough, and
// every sum is of integers, which any order gives alike. One word picks a chunk, and one a logit.
#pragma once

#include <cstdint>

#include <gridrand/fill/logits.hpp>
#include <gridrand/math/exp.hpp>

namespace gridrand::detail {

inline constexpr u32 chunk_logits = 512;
inline constexpr u32 minus_infinity_bits = 0xFF800000;

GRIDRAND_FN bool is_temperature(float temperature) {
  return within(temperature, 0.0F, 1e30F);
}

GRIDRAND_FN float coldness_of(float temperature) {
  return lane::div(1.0F, lane::at_least(temperature, 1e-30F));
}

/// Whether a logit is neither NaN nor +inf.
template <class F>
GRIDRAND_FN auto is_usable(F logit) {
  using lane::less;
  return less(logit, lane::as_real(real_format<float>::infinity));
}

template <class F>
GRIDRAND_FN F exponent_of(F logit, float top, float coldness) {
  using namespace lane;
  return mul(sub(logit, top), coldness);
}

/// e^((logit - top) * coldness), or so little that it counts for nothing. `top` is finite.
template <class F>
GRIDRAND_FN F relative_weight(F logit, float top, float coldness) {
  using namespace lane;
  const auto reduced = reduce_exp<0>(at_least(exponent_of(logit, top, coldness), -64.0F));
  return as_real(as_bits(add(reduced.excess, 1.0F)) + (as_bits(reduced.carried) << 23));
}

/// A weight in units of 2^-44, as two digits of 22 bits, of which the low one has a sign. The sums
/// of a chunk's digits fit 32 bits each.
template <class U>
struct weight_digits {
  U high;
  U low;
};

template <class F>
GRIDRAND_FN auto digits_of(F weight) {
  using namespace lane;
  constexpr float carrier = 0x1.8p23F;  // adding it rounds to a whole number, held in the low bits
  const F high = fma(weight, 0x1p22F, carrier);
  const F low = fma(fma(weight, 0x1p22F, -sub(high, carrier)), 0x1p22F, carrier);
  return weight_digits<decltype(as_bits(high))>{as_bits(high) - as_bits(carrier),
                                                as_bits(low) - as_bits(carrier)};
}

GRIDRAND_FN u64 value_of(weight_digits<u32> digits) {
  return (u64{digits.high} << 22) + static_cast<u64>(i64{static_cast<i32>(digits.low)});
}

GRIDRAND_FN u64 weight_in_chunk(float logit, float top, float coldness) {
  return value_of(digits_of(relative_weight(logit, top, coldness)));
}

struct chunk_summary {
  float top;   // the greatest logit, or the least finite float if that is greater
  float mass;  // the sum of the weights

  GRIDRAND_FN static float least_top() { return lane::as_real(minus_infinity_bits - 1); }

  /// In units of 2^-39, so that 2^24 logits fit 64 bits.
  [[nodiscard]] GRIDRAND_FN u64 weight(float row_top, float coldness) const {
    using namespace lane;
    return static_cast<u64>(mul(mul(mass, relative_weight(top, row_top, coldness)), 0x1p-5F));
  }
};

/// The first item is picked whose running sum of weights is above this.
GRIDRAND_FN u64 target_of(u64 word, u64 total) {
  return lane::mul_wide(word, total).high;
}

GRIDRAND_FN array<u64, 2> words_of_step(const logits_job& job, u64 row) {
  const auto block = block_at<philox>(seed{job.seeds.at(row)}, 0, job.steps.at(row) << 2 >> 2);
  return {{join(block[0], block[1]), join(block[2], block[3])}};
}

/// `total` is the sum of the chunks' weights.
GRIDRAND_FN float log_probability_of(float logit, float top, float coldness, u64 total) {
  using namespace lane;
  return sub(exponent_of(logit, top, coldness),
             math::log(mul(static_cast<float>(total), 0x1p-39F)));
}

struct row_pick {
  i32 index = -1;  // if the row has none
  float log_probability = 0;
};

/// The lack of an index is stored as a number that stays out of range when it is cast to 32 bits.
GRIDRAND_FN void store_pick(const logits_job& job, u64 row, row_pick pick) {
  const i32 index = pick.index < 0 ? INT32_MIN : pick.index;
  if (job.bytes == 8) {
    static_cast<i64*>(job.out)[row] = index;
  } else {
    static_cast<i32*>(job.out)[row] = index;
  }
  if (job.log_probabilities == nullptr) return;
  // Adding 0 gives a zero one sign, whichever of two equal tops a device took.
  job.log_probabilities[row] =
      index < 0 ? not_a_number<float>() : lane::add(pick.log_probability, 0.0F);
}

}  // namespace gridrand::detail
