// Python's `a / b` of two integers that are too long for doubles.
#pragma once

#include "lowered.hpp"

namespace gridrand::python {

/// It is rounded once: the quotient has 63 or 64 bits, and its last stands for the remainder too.
GRIDRAND_FN double long_ratio(u64 a, u64 b) {
  const int shift = 63 - width_of(a) + width_of(b);
  const u128 scaled = u128{a} << shift;
  const auto quotient = static_cast<u64>(scaled / b);
  const u64 has_rest = quotient * b != static_cast<u64>(scaled) ? 1 : 0;
  const u64 exponent = detail::real_format<double>::bias - shift;
  return static_cast<double>(quotient | has_rest) * lane::as_real(exponent << 52);
}

}  // namespace gridrand::python
