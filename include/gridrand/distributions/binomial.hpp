// The binomial law. It counts the rarer outcome: by search below a mean of 20, and by rejection
// from there on. parts/ has both methods and their sources.
//
// Range: 0 to trials, and within 10 stddev + 32 of the mean, or 95 of the nearer end. Words: four.
#pragma once

#include <gridrand/distributions/parts/checked.hpp>
#include <gridrand/distributions/parts/count_hat.hpp>
#include <gridrand/distributions/parts/count_search.hpp>

namespace gridrand {
namespace detail {

struct binomial_growth {
  double first = 0;
  double odds = 0;

  [[nodiscard]] GRIDRAND_FN double at(double count) const { return lane::fma(count, -odds, first); }
};

class binomial_sampler : public whole_sampler<binomial_sampler> {
 public:
  using input_type = array<u64, 2>;
  static constexpr u64 most_trials = 9'000'000'000'000'000;  // trials + 2 is exact as a double

  GRIDRAND_FN binomial_sampler(u64 trials, double p, u64 largest_result) {
    using namespace lane;
    require(trials <= most_trials, "trials must be from 0 to 9e15");
    if (!require(within(p, 0.0, 1.0), "p must be from 0 to 1")) return;
    const bool counts_failures = less(0.5, p);
    if (counts_failures) p = sub(1.0, p);
    const double n = signed_to_real(trials);
    const double mean = mul(n, p);
    const double q = sub(1.0, p);
    const bool small = less(mean, search_limit);
    const double stddev = small ? 0 : sqrt(mul(mean, q));
    if (!require(trials <= largest_result ||
                     (!counts_failures &&
                      (small || less(add(mean, count_reach(stddev)), to_real(largest_result)))),
                 "trials is too large for the type, which must hold the greatest count")) {
      return;
    }
    u64 floor_of_mean = 0;
    if (small) {
      const double odds = div(p, q);
      search_ = {mul(-n, log1p_minus(-p, 0.0)),
                 {mul(n, odds), odds},
                 static_cast<int>(lesser<u64>(trials, last_searched))};
    } else {
      floor_of_mean = static_cast<u64>(static_cast<i64>(mean));
      set_hat(n, p, stddev, signed_to_real(floor_of_mean));
    }
    sign_ = counts_failures ? ~u64{0} : 0;
    start_at(counts_failures ? trials - floor_of_mean : floor_of_mean);
  }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto attempt(const array<U, 2>& input) const {
    auto tried = searches_ ? search_.attempt(input[0]) : hat_.attempt(input, *this, squared_bar_);
    tried.value = (tried.value ^ sign_) - sign_;
    return tried;
  }

  /// From now on it gives `trials` less what it would have.
  GRIDRAND_FN void count_the_rest(u64 trials) {
    sign_ = ~sign_;
    start_at(trials - origin());
  }

  /// For count_hat. It adds a trial to each outcome, so that the ends are no special cases.
  template <class F>
  [[nodiscard]] GRIDRAND_FN array<F, 2> squared_weight(F offset) const {
    using namespace lane;
    const F rare = add(offset, rare_);
    const F common = add(-offset, common_);
    const F excess = add(-offset, excess_);
    const F exponent = add(poisson_exponent(rare, excess), poisson_exponent(common, -excess));
    return {{mul(rare, common), add(exponent, stirling_error_)}};
  }

 private:
  GRIDRAND_FN void set_hat(double n, double p, double stddev, double whole) {
    using namespace lane;
    searches_ = false;
    const double fraction = fma(n, p, -whole);
    hat_ = {stddev, p, fraction, whole, sub(n, whole)};
    rare_ = add(whole, 1.0);
    common_ = add(sub(n, whole), 1.0);
    excess_ = add(fraction, fma(p, 2.0, -1.0));
    const double padded = add(n, 2.0);
    stirling_error_ = stirling_series(div(1.0, padded));
    const double bar = mul(mul(hat_.height(), add(n, 1.0)), mul(p, sub(1.0, p)));
    squared_bar_ = mul(mul(bar, bar), mul(padded, two_pi));
  }

  bool searches_ = true;
  u64 sign_ = 0;  // all ones to negate
  count_search<binomial_growth> search_;
  count_hat hat_;
  // At offset 0, and with the added trials: both outcomes' counts, and the rarer's mean less its.
  double rare_ = 0;
  double common_ = 0;
  double excess_ = 0;
  double stirling_error_ = 0;
  double squared_bar_ = 0;
};

}  // namespace detail

template <class T = i64>
struct binomial : detail::binomial_sampler {
  using result_type = T;
  static constexpr const char* name = "binomial";
  static constexpr const char* summary = "Successes in a number of trials";

  GRIDRAND_FN binomial() : binomial{1, 0.5} {}
  template <class Integer, class = detail::if_integer<Integer>>
  GRIDRAND_FN binomial(Integer trials, double p)
      : binomial_sampler{static_cast<u64>(trials), p, detail::largest<T>},
        trials_{static_cast<u64>(trials)},
        p_{p} {}

  [[nodiscard]] GRIDRAND_FN u64 trials() const { return trials_; }
  [[nodiscard]] GRIDRAND_FN double p() const { return p_; }

  template <class Parameters>
  GRIDRAND_FN static binomial from_parameters(Parameters& get) {
    return {get("trials", u64{1}, "Number of trials"), get("p", 0.5, "Probability of success")};
  }

 private:
  u64 trials_;
  double p_;
};

}  // namespace gridrand
