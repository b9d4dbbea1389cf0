// Proposals for Poisson, binomial and hypergeometric counts of mean 20 or more: Hormann, "The
// transformed rejection method for generating Poisson random variables" and "The generation of
// binomial random variates" (both 1993). The shape is his. The height is ours: one formula serves
// them all, so that no probability of the mode is needed, and a test checks that it covers them.
// 73% to 89% are accepted.
#pragma once

#include <gridrand/core/distribution.hpp>
#include <gridrand/math/exp.hpp>
#include <gridrand/math/midpoint.hpp>
#include <gridrand/math/saddle_point.hpp>

namespace gridrand::detail {

/// By Bernstein's inequality, a count lies further than this above its mean, or below, with a
/// probability under 2^-64. Samplers return none that does.
template <class D>
GRIDRAND_FN D count_reach(D stddev) {
  using namespace lane;
  return fma(stddev, 10.0, 31.0);
}

template <class D>
class count_hat {
 public:
  count_hat() = default;

  /// `fraction` is the mean less its floor, and `p` is 1 - variance / mean. Offsets run from -below
  /// to above at most.
  GRIDRAND_FN count_hat(D stddev, D p, D fraction, D below, D above) {
    using namespace lane;
    b_ = fma(stddev, 2.53, 1.15);
    a_ = fma(b_, 0.0248, fma(p, 0.01, -0.0873));
    centre_ = add(fraction, 0.5);
    const D reach = floor_of(count_reach(stddev));
    least_ = -at_most(reach, below);
    most_ = at_most(reach, above);
  }

  /// Times the proposal's density, this is at least the probability of every count.
  [[nodiscard]] GRIDRAND_FN D height() const {
    using namespace lane;
    return add(div(D{1.6}, b_), 1.125);
  }

  /// Gives a count's offset from the floor of the mean. `law.squared_weight(offset)` returns {f, x}
  /// such that (P(count) / height)^2 = f e^(2x) / squared_bar.
  template <class U, class Law>
  [[nodiscard]] GRIDRAND_FN auto attempt(const array<U, 2>& input, const Law& law,
                                         D squared_bar) const {
    using namespace lane;
    using F = decltype(as_real(input[0]));
    const F u = mul(signed_to_real(input[0] ^ real_format<double>::sign), 0x1p-64);
    const F steepness = div(F{1.0}, at_least(add(-magnitude(u), 0.5), 0x1p-30));
    const F tail = mul(steepness, a_);
    const F x = fma(fma(tail, 2.0, b_), u, centre_);
    const F offset = floor_of(clamp(x, least_, most_));
    const auto in_range = both(less(F{least_}, x), less(x, add(most_, 1.0)));

    // Both sides are squared, which spares a square root.
    const F slope = fma(tail, steepness, b_);
    const array<F, 2> weight = law.squared_weight(offset);
    const F v = midpoint(input[1]);
    const auto under =
        less(mul(mul(v, v), squared_bar),
             exp_times(mul(mul(slope, slope), weight[0]), add(weight[1], weight[1])));
    return outcome_of(to_integer(offset), both(in_range, under));
  }

 private:
  D a_ = 0;
  D b_ = 0;
  D centre_ = 0;
  D least_ = 0;
  D most_ = 0;
};

}  // namespace gridrand::detail
