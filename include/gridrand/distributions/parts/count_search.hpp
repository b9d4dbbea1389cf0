// Counts of small mean, by inversion: step up from 0 until the probabilities
// add up to the input.
#pragma once

#include <gridrand/core/distribution.hpp>
#include <gridrand/math/exp.hpp>
#include <gridrand/math/midpoint.hpp>
#include <gridrand/math/whole.hpp>

namespace gridrand::detail {

/// Means below this are searched. Above it, a GPU is quicker with count_hat.
inline constexpr double search_limit = 20;
/// Below search_limit, counts beyond this one have a probability under 2^-100.
inline constexpr int last_searched = 95;

/// For a law with P(0) = e^-depth and P(k + 1) / P(k) = growth.at(k) / (k + 1).
template <template <class> class Growth, class D>
class count_search {
  using last_type = conditional<lane::is_single<D>, int, lane::like<u64, D>>;

 public:
  count_search() = default;
  GRIDRAND_FN count_search(D depth, const Growth<D>& growth, lane::like<u64, D> last)
      : odds_{expm1(depth)}, growth_{growth}, last_{static_cast<last_type>(last)} {}

  /// Rejects only the inputs, about one in 10^15, that rounding leaves beyond the last count.
  template <class U>
  [[nodiscard]] GRIDRAND_FN auto attempt(U word) const {
    using namespace lane;
    using F = decltype(as_real(word));
    // Counted from the top, where a tiny mean puts all that is not 0.
    const F above = midpoint(~word);
    // Step k takes `term`, which is P(k), from what is left of the input. Both are in units of
    // P(0) / k!, which spares a division.
    F left = fma(above, -add(odds_, 1.0), odds_);
    F count{0.0};
    D term = growth_.at(0);
    double k = 0;
    auto further = less(F{0.0}, left);
    const int steps = most_steps();
    GRIDRAND_ROLLED
    for (int step = 0; step < steps; ++step) {
      if (!any(further)) break;
      k = add(k, 1.0);
      count = select(further, F{k}, count);
      left = fma(left, k, -term);
      term = mul(term, growth_.at(k));
      // Beyond a lane's own last count, its terms may have either sign.
      further = is_single<D> ? less(F{0.0}, left) : both(further, less(F{0.0}, left));
    }
    const U found = to_integer(count);
    if constexpr (!is_single<D>) further = either(further, less(last_, found));
    return outcome_of(found, inverse(further));
  }

 private:
  [[nodiscard]] GRIDRAND_FN int most_steps() const {
    if constexpr (lane::is_single<D>) {
      return last_;
    } else {
      return last_searched;
    }
  }

  D odds_ = 0;  // 1 / P(0) - 1
  Growth<D> growth_;
  last_type last_ = 0;
};

}  // namespace gridrand::detail
