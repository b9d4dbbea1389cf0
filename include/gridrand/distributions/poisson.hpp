// The Poisson law: by search below a mean of 20, and by rejection from there on. parts/ has both
// methods and their sources.
//
// Range: 0 to mean + 10 sqrt(mean) + 31, or to 95 below a mean of 20. Words: four.
#pragma once

#include <gridrand/distributions/parts/checked.hpp>
#include <gridrand/distributions/parts/count_hat.hpp>
#include <gridrand/distributions/parts/count_search.hpp>

namespace gridrand {
namespace detail {

struct poisson_growth {
  double mean = 0;

  [[nodiscard]] GRIDRAND_FN double at(double /*count*/) const { return mean; }
};

class poisson_sampler : public whole_sampler<poisson_sampler> {
 public:
  using input_type = array<u64, 2>;
  static constexpr double largest_mean = 1e18;

  GRIDRAND_FN static double greatest(double mean) {
    return lane::add(mean, count_reach(lane::sqrt(mean)));
  }

  GRIDRAND_FN poisson_sampler(double mean, u64 largest_result) {
    using namespace lane;
    if (!require(within(mean, 0.0, largest_mean), "mean must be from 0 to 1e18")) return;
    if (less(mean, search_limit)) {
      search_ = {mean, {mean}, last_searched};
      return;
    }
    if (!require(less(greatest(mean), to_real(largest_result)),
                 "mean is too large for the type, which must hold mean + 10 sqrt(mean) + 31")) {
      return;
    }
    searches_ = false;
    start_at(static_cast<u64>(static_cast<i64>(mean)));
    const double whole = signed_to_real(origin());
    const double fraction = sub(mean, whole);
    hat_ = {sqrt(mean), 0, fraction, whole, largest_mean};
    next_ = add(whole, 1.0);
    excess_ = sub(fraction, 1.0);
    const double bar = mul(hat_.height(), mean);
    squared_bar_ = mul(mul(bar, bar), two_pi);
  }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto attempt(const array<U, 2>& input) const {
    return searches_ ? search_.attempt(input[0]) : hat_.attempt(input, *this, squared_bar_);
  }

  /// For count_hat. P(k) = P(k + 1) (k + 1) / mean, so a count of 0 is no special case.
  template <class F>
  [[nodiscard]] GRIDRAND_FN array<F, 2> squared_weight(F offset) const {
    using namespace lane;
    const F k = add(offset, next_);
    return {{k, poisson_exponent(k, add(-offset, excess_))}};
  }

 private:
  bool searches_ = true;
  count_search<poisson_growth> search_;
  count_hat hat_;
  double next_ = 0;    // the first count above the mean
  double excess_ = 0;  // the mean less next_
  double squared_bar_ = 0;
};

}  // namespace detail

template <class T = i64>
struct poisson : detail::poisson_sampler {
  using result_type = T;
  static constexpr const char* name = "poisson";
  static constexpr const char* summary = "Counts of independent events";

  GRIDRAND_FN explicit poisson(double mean = 1)
      : poisson_sampler{mean, detail::largest<T>}, mean_{mean} {}

  [[nodiscard]] GRIDRAND_FN double mean() const { return mean_; }

  template <class Parameters>
  GRIDRAND_FN static poisson from_parameters(Parameters& get) {
    return poisson{get("mean", 1.0, "Mean")};
  }

 private:
  double mean_;
};

}  // namespace gridrand
