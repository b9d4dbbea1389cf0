// The functions of gr::math that return one real, as X(name, a T for each operand).
#pragma once

// clang-format off
#define GRIDRAND_FUNCTIONS(X)                                                                    \
  X(abs, T) X(floor, T) X(sqrt, T) X(exp, T) X(expm1, T) X(log, T) X(log1p, T) X(sin, T)         \
  X(cos, T) X(tanh, T) X(erfc, T) X(normal_cdf, T) X(inverse_normal_cdf, T) X(add, T, T)         \
  X(sub, T, T) X(mul, T, T) X(div, T, T) X(min, T, T) X(max, T, T) X(pow, T, T) X(atan2, T, T)   \
  X(fma, T, T, T) X(tan, T) X(asin, T) X(acos, T) X(atan, T) X(sinh, T) X(cosh, T) X(asinh, T)   \
  X(acosh, T) X(atanh, T) X(erf, T) X(exp2, T) X(log2, T) X(log10, T) X(cbrt, T) X(lgamma, T)    \
  X(tgamma, T) X(hypot, T, T)
// clang-format on
