#pragma once

#include <gridrand/math/log.hpp>
#include <gridrand/math/tables/exponential.hpp>

namespace gridrand::math {

/// -ln(1 - u) at the word's midpoint u, within 4 ulp: a float for a u32, a double for a u64.
template <class U>
GRIDRAND_FN auto exponential_quantile(U given) {
  using namespace lane;
  const auto word = detail::as_word<detail::unsigned_like<element<U>>>(given);
  using T = detail::real_like<element<U>>;
  using format = detail::real_format<T>;
  // Read as signed, the word gives -u in the lower half of its range and 1 - u in the upper half,
  // so both ends keep all their bits.
  const auto g = fma(signed_to_real(word), -detail::power_of_two<T>(-format::width),
                     -detail::power_of_two<T>(-format::width - 1));
  // 1 - u = 2^exponent * (1 + fraction), with the fraction in [-1/2, 0). In the lower half that
  // is 2^0 * (1 + g).
  const auto lower = less(g, T{0});
  constexpr auto half = format::one - format::smallest_normal;
  const auto exponent = detail::exponent_field<format::bias - 1>(as_bits(g));
  const auto fraction =
      select(lower, g, sub(as_real(keep_and_set<format::fraction_mask, half>(as_bits(g))), T{1}));
  // This is -ln(1 + fraction). ptxas would move a minus that came last to the caller's factor, and
  // so flip the sign of a mark.
  constexpr auto coefficients = detail::with_other_signs(detail::by_width<T>(
      detail::exponential_f32_coefficients(), detail::exponential_f64_coefficients()));
  const auto square = mul(fraction, fraction);
  const auto rest = fma(detail::polynomial(coefficients, fraction, square), square, -fraction);
  return select(lower, rest, fma(exponent, T{-detail::ln_two<T>}, rest));
}

}  // namespace gridrand::math
