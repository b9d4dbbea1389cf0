// strict, and the functions of gr::math that the oracle lacks. Their hashes freeze them.
#pragma once

#include "other_answers.hpp"

namespace gridrand::known {

template <class T>
OUT_OF_LINE T function_at(int which, strict<T> x, strict<T> y) {
  switch (which) {
    case 0:
      return sin(x * x * y * T(1e4)) + cos(x * T(1e20));
    case 1:
      return atan2(x, y);
    case 2:
      return pow(x, y > 1 ? floor(y) : y);
    case 3:
      return log1p(x);
    case 4:
      return expm1(x);
    case 5:
      return tanh(x);
    case 6:
      return erfc(x);
    case 7:
      return normal_cdf(x);
    case 8:
      return inverse_normal_cdf(x / 8);
    case 9:
      return min(x, y);
    case 10:
      return max(-x, abs(y));
    case 11:
      return x * y + x / 3 - (x + y - x);
    default:
      return (x < y) + 2 * (x <= y) + 4 * (x == y);
  }
}

/// No argument or result is subnormal, since a host under fast-math flushes those.
template <class T>
OUT_OF_LINE bool later_functions_are_right() {
  using format = detail::real_format<T>;
  generator<> rng{seed{1234}};
  const auto argument = [&](int turn) {
    const typename format::word specials[] = {0, format::one, format::infinity,
                                              format::infinity + 1};
    const T usual = rng.draw(uniform<T>{-8, 8});
    return turn > 7 ? usual
                    : lane::as_real(specials[turn / 2] | (turn % 2 == 0 ? 0 : format::sign));
  };
  digest sum;
  GRIDRAND_ROLLED
  for (int i = 0; i < 400; ++i) {
    const T x = argument(i % 20);
    const T y = argument(i / 20);
    GRIDRAND_ROLLED
    for (int which = 0; which < 13; ++which) {
      const T value = function_at<T>(which, x, y);
      sum.add(detail::is_nan(value) ? 1 : bits_of(value));
    }
  }
  return sum.value() == (sizeof(T) == 4 ? u64{0xbde72646b5abad6a} : u64{0x6315a97df5100f82});
}

}  // namespace gridrand::known
