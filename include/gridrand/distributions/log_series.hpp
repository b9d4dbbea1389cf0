// The logarithmic series law: k from 1 up, with a probability in proportion to p^k / k. It is 1
// plus a geometric value whose chance of success is (1 - p)^u, for a uniform u: Kemp, "Efficient
// generation of logarithmically distributed pseudo-random variables" (1981).
//
// Range: 1 to 1 + 45.06 / -ln p. Words: four.
#pragma once

#include <gridrand/distributions/geometric.hpp>
#include <gridrand/math/midpoint.hpp>

namespace gridrand {
namespace detail {

class log_series_sampler : public whole_sampler<log_series_sampler> {
 public:
  using input_type = array<u64, 2>;
  static constexpr bool resolves = true;

  GRIDRAND_FN log_series_sampler(double p, u64 largest_result) {
    using namespace lane;
    if (!require(within(p, 0.0, below_one), "p must be at least 0, and below 1")) return;
    start_at(1);
    if (within(p, 0.0, 0x1p-100)) return;
    const double most = div(-45.06, positive_log(p));
    if (require(less(most, to_real(largest_result)),
                "p is too large for the type, which must hold 1 + 45.06 / -ln p")) {
      most_ = most;
      log_complement_ = log1p_minus(-p, 0.0);
    }
  }

  /// Settles the values whose geometric law needs no low bits of its own.
  template <class U>
  [[nodiscard]] GRIDRAND_FN auto attempt(const array<U, 2>& input) const {
    using namespace lane;
    using F = decltype(as_real(input[0]));
    const F rate = -log1p_minus(-success_at(midpoint(input[0])), F{0.0});
    const F failures = at_most(div(math::exponential_quantile(input[1]), rate), most_);
    return outcome_of(to_integer(floor_of(failures)), less(F{0x1p-24}, rate));
  }

  template <class Retries>
  [[nodiscard]] GRIDRAND_FN u64 resolve(const input_type& input, const Retries& retries) const {
    const auto tried = attempt(input);
    if (GRIDRAND_USUALLY(tried.accepted)) return tried.value;
    const geometric_sampler failures{success_at(midpoint(input[0])), largest<u64>};
    return lesser(failures.resolve(input[1], retries), static_cast<u64>(most_));
  }

 private:
  static constexpr double below_one = 0x1.FFFFFFFFFFFFFp-1;

  template <class F>
  [[nodiscard]] GRIDRAND_FN F success_at(F u) const {
    using namespace lane;
    return at_most(exp_times(F{1.0}, mul(u, log_complement_)), double{below_one});
  }

  double most_ = 0;  // failures
  double log_complement_ = 0;
};

}  // namespace detail

template <class T = i64>
struct log_series : detail::log_series_sampler {
  using result_type = T;
  static constexpr const char* name = "log-series";
  static constexpr const char* summary = "Counts from 1, such as the members of a species";

  GRIDRAND_FN explicit log_series(double p = 0.5)
      : log_series_sampler{p, detail::largest<T>}, p_{p} {}

  [[nodiscard]] GRIDRAND_FN double p() const { return p_; }

  template <class Parameters>
  GRIDRAND_FN static log_series from_parameters(Parameters& get) {
    return log_series{get("p", 0.5, "The probability of k is in proportion to p^k / k")};
  }

 private:
  double p_;
};

}  // namespace gridrand
