// The Poisson law: by search below a mean of 20, and by rejection from there on. parts/ has both
// methods and their sources.
//
// Range: 0 to mean + 10 sqrt(mean) + 31, or to 95 below a mean of 20. Words: four.
#pragma once

#include <gridrand/distributions/parts/checked.hpp>
#include <gridrand/distributions/parts/count_methods.hpp>

namespace gridrand {
namespace detail {

template <class D>
struct poisson_growth {
  D mean = 0;

  [[nodiscard]] GRIDRAND_FN D at(double /*count*/) const { return mean; }
};

template <class D>
class basic_poisson_sampler : public whole_sampler<basic_poisson_sampler<D>, D> {
  using L = lane::like<u64, D>;

 public:
  using input_type = array<L, 2>;
  static constexpr double largest_mean = 1e18;

  GRIDRAND_FN static D greatest(D mean) {
    using namespace lane;
    return add(mean, count_reach(sqrt(mean)));
  }

  GRIDRAND_FN basic_poisson_sampler(D mean, u64 largest_result) {
    using namespace lane;
    if (!any(this->require(within(mean, 0.0, largest_mean), "mean must be from 0 to 1e18"))) return;
    const auto is_small = less(mean, search_limit);
    if (const auto searched = both(this->is_right(), is_small); any(searched)) {
      search_ = {when(searched, mean, 0), {mean}, u64{last_searched}};
      if (every(is_small)) return;
    }
    this->require(either(is_small, less(greatest(mean), to_real(largest_result))),
                  "mean is too large for the type, which must hold mean + 10 sqrt(mean) + 31");
    const auto large = both(this->is_right(), inverse(is_small));
    if (!any(large)) return;
    searches_ = inverse(large);
    mean = when(large, mean, search_limit);
    const L floor_of_mean = whole_part(mean);
    this->start_at(when(large, floor_of_mean, 0));
    const D whole = signed_to_real(floor_of_mean);
    const D fraction = sub(mean, whole);
    hat_ = {sqrt(mean), 0, fraction, whole, largest_mean};
    next_ = add(whole, 1.0);
    excess_ = sub(fraction, 1.0);
    const D bar = mul(hat_.height(), mean);
    squared_bar_ = mul(mul(bar, bar), two_pi);
  }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto attempt(const array<U, 2>& input) const {
    return attempt_count(searches_, search_, hat_, input, *this, squared_bar_);
  }

  [[nodiscard]] GRIDRAND_FN lane::mask_of<D> searches() const { return searches_; }

  /// For count_hat. P(k) = P(k + 1) (k + 1) / mean, so a count of 0 is no special case.
  template <class F>
  [[nodiscard]] GRIDRAND_FN array<F, 2> squared_weight(F offset) const {
    using namespace lane;
    const F k = add(offset, next_);
    return {{k, poisson_exponent(k, add(-offset, excess_))}};
  }

 private:
  lane::mask_of<D> searches_ = lane::all_set<D>;
  count_search<poisson_growth, D> search_;
  count_hat<D> hat_;
  D next_ = 0;    // the first count above the mean
  D excess_ = 0;  // the mean less next_
  D squared_bar_ = 0;
};

using poisson_sampler = basic_poisson_sampler<double>;

}  // namespace detail

template <class T = i64>
struct poisson : detail::basic_poisson_sampler<lane::like<double, T>> {
 private:
  using D = lane::like<double, T>;

 public:
  using result_type = T;
  static constexpr const char* name = "poisson";
  static constexpr const char* summary = "Counts of independent events";

  GRIDRAND_FN explicit poisson(D mean = 1)
      : poisson::sampler{mean, detail::largest<lane::element<T>>}, mean_{mean} {}

  [[nodiscard]] GRIDRAND_FN D mean() const { return mean_; }

  template <class Parameters>
  GRIDRAND_FN static poisson from_parameters(Parameters& get) {
    return poisson{get("mean", 1.0, "Mean")};
  }

 private:
  D mean_;
};

}  // namespace gridrand
