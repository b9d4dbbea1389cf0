// The binomial law. It counts the rarer outcome: by search below a mean of 20, and by rejection
// from there on. parts/ has both methods and their sources.
//
// Range: 0 to trials, and within 10 stddev + 32 of the mean, or 95 of the nearer end. Words: four.
#pragma once

#include <gridrand/distributions/parts/checked.hpp>
#include <gridrand/distributions/parts/count_methods.hpp>

namespace gridrand {
namespace detail {

template <class D>
struct binomial_growth {
  D first = 0;
  D odds = 0;

  [[nodiscard]] GRIDRAND_FN D at(double count) const {
    using namespace lane;
    return fma(D{count}, -odds, first);
  }
};

template <class D>
class basic_binomial_sampler : public whole_sampler<basic_binomial_sampler<D>, D> {
  using L = lane::like<u64, D>;

 public:
  using input_type = array<L, 2>;
  static constexpr u64 most_trials = 9'000'000'000'000'000;  // trials + 2 is exact as a double

  GRIDRAND_FN basic_binomial_sampler(L trials, D p, u64 largest_result) {
    using namespace lane;
    this->require(not_above(trials, most_trials), "trials must be from 0 to 9e15");
    if (!any(this->require(within(p, 0.0, 1.0), "p must be from 0 to 1"))) return;
    const auto counts_failures = less(D{0.5}, p);
    p = when(counts_failures, sub(D{1.0}, p), p);
    const D n = signed_to_real(trials);
    const D mean = mul(n, p);
    const D q = sub(D{1.0}, p);
    const auto is_small = less(mean, search_limit);
    const D stddev = every(is_small) ? 0 : sqrt(mul(mean, q));
    if (const auto holds_all = not_above(trials, largest_result); !every(holds_all)) {
      const auto holds_tail = less(add(mean, count_reach(stddev)), to_real(largest_result));
      this->require(either(holds_all, both(inverse(counts_failures), either(is_small, holds_tail))),
                    "trials is too large for the type, which must hold the greatest count");
      if (!any(this->is_right())) return;
    }
    if (const auto searched = both(this->is_right(), is_small); any(searched)) {
      const D odds = div(p, q);
      search_ = {when(searched, mul(-n, log1p_minus(-p, D{0.0})), 0),
                 {mul(n, odds), odds},
                 lesser(trials, L{last_searched})};
    }
    L floor_of_mean = 0;
    if (const auto large = both(this->is_right(), inverse(is_small)); any(large)) {
      searches_ = inverse(large);
      floor_of_mean = when(large, whole_part(mean), 0);
      set_hat(when(large, n, 64), when(large, p, 0.5), when(large, stddev, 4),
              when(large, signed_to_real(floor_of_mean), 32));
    }
    sign_ = when(counts_failures, ~u64{0}, 0);
    this->start_at(when(counts_failures, trials - floor_of_mean, floor_of_mean));
  }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto attempt(const array<U, 2>& input) const {
    auto tried = attempt_count(searches_, search_, hat_, input, *this, squared_bar_);
    tried.value = (tried.value ^ sign_) - sign_;
    return tried;
  }

  /// From now on it gives `trials` less what it would have.
  GRIDRAND_FN void count_the_rest(L trials) {
    sign_ = ~sign_;
    this->start_at(trials - this->origin());
  }

  [[nodiscard]] GRIDRAND_FN lane::mask_of<D> searches() const { return searches_; }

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
  GRIDRAND_FN void set_hat(D n, D p, D stddev, D whole) {
    using namespace lane;
    const D fraction = fma(n, p, -whole);
    hat_ = {stddev, p, fraction, whole, sub(n, whole)};
    rare_ = add(whole, 1.0);
    common_ = add(sub(n, whole), 1.0);
    excess_ = add(fraction, fma(p, 2.0, -1.0));
    const D padded = add(n, 2.0);
    stirling_error_ = stirling_series(reciprocal(padded));
    const D bar = mul(mul(hat_.height(), add(n, 1.0)), mul(p, sub(D{1.0}, p)));
    squared_bar_ = mul(mul(bar, bar), mul(padded, two_pi));
  }

  lane::mask_of<D> searches_ = lane::all_set<D>;
  L sign_ = 0;  // all ones to negate
  count_search<binomial_growth, D> search_;
  count_hat<D> hat_;
  // At offset 0, and with the added trials: both outcomes' counts, and the rarer's mean less its.
  D rare_ = 0;
  D common_ = 0;
  D excess_ = 0;
  D stirling_error_ = 0;
  D squared_bar_ = 0;
};

using binomial_sampler = basic_binomial_sampler<double>;

}  // namespace detail

template <class T = i64>
struct binomial : detail::basic_binomial_sampler<lane::like<double, T>> {
 private:
  using D = lane::like<double, T>;
  using L = lane::like<u64, T>;

 public:
  using result_type = T;
  static constexpr const char* name = "binomial";
  static constexpr const char* summary = "Successes in a number of trials";

  GRIDRAND_FN binomial() : binomial{1, 0.5} {}
  template <class Integer, class = detail::if_integer<lane::element<Integer>>>
  GRIDRAND_FN binomial(Integer trials, D p)
      : binomial::sampler{detail::as_count(trials), p, detail::largest<lane::element<T>>},
        trials_{detail::as_count(trials)},
        p_{p} {}

  [[nodiscard]] GRIDRAND_FN L trials() const { return trials_; }
  [[nodiscard]] GRIDRAND_FN D p() const { return p_; }

  template <class Parameters>
  GRIDRAND_FN static binomial from_parameters(Parameters& get) {
    return {get("trials", u64{1}, "Number of trials"), get("p", 0.5, "Probability of success")};
  }

 private:
  L trials_;
  D p_;
};

}  // namespace gridrand
