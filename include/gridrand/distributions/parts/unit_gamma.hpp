// One attempt at a gamma value of scale 1: Marsaglia and Tsang, "A simple method for generating
// gamma variables" (2000). At least 95% are accepted.
#pragma once

#include <gridrand/distributions/parts/checked.hpp>
#include <gridrand/math/exp.hpp>
#include <gridrand/math/normal_quantile.hpp>

namespace gridrand::detail {

/// The value is base * e^exponent. They are kept apart because the product often underflows.
template <class F>
struct gamma_parts {
  F base;
  F exponent;  // zero unless the shape is below 1
};

template <class T>
class unit_gamma {
  using E = lane::element<T>;

 public:
  using result_type = gamma_parts<T>;
  using input_type = array<word_for<T>, 2>;

  GRIDRAND_FN explicit unit_gamma(T shape = 1) {
    using namespace lane;
    // Below 1, a value is one of shape + 1 times e^(-E / shape), with E a standard exponential.
    const auto boosted = less(shape, E{1});
    d_ = add(shape, when(boosted, static_cast<E>(2. / 3), static_cast<E>(-1. / 3)));
    c_ = reciprocal(sqrt(mul(d_, E{9})));
    squeeze_ = mul(d_, static_cast<E>(0.075));
    if (any(boosted)) decay_ = when(boosted, div(T{-1}, shape), 0);
  }

  [[nodiscard]] GRIDRAND_FN lane::mask_of<T> boosted() const {
    using namespace lane;
    return inverse(same(true_bits(decay_), unsigned_like<E>{0}));
  }

  /// No value is above this.
  [[nodiscard]] GRIDRAND_FN T greatest() const {
    using namespace lane;
    return base_at(mul(c_, by_width<E>(6.34F, 9.16)));
  }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto attempt(const array<U, 2>& input) const {
    using namespace lane;
    using F = decltype(as_real(input[0]));
    const F y = proposal(input[0]);
    if (!any(boosted())) {
      const auto sure = squeeze(y, input[1]);
      if (GRIDRAND_USUALLY(!any(both(inverse(sure[0]), inverse(sure[1]))))) {
        return outcome_of(gamma_parts<F>{base_at(y), F{E{0}}}, sure[0]);
      }
    }
    // An exponential has no memory, so what it has to spare is a new one, independent of y.
    const F left = spare(y, input[1]);
    // A rejected attempt's exponent is negative too, lest its value overflow and set off a trap.
    return outcome_of(gamma_parts<F>{base_at(y), mul(magnitude(left), decay_)},
                      less(F{E{0}}, left));
  }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto proposal(U word) const {
    using namespace lane;
    // At the lower bound no exponential is large enough to accept.
    return at_least(mul(math::normal_quantile(word), c_),
                    as_real((real_format<E>::sign | real_format<E>::one) - 1));
  }

  /// The paper's test, with the terms that cancel taken out: it accepts if this is above zero.
  template <class F, class U>
  [[nodiscard]] GRIDRAND_FN F spare(F y, U word) const {
    using namespace lane;
    const F remainder = fma(mul(y, y), fma(y, static_cast<E>(-1. / 3), E{0.5}), log1p_minus(y, y));
    return fma(remainder, mul(d_, E{3}), math::exponential_quantile(word));
  }

 private:
  /// Whether the test surely accepts, and whether it surely rejects. That settles about 999
  /// attempts in 1,000 without a logarithm, and changes no value.
  template <class F, class U>
  [[nodiscard]] GRIDRAND_FN auto squeeze(F y, U word) const {
    using namespace lane;
    using format = real_format<E>;
    // The test asks whether E = -ln(1 - u) is above k = (3d/4) y^4 times the mean of 1 / (1 + ty),
    // where t has the density 4t^3 on [0, 1]. That is convex in t, so its mean lies between
    // 1 / (1 + 4y/5) and (1 + y/5) / (1 + y). And E lies between u / (1 - u/2) and
    // u (1 - u/2) / (1 - u). The margin is well above the rounding errors of either form.
    constexpr E margin = by_width<E>(0x1p-14F, 0x1p-30);
    const F u = sub(as_real((word >> (format::width - format::fraction_bits)) | format::one), E{1});
    const F rest = add(-u, E{2});
    const F square = mul(y, y);
    const F tenth = mul(mul(square, square), squeeze_);  // of k
    const auto accepts = less(fma(mul(tenth, add(y, E{5})), rest, margin), fma(u, y, u));
    const auto rejects =
        less(fma(mul(u, rest), add(y, E{1.25}), 4 * margin), mul(fma(-u, tenth, tenth), E{25}));
    return array<decltype(less(y, y)), 2>{{accepts, rejects}};
  }

  // d (1 + y)^3, in whichever form keeps its precision.
  template <class F>
  [[nodiscard]] GRIDRAND_FN F base_at(F y) const {
    using namespace lane;
    const F u = add(y, E{1});
    return select(less(y, E{-0.25}), mul(mul(u, u), mul(u, d_)),
                  fma(mul(y, d_), fma(add(y, E{3}), y, E{3}), d_));
  }

  T d_;
  T c_;
  T squeeze_;
  T decay_ = 0;
};

/// x e^exponent where `boosted`, and else x.
template <class Mask, class F>
GRIDRAND_FN F boosted_where(Mask boosted, F x, F exponent) {
  using namespace lane;
  return any(boosted) ? when(boosted, exp_times(x, exponent), x) : x;
}

/// Attempt `index` of those that a longer input holds.
template <class T, class U, int N>
GRIDRAND_FN auto attempt_gamma(const unit_gamma<T>& law, const array<U, N>& input, int index) {
  return law.attempt(array<U, 2>{{input[2 * index], input[2 * index + 1]}});
}

}  // namespace gridrand::detail
