// The loops over one chunk of logits, for lanes of any width.
#pragma once

#include "../logit_weights.hpp"

namespace gridrand::detail {

struct chunk_work {
  static constexpr u32 multiple = 32;  // of every instruction set's lanes

  u32 count = 0;  // the logits are made up to that multiple with -inf
  alignas(64) float logits[chunk_logits];

  alignas(64) u32 high_digits[chunk_logits];
  alignas(64) u32 low_digits[chunk_logits];
  float top = 0;
  u64 sum = 0;

  void make_up(u32 given) {
    count = (given + multiple - 1) / multiple * multiple;
    for (u32 i = given; i < count; ++i) logits[i] = lane::as_real(minus_infinity_bits);
  }

  [[nodiscard]] u64 weight(u32 place) const {
    return value_of({high_digits[place], low_digits[place]});
  }
};

template <class F>
GRIDRAND_FN F logits_at(const float* first) {
  F logits;
  __builtin_memcpy(&logits, first, sizeof logits);
  return logits;
}

/// A chunk's top, or +inf if one of its logits is that or NaN.
template <class F>
GRIDRAND_FN float top_of_chunk(const float* logits, u32 count) {
  using namespace lane;
  constexpr int width = sizeof(F) / sizeof(float);
  F tops{chunk_summary::least_top()};
  auto are_usable = is_usable(tops);
  for (u32 i = 0; i < count; i += width) {
    tops = at_least(tops, logits_at<F>(logits + i));
    are_usable = both(are_usable, is_usable(logits_at<F>(logits + i)));
  }
  if (any(inverse(are_usable))) return as_real(real_format<float>::infinity);
  float top = chunk_summary::least_top();
  for (const float each : bit_cast<array<float, width>>(tops).items) top = at_least(top, each);
  return top;
}

/// Works out the rest from the logits, none of which is above `top`.
template <class F>
GRIDRAND_FN void weigh_chunk(chunk_work& chunk, float top, float coldness) {
  using namespace lane;
  using U = decltype(as_bits(F{}));
  constexpr int width = sizeof(F) / sizeof(float);
  weight_digits<U> sums{U{0U}, U{0U}};
  for (u32 i = 0; i < chunk.count; i += width) {
    const weight_digits<U> digits =
        digits_of(relative_weight(logits_at<F>(chunk.logits + i), top, coldness));
    __builtin_memcpy(chunk.high_digits + i, &digits.high, sizeof(U));
    __builtin_memcpy(chunk.low_digits + i, &digits.low, sizeof(U));
    sums = {sums.high + digits.high, sums.low + digits.low};
  }
  weight_digits<u32> sum{0, 0};
  for (const u32 each : bit_cast<array<u32, width>>(sums.high).items) sum.high += each;
  for (const u32 each : bit_cast<array<u32, width>>(sums.low).items) sum.low += each;
  chunk.top = top;
  chunk.sum = value_of(sum);
}

}  // namespace gridrand::detail
