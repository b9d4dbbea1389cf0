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

template <class T>
OUT_OF_LINE T further_function_at(int which, strict<T> x, strict<T> y) {
  switch (which) {
    case 0:
      return tan(x * x * y * T(1e4)) + tan(x * T(1e20));
    case 1:
      return tan(x);
    case 2:
      return asin(x / 7);
    case 3:
      return acos(x / 7);
    case 4:
      return atan(x);
    case 5:
      return sinh(x * y);
    case 6:
      return cosh(x * y);
    case 7:
      return asinh(x);
    case 8:
      return asinh(x * T(1e20)) + acosh(y * T(1e20));
    case 9:
      return acosh(x);
    case 10:
      return atanh(x / 7);
    case 11:
      return atanh(x);
    case 12:
      return erf(x / 2);
    case 13:
      return exp2(x * y);
    case 14:
      return log2(x);
    case 15:
      return log10(x);
    case 16:
      return cbrt(x);
    case 17:
      return cbrt(x * T(1e-30));
    case 18:
      return hypot(x, y);
    case 19:
      return hypot(x * T(1e30), y * T(1e30));
    case 20:
      return lgamma(x);
    case 21:
      return lgamma(x * y);
    case 22:
      return tgamma(x);
    default:
      return tgamma(x * 3 + y / 8);
  }
}

/// No argument or result is subnormal, since a host under fast-math flushes those.
template <class T, T (*Function)(int, strict<T>, strict<T>)>
OUT_OF_LINE u64 digest_of_functions(int count) {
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
    for (int which = 0; which < count; ++which) {
      const T value = Function(which, x, y);
      sum.add(detail::is_nan(value) ? 1 : bits_of(value));
    }
  }
  return sum.value();
}

template <class T>
OUT_OF_LINE bool later_functions_are_right() {
  return digest_of_functions<T, function_at<T>>(13) ==
             (sizeof(T) == 4 ? u64{0xbde72646b5abad6a} : u64{0x6315a97df5100f82}) &&
         digest_of_functions<T, further_function_at<T>>(24) ==
             (sizeof(T) == 4 ? u64{0x85c0bea22b68260b} : u64{0x43c9b3d67a7af4a1});
}

}  // namespace gridrand::known
