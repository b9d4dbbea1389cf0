// The multinomial law: each count is binomial, given the trials and the weight that are left.
//
// Words: those of `count` binomial values.
#pragma once

#include <gridrand/distributions/binomial.hpp>

namespace gridrand {
namespace detail {

/// A sum with its rounding errors (Knuth's two-sum), so that small weights outlast large ones.
class careful_sum {
 public:
  GRIDRAND_FN void include(double x) {
    using namespace lane;
    const double sum = add(sum_, x);
    const double part = sub(sum, sum_);
    error_ = add(error_, add(sub(sum_, sub(sum, part)), sub(x, part)));
    sum_ = sum;
  }

  [[nodiscard]] GRIDRAND_FN double value() const { return lane::add(sum_, error_); }

 private:
  double sum_ = 0;
  double error_ = 0;
};

}  // namespace detail

/// Writes `count` counts that add up to `trials`, which is at most 9e15 and must fit T. Weights are
/// from 0 to 1e290, with some above 0. Otherwise every count has all its bits set.
template <class Generator, class Integer, class T, class = detail::if_integer<Integer>>
GRIDRAND_FN void draw_multinomial(Generator& rng, Integer trials, const double* weights, T* counts,
                                  int count) {
  using namespace lane;
  using namespace detail;
  auto left = static_cast<u64>(trials);
  bool valid = left <= lesser<u64>(binomial_sampler::most_trials, largest<T>);
  careful_sum later;
  int last = -1;  // of those that have weight
  for (int i = 0; i < count; ++i) {
    valid = valid && within(weights[i], 0.0, 1e290);
    if (valid && ordinal(weights[i]) > 0) {
      later.include(weights[i]);
      last = i;
    }
  }
  valid = valid && last >= 0;
  for (int i = 0; i < count; ++i) {
    // A probability near 1 loses its precision, so the rarer side is the one that is counted.
    double rarer = 0;
    bool is_common = false;
    if (valid && ordinal(weights[i]) > 0) {
      later.include(-weights[i]);
      const double others = i == last ? 0 : at_least(later.value(), 0.0);
      is_common = less(others, weights[i]);
      rarer = div(at_most(others, weights[i]), add(others, weights[i]));
    }
    const u64 drawn = rng.draw(binomial_sampler{left, rarer, largest<u64>});
    const u64 taken = is_common ? left - drawn : drawn;
    left -= taken;
    counts[i] = static_cast<T>(valid ? taken : ~u64{0});
  }
}

}  // namespace gridrand
