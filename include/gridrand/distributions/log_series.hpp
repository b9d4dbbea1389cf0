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

template <class D>
class basic_log_series_sampler : public whole_sampler<basic_log_series_sampler<D>, D> {
  using L = lane::like<u64, D>;

 public:
  using input_type = array<L, 2>;
  static constexpr bool resolves = true;

  GRIDRAND_FN basic_log_series_sampler(D p, u64 largest_result) {
    using namespace lane;
    if (!any(this->require(within(p, 0.0, below_one), "p must be at least 0, and below 1"))) return;
    this->start_at(1);
    const auto is_one = within(p, 0.0, 0x1p-100);
    if (every(is_one)) return;
    const D most = div(D{-45.06}, positive_log(p));
    if (largest_result < largest<i64>) {  // which holds `most` for any p
      this->require(either(is_one, less(most, to_real(largest_result))),
                    "p is too large for the type, which must hold 1 + 45.06 / -ln p");
    }
    if (const auto varies = both(this->is_right(), inverse(is_one)); any(varies)) {
      most_ = when(varies, most, 0);
      log_complement_ = when(varies, log1p_minus(-p, D{0.0}), 0);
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

  template <class U, class Retries>
  [[nodiscard]] GRIDRAND_FN U resolve(const array<U, 2>& input, const Retries& retries) const {
    using namespace lane;
    const auto tried = attempt(input);
    if (GRIDRAND_USUALLY(settles(tried.accepted, retries))) return tried.value;
    const basic_geometric_sampler<like<double, U>> failures{success_at(midpoint(input[0])),
                                                            largest<u64>};
    return when(tried.accepted, tried.value,
                lesser(failures.resolve(input[1], retries), U{whole_part(most_)}));
  }

 private:
  static constexpr double below_one = 0x1.FFFFFFFFFFFFFp-1;

  template <class F>
  [[nodiscard]] GRIDRAND_FN F success_at(F u) const {
    using namespace lane;
    return at_most(exp_times(F{1.0}, mul(u, log_complement_)), double{below_one});
  }

  D most_ = 0;  // failures
  D log_complement_ = 0;
};

}  // namespace detail

template <class T = i64>
struct log_series : detail::basic_log_series_sampler<lane::like<double, T>> {
 private:
  using D = lane::like<double, T>;

 public:
  using result_type = T;
  static constexpr const char* name = "log-series";
  static constexpr const char* summary = "Counts from 1, such as the members of a species";

  GRIDRAND_FN explicit log_series(D p = 0.5)
      : log_series::sampler{p, detail::largest<lane::element<T>>}, p_{p} {}

  [[nodiscard]] GRIDRAND_FN D p() const { return p_; }

  template <class Parameters>
  GRIDRAND_FN static log_series from_parameters(Parameters& get) {
    return log_series{get("p", 0.5, "The probability of k is in proportion to p^k / k")};
  }

 private:
  D p_;
};

}  // namespace gridrand
