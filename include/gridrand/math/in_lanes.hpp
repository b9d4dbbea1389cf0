// gr::math for vectors of floats or doubles. Each lane gets the bits of the scalar function.
//
//   const lanes<float, 2> y = lane_math::exp(x, active);
//
// `active` has a bit for each lane that matters. The others may hold anything and may get anything.
// Include this only where GRIDRAND_VECTOR_BYTES is above 0.
#pragma once

#include <gridrand/core/vector/exact.hpp>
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

template <class Scalar, class... Operands>
__attribute__((noinline, cold, flatten)) auto call_apart(Scalar scalar, Operands... x) {
  return scalar(x...);
}

/// `usual`, but for the chosen lanes, which the scalar function takes one by one.
template <class Scalar, class F, class... Operands>
GRIDRAND_FN F finished(u64 chosen, F usual, Scalar scalar, Operands... x) {
  for (chosen &= all_lanes<F::count>; GRIDRAND_SELDOM(chosen != 0); chosen &= chosen - 1) {
    const int i = __builtin_ctzll(chosen);
    set_lane(usual, i, call_apart(scalar, lane_at(x, i)...));
  }
  return usual;
}

#define GRIDRAND_SCALAR(name)                   \
  struct scalar_##name {                        \
    template <class... T>                       \
    GRIDRAND_FN auto operator()(T... x) const { \
      return math::name(x...);                  \
    }                                           \
  };
#define GRIDRAND_OF_ONE(name)                                         \
  GRIDRAND_SCALAR(name)                                               \
  template <class T, int K>                                           \
  GRIDRAND_FN lanes<T, K> name(lanes<T, K> x, u64 active = ~u64{0}) { \
    return finished(active, x, scalar_##name{}, x);                   \
  }
#define GRIDRAND_OF_TWO(name)                                                          \
  GRIDRAND_SCALAR(name)                                                                \
  template <class T, int K>                                                            \
  GRIDRAND_FN lanes<T, K> name(lanes<T, K> a, operand<T, K> b, u64 active = ~u64{0}) { \
    return finished(active, a, scalar_##name{}, a, b);                                 \
  }
#define GRIDRAND_ROUNDED(name)                                                             \
  template <class T, int K>                                                                \
  GRIDRAND_FN lanes<T, K> name(lanes<T, K> a, operand<T, K> b, u64 /*active*/ = ~u64{0}) { \
    return detail::name(a, b);                                                             \
  }

// clang-format off
GRIDRAND_ROUNDED(add) GRIDRAND_ROUNDED(sub) GRIDRAND_ROUNDED(mul) GRIDRAND_ROUNDED(div)
GRIDRAND_OF_TWO(min) GRIDRAND_OF_TWO(max) GRIDRAND_OF_TWO(pow) GRIDRAND_OF_TWO(atan2)
GRIDRAND_OF_TWO(hypot) GRIDRAND_OF_ONE(floor)
GRIDRAND_OF_ONE(expm1) GRIDRAND_OF_ONE(log1p) GRIDRAND_OF_ONE(sin)
GRIDRAND_OF_ONE(cos) GRIDRAND_OF_ONE(tanh) GRIDRAND_OF_ONE(erfc) GRIDRAND_OF_ONE(normal_cdf)
GRIDRAND_OF_ONE(inverse_normal_cdf) GRIDRAND_OF_ONE(tan) GRIDRAND_OF_ONE(asin) GRIDRAND_OF_ONE(acos)
GRIDRAND_OF_ONE(atan) GRIDRAND_OF_ONE(sinh) GRIDRAND_OF_ONE(cosh) GRIDRAND_OF_ONE(asinh)
GRIDRAND_OF_ONE(acosh) GRIDRAND_OF_ONE(atanh) GRIDRAND_OF_ONE(exp2) GRIDRAND_OF_ONE(log2)
GRIDRAND_OF_ONE(log10) GRIDRAND_OF_ONE(cbrt) GRIDRAND_OF_ONE(erf) GRIDRAND_OF_ONE(lgamma)
GRIDRAND_OF_ONE(tgamma) GRIDRAND_SCALAR(exp) GRIDRAND_SCALAR(log)
// clang-format on

#undef GRIDRAND_SCALAR
#undef GRIDRAND_OF_ONE
#undef GRIDRAND_OF_TWO
#undef GRIDRAND_ROUNDED

                                                template <class T, int K>
                                                GRIDRAND_FN lanes<T, K> abs(lanes<T, K> x,
                                                                            u64 /*active*/ = ~u64{
                                                                                0}) {
  return magnitude(x);
}
template <class T, int K>
GRIDRAND_FN lanes<T, K> sqrt(lanes<T, K> x, u64 /*active*/ = ~u64{0}) {
  return detail::sqrt(x);
}
template <class T, int K>
GRIDRAND_FN lanes<T, K> fma(lanes<T, K> a, operand<T, K> b, operand<T, K> c,
                            u64 /*active*/ = ~u64{0}) {
  return detail::fma(a, b, c);
}

template <class T, int K>
GRIDRAND_FN lanes<T, K> exp(lanes<T, K> x, u64 active = ~u64{0}) {
  const u64 near = lane_bits(less(as_bits(magnitude(x)), lane::as_bits(normal_exp_reach<T>)));
  return finished(active & ~near, near_exp(x), scalar_exp{}, x);
}

template <class T, int K>
GRIDRAND_FN lanes<T, K> log(lanes<T, K> x, u64 active = ~u64{0}) {
  using format = real_format<T>;
  const u64 normal = lane_bits(
      less(as_bits(x) - format::smallest_normal, format::infinity - format::smallest_normal));
  return finished(active & ~normal, positive_log(x), scalar_log{}, x);
}

template <class T, int K>
GRIDRAND_FN void sincos(lanes<T, K> x, lanes<T, K>* sine, lanes<T, K>* cosine,
                        u64 active = ~u64{0}) {
  *sine = lane_math::sin(x, active);
  *cosine = lane_math::cos(x, active);
}

}  // namespace lane_math
}  // namespace
}  // namespace gridrand::detail
