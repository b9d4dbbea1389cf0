// gr::math for vectors of floats or doubles. Each lane gets the bits of the scalar function.
//
//   const lanes<float, 2> y = lane_math::exp(x, active);
//
// `active` has a bit for each lane that matters. The others may hold anything, may get anything,
// and send the call down no slow path. Include this only where GRIDRAND_VECTOR_BYTES is above 0.
#pragma once

#include <gridrand/core/vector/lane_bits.hpp>
#include <gridrand/core/vector/short_tables.hpp>
#include <gridrand/math/arcsine.hpp>
#include <gridrand/math/gamma.hpp>
#include <gridrand/math/hyperbolic.hpp>
#include <gridrand/math/near_zero.hpp>
#include <gridrand/math/normal_cdf.hpp>
#include <gridrand/math/other_bases.hpp>
#include <gridrand/math/roots.hpp>
#include <gridrand/math/trigonometry.hpp>

namespace gridrand::detail {
namespace {
namespace lane_math {

constexpr u64 all = ~u64{0};

/// The other lanes copy an active one, so they take no branch that it does not.
template <class T, int K>
GRIDRAND_FN lanes<T, K> quieted(lanes<T, K> x, u64 active) {
  constexpr int count = lanes<T, K>::count;
  if (__builtin_constant_p(active) && (~active & all_lanes<count>) == 0) return x;
  return blend(active, x, lane_at(x, __builtin_ctzll(active | u64{1} << (count - 1))));
}

// A straight function has no branch, and so no use for `active`.
#define GRIDRAND_STRAIGHT(name, body)                                 \
  template <class T, int K>                                           \
  GRIDRAND_FN lanes<T, K> name(lanes<T, K> x, u64 /*active*/ = all) { \
    return body(x);                                                   \
  }
#define GRIDRAND_STRAIGHT_OF_TWO(name, body)                                           \
  template <class T, int K>                                                            \
  GRIDRAND_FN lanes<T, K> name(lanes<T, K> a, operand<T, K> b, u64 /*active*/ = all) { \
    return body(a, b);                                                                 \
  }
#define GRIDRAND_BRANCHING(name)                                  \
  template <class T, int K>                                       \
  GRIDRAND_FN lanes<T, K> name(lanes<T, K> x, u64 active = all) { \
    return any_##name(quieted(x, active));                        \
  }
#define GRIDRAND_BRANCHING_OF_TWO(name)                                            \
  template <class T, int K>                                                        \
  GRIDRAND_FN lanes<T, K> name(lanes<T, K> a, operand<T, K> b, u64 active = all) { \
    return any_##name(quieted(a, active), quieted(b, active));                     \
  }

// clang-format off
GRIDRAND_STRAIGHT(abs, lane::absolute) GRIDRAND_STRAIGHT(sqrt, detail::sqrt)
GRIDRAND_STRAIGHT(floor, any_floor) GRIDRAND_STRAIGHT(expm1, any_expm1)
GRIDRAND_STRAIGHT(exp2, any_exp2) GRIDRAND_STRAIGHT(cosh, any_cosh)
GRIDRAND_STRAIGHT(asin, any_asin) GRIDRAND_STRAIGHT(acos, any_acos)
GRIDRAND_STRAIGHT(atan, any_atan) GRIDRAND_STRAIGHT(cbrt, any_cbrt)
GRIDRAND_STRAIGHT(erfc, any_erfc) GRIDRAND_STRAIGHT(normal_cdf, any_normal_cdf)

GRIDRAND_STRAIGHT_OF_TWO(add, detail::add) GRIDRAND_STRAIGHT_OF_TWO(sub, detail::sub)
GRIDRAND_STRAIGHT_OF_TWO(mul, detail::mul) GRIDRAND_STRAIGHT_OF_TWO(div, detail::div)
GRIDRAND_STRAIGHT_OF_TWO((min), lane::extreme<false>)
GRIDRAND_STRAIGHT_OF_TWO((max), lane::extreme<true>)
GRIDRAND_STRAIGHT_OF_TWO(atan2, any_atan2)

GRIDRAND_BRANCHING(log1p) GRIDRAND_BRANCHING(log2) GRIDRAND_BRANCHING(log10)
GRIDRAND_BRANCHING(sinh) GRIDRAND_BRANCHING(tanh) GRIDRAND_BRANCHING(asinh)
GRIDRAND_BRANCHING(acosh) GRIDRAND_BRANCHING(atanh) GRIDRAND_BRANCHING(erf)
GRIDRAND_BRANCHING(inverse_normal_cdf) GRIDRAND_BRANCHING(lgamma) GRIDRAND_BRANCHING(tgamma)

GRIDRAND_BRANCHING_OF_TWO(pow) GRIDRAND_BRANCHING_OF_TWO(hypot)

#undef GRIDRAND_STRAIGHT
#undef GRIDRAND_STRAIGHT_OF_TWO
#undef GRIDRAND_BRANCHING
#undef GRIDRAND_BRANCHING_OF_TWO

template <class T, int K>
GRIDRAND_FN lanes<T, K> fma(lanes<T, K> a, operand<T, K> b, operand<T, K> c, u64 /*active*/ = all) {
  return detail::fma(a, b, c);
}
// clang-format on

// The next few are so short that quieting their lanes would show.

/// The active lanes where the mask is not set.
template <class M, int K>
GRIDRAND_FN u64 outside(lanes<M, K> mask, u64 active) {
  return active & ~lane_bits(mask) & all_lanes<lanes<M, K>::count>;
}

template <class T, int K>
GRIDRAND_FN lanes<T, K> exp(lanes<T, K> x, u64 active = all) {
  const u64 far_lanes = outside(lane::is_smaller(x, normal_exp_reach<T>), active);
  return GRIDRAND_USUALLY(far_lanes == 0) ? near_exp(x) : far_exp(x);
}

template <class T, int K>
GRIDRAND_FN lanes<T, K> log(lanes<T, K> x, u64 active = all) {
  using format = real_format<T>;
  const auto is_normal = less(as_bits(opaque(x)) - format::smallest_normal,
                              format::infinity - format::smallest_normal);
  return GRIDRAND_USUALLY(outside(is_normal, active) == 0) ? positive_log(x) : any_log(x);
}

// Inlined, this would make GCC copy its arguments to memory on the usual path too.
template <class T, T Scalar(given<T>)>
__attribute__((noinline, cold, const)) reg::of<T> one_by_one(u64 chosen, reg::of<T> x,
                                                             reg::of<T> results) {
  for (; chosen != 0; chosen &= chosen - 1) {
    const int i = __builtin_ctzll(chosen);
    results[i] = Scalar(T{x[i]});
  }
  return results;
}

/// `usual`, but for the angles that only scalar code can reduce.
template <class T, T Scalar(given<T>), int K>
GRIDRAND_FN lanes<T, K> with_far_angles(lanes<T, K> usual, lanes<T, K> x, u64 active) {
  const u64 far_lanes = outside(lane::is_smaller(x, far_angle<T>), active);
  if (GRIDRAND_USUALLY(far_lanes == 0)) return usual;
  constexpr int width = reg::width<T>;
  GRIDRAND_UNROLL
  for (int k = 0; k < K; ++k) {
    usual.r[k] =
        one_by_one<T, Scalar>(far_lanes >> k * width & all_lanes<width>, x.r[k], usual.r[k]);
  }
  return usual;
}

template <class T, int K>
GRIDRAND_FN lanes<T, K> sin(lanes<T, K> x, u64 active = all) {
  return with_far_angles<T, math::sin>(any_sincos(x)[0], x, active);
}
template <class T, int K>
GRIDRAND_FN lanes<T, K> cos(lanes<T, K> x, u64 active = all) {
  return with_far_angles<T, math::cos>(any_sincos(x)[1], x, active);
}
template <class T, int K>
GRIDRAND_FN lanes<T, K> tan(lanes<T, K> x, u64 active = all) {
  return with_far_angles<T, math::tan>(any_tan(x), x, active);
}

template <class T, int K>
GRIDRAND_FN void sincos(lanes<T, K> x, lanes<T, K>* sine, lanes<T, K>* cosine, u64 active = all) {
  const array<lanes<T, K>, 2> usual = any_sincos(x);
  *sine = with_far_angles<T, math::sin>(usual[0], x, active);
  *cosine = with_far_angles<T, math::cos>(usual[1], x, active);
}

}  // namespace lane_math
}  // namespace
}  // namespace gridrand::detail
