// Comparisons that give lane bits. Those of reals name the instruction, since fast-math would
// assume NaN away.
#pragma once

#include <gridrand/core/vector/lane_bits.hpp>

namespace gridrand::detail {
namespace {

/// Numbered as x86 does for integers. Each is false for NaN.
enum class relation { equal, below, not_above };

template <relation Asked, class V>
GRIDRAND_FN u32 reals_where(V a, V b) {
  constexpr bool is_float = sizeof a[0] == 4;
#if GRIDRAND_VECTOR_BYTES == 64
  conditional<is_float, __mmask16, __mmask8> found;
#define GRIDRAND_FOUND "=k"(found)
#define GRIDRAND_OPERANDS "v"(a), "v"(b), "i"(static_cast<int>(Asked))
#else
  reg::of<signed_like<decltype(a[0])>> found;
#define GRIDRAND_FOUND "=x"(found)
#define GRIDRAND_OPERANDS "x"(a), "x"(b), "i"(static_cast<int>(Asked))
#endif

#if defined(__x86_64__)
  if constexpr (is_float) {
    __asm__("vcmpps {%3, %2, %1, %0|%0, %1, %2, %3}" : GRIDRAND_FOUND : GRIDRAND_OPERANDS);
  } else {
    __asm__("vcmppd {%3, %2, %1, %0|%0, %1, %2, %3}" : GRIDRAND_FOUND : GRIDRAND_OPERANDS);
  }
#else
#define GRIDRAND_COMPARE(instruction)                                           \
  if constexpr (is_float) {                                                     \
    __asm__(instruction " %0.4s, %2.4s, %1.4s" : "=w"(found) : "w"(a), "w"(b)); \
  } else {                                                                      \
    __asm__(instruction " %0.2d, %2.2d, %1.2d" : "=w"(found) : "w"(a), "w"(b)); \
  }
  if constexpr (Asked == relation::equal) {
    GRIDRAND_COMPARE("fcmeq")
  } else if constexpr (Asked == relation::below) {
    GRIDRAND_COMPARE("fcmgt")
  } else {
    GRIDRAND_COMPARE("fcmge")
  }
#undef GRIDRAND_COMPARE
#endif
#undef GRIDRAND_FOUND
#undef GRIDRAND_OPERANDS

#if GRIDRAND_VECTOR_BYTES == 64
  return found;
#else
  return reg::top_bits(found);
#endif
}

template <relation Asked, class T>
GRIDRAND_FN u32 integers_where(reg::of<T> a, reg::of<T> b) {
#if GRIDRAND_VECTOR_BYTES == 64
  constexpr int code = static_cast<int>(Asked);
  if constexpr (is_same<T, i32>) return _mm512_cmp_epi32_mask(__m512i(a), __m512i(b), code);
  if constexpr (is_same<T, u32>) return _mm512_cmp_epu32_mask(__m512i(a), __m512i(b), code);
  if constexpr (is_same<T, i64>) return _mm512_cmp_epi64_mask(__m512i(a), __m512i(b), code);
  return _mm512_cmp_epu64_mask(__m512i(a), __m512i(b), code);
#else
  using mask = reg::of<signed_like<T>>;
  return reg::top_bits(mask(Asked == relation::equal   ? a == b
                            : Asked == relation::below ? a < b
                                                       : a <= b));
#endif
}

template <relation Asked, class T, int K>
GRIDRAND_FN u64 lanes_where(const lanes<T, K>& a, const operand<T, K>& b) {
  u64 found = 0;
  GRIDRAND_UNROLL
  for (int k = 0; k < K; ++k) {
    if constexpr (is_same<T, real_like<T>>) {
      found |= u64{reals_where<Asked>(a.r[k], b.r[k])} << k * reg::width<T>;
    } else {
      found |= u64{integers_where<Asked, T>(a.r[k], b.r[k])} << k * reg::width<T>;
    }
  }
  return found;
}

template <class T, int K>
GRIDRAND_FN u64 lanes_below(const lanes<T, K>& a, const operand<T, K>& b) {
  return lanes_where<relation::below>(a, b);
}

}  // namespace
}  // namespace gridrand::detail
