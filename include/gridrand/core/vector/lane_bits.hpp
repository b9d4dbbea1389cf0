// Sets of lanes as the bits of a u64, lane 0 lowest, which suit lanes of either width. Also single
// lanes, and words of one width as those of the other.
#pragma once

#include <gridrand/core/vector/lanes.hpp>

namespace gridrand::detail {
namespace {

template <int N>
constexpr u64 all_lanes = ~u64{0} >> (64 - N);

/// Calls action(the lane's number) for each, from the lowest.
template <class Action>
GRIDRAND_FN void for_each_lane(u64 chosen, const Action& action) {
  for (; chosen != 0; chosen &= chosen - 1) action(__builtin_ctzll(chosen));
}

template <class T, int K>
GRIDRAND_FN T lane_at(const lanes<T, K>& x, int lane) {
  T value;
  __builtin_memcpy(&value, reinterpret_cast<const u8*>(&x) + lane * sizeof value, sizeof value);
  return value;
}
template <class T, int K>
GRIDRAND_FN void set_lane(lanes<T, K>& x, int lane, typename type_tag<T>::type value) {
  __builtin_memcpy(reinterpret_cast<u8*>(&x) + lane * sizeof value, &value, sizeof value);
}

template <class Lanes>
GRIDRAND_FN Lanes lane_numbers() {
  array<lane::element<Lanes>, Lanes::count> numbers;
  GRIDRAND_UNROLL
  for (int i = 0; i < Lanes::count; ++i) numbers[i] = i;
  return bit_cast<Lanes>(numbers);
}

/// The reverse of lane_bits.
template <class Lanes>
GRIDRAND_FN lane::mask_of<Lanes> mask_of_bits(u64 chosen) {
  using word = unsigned_like<lane::element<Lanes>>;
  constexpr int width = reg::width<word>;
  const auto numbers = lane_numbers<lanes<word, 1>>().r[0];
  lane::mask_of<Lanes> mask;
  GRIDRAND_UNROLL
  for (int k = 0; k < Lanes::count / width; ++k) {
    const auto own = (reg::of<word>{} + 1) << (numbers + k * width % 32);
    mask.r[k] = (static_cast<word>(chosen >> k * width / 32 * 32) & own) == own;
  }
  return mask;
}

/// `a` in the chosen lanes, and `b` in the others.
template <class T, int K>
GRIDRAND_FN lanes<T, K> blend(u64 chosen, lanes<T, K> a, operand<T, K> b) {
#if GRIDRAND_VECTOR_BYTES == 64
  GRIDRAND_UNROLL
  for (int k = 0; k < K; ++k) {
    const u64 own = chosen >> k * reg::width<T>;
    if constexpr (is_same<T, float>) {
      b.r[k] = _mm512_mask_mov_ps(b.r[k], static_cast<__mmask16>(own), a.r[k]);
    } else if constexpr (is_same<T, double>) {
      b.r[k] = _mm512_mask_mov_pd(b.r[k], static_cast<__mmask8>(own), a.r[k]);
    } else if constexpr (sizeof(T) == 4) {
      b.r[k] = reg::of<T>(
          _mm512_mask_mov_epi32(__m512i(b.r[k]), static_cast<__mmask16>(own), __m512i(a.r[k])));
    } else {
      b.r[k] = reg::of<T>(
          _mm512_mask_mov_epi64(__m512i(b.r[k]), static_cast<__mmask8>(own), __m512i(a.r[k])));
    }
  }
  return b;
#else
  return select(mask_of_bits<lanes<T, K>>(chosen), a, b);
#endif
}

template <int K>
GRIDRAND_FN lanes<u64, 2 * K> join_lanes(lanes<u32, K> high, operand<u32, K> low) {
  lanes<u64, 2 * K> joined;
  GRIDRAND_UNROLL
  for (int k = 0; k < K; ++k) {
    joined.r[2 * k] = reg::of<u64>(reg::shuffle<reg::zip<0>>(low.r[k], high.r[k]));
    joined.r[2 * k + 1] = reg::of<u64>(reg::shuffle<reg::zip<1>>(low.r[k], high.r[k]));
  }
  return joined;
}

template <int K>
GRIDRAND_FN lane::wide_product<lanes<u32, K / 2>> split_lanes(lanes<u64, K> x) {
  lane::wide_product<lanes<u32, K / 2>> halves;
  GRIDRAND_UNROLL
  for (int k = 0; k < K / 2; ++k) {
    const auto first = reg::of<u32>(x.r[2 * k]);
    const auto second = reg::of<u32>(x.r[2 * k + 1]);
    halves.low.r[k] = reg::shuffle<reg::unzip<0>>(first, second);
    halves.high.r[k] = reg::shuffle<reg::unzip<1>>(first, second);
  }
  return halves;
}

}  // namespace
}  // namespace gridrand::detail
