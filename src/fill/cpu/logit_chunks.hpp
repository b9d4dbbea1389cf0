// The loop over one chunk of logits, for lanes of any width.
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
};

/// Works out the rest from the logits. Returns false, at once, if one is NaN or +inf.
template <class F>
GRIDRAND_FN bool weigh_chunk(chunk_work& chunk, float coldness) {
  using namespace lane;
  using U = decltype(as_bits(F{}));
  constexpr int width = sizeof(F) / sizeof(float);
  const auto load = [&](u32 first) __attribute__((always_inline)) {
    F logits;
    __builtin_memcpy(&logits, chunk.logits + first, sizeof logits);
    return logits;
  };
  F tops{chunk_summary::least_top()};
  auto are_usable = is_usable(tops);
  for (u32 i = 0; i < chunk.count; i += width) {
    tops = at_least(tops, load(i));
    are_usable = both(are_usable, is_usable(load(i)));
  }
  if (any(inverse(are_usable))) return false;
  float top = chunk_summary::least_top();
  for (const float each : bit_cast<array<float, width>>(tops).items) top = at_least(top, each);

  weight_digits<U> sums{U{0U}, U{0U}};
  for (u32 i = 0; i < chunk.count; i += width) {
    const weight_digits<U> digits = digits_of(relative_weight(load(i), top, coldness));
    __builtin_memcpy(chunk.high_digits + i, &digits.high, sizeof(U));
    __builtin_memcpy(chunk.low_digits + i, &digits.low, sizeof(U));
    sums = {sums.high + digits.high, sums.low + digits.low};
  }
  weight_digits<u32> sum{0, 0};
  for (const u32 each : bit_cast<array<u32, width>>(sums.high).items) sum.high += each;
  for (const u32 each : bit_cast<array<u32, width>>(sums.low).items) sum.low += each;
  chunk.top = top;
  chunk.sum = value_of(sum);
  return true;
}

}  // namespace gridrand::detail
