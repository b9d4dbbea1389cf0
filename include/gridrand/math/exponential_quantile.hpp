#pragma once

#include <gridrand/math/log.hpp>
#include <gridrand/math/midpoint.hpp>

namespace gridrand::math {

/// -ln(1 - u) at the word's midpoint u, within 4 ulp: a float for a u32, a double for a u64.
template <class U>
GRIDRAND_FN auto exponential_quantile(U word) {
  using T = detail::real_like<element<U>>;
  // 1 - u is the midpoint of the complement, which keeps every bit of the far tail.
  auto parts = detail::split_for_log(detail::midpoint(~word));
  // Near 1 that number has lost the low bits of u, but there the fraction is just -u.
  parts.fraction = select(less(parts.exponent, T{-0.5}), parts.fraction, -detail::midpoint(word));
  return -detail::log_of(parts);
}

}  // namespace gridrand::math
