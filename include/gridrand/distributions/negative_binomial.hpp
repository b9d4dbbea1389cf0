// Failures before a number of successes, which need not be whole: a Poisson value whose mean is a
// value of gamma{successes, (1 - p) / p}.
//
// Range: that of Poisson at the greatest such mean. Words: eight, four for each of the two.
#pragma once

#include <gridrand/distributions/gamma.hpp>
#include <gridrand/distributions/poisson.hpp>

namespace gridrand {
namespace detail {

class negative_binomial_sampler : public whole_sampler<negative_binomial_sampler> {
 public:
  using input_type = array<u64, 4>;
  static constexpr bool resolves = true;

  GRIDRAND_FN negative_binomial_sampler(double successes, double p, u64 largest_result) {
    using namespace lane;
    require(is_shape(successes), "successes must be from 1e-15 to 1e15");
    if (!require(within(p, 1e-16, 1.0), "p must be from 1e-16 to 1")) return;
    const double scale = at_least(div(sub(1.0, p), p), double{tiny<double>});
    const double most = mul(unit_gamma<double>{successes}.greatest(), scale);
    require(less(most, poisson_sampler::largest_mean),
            "p is too small for these successes: counts could pass 1e18");
    if (require(less(poisson_sampler::greatest(most), to_real(largest_result)),
                "p is too small for these successes: counts could pass the type's greatest")) {
      mean_ = gamma<double>{successes, scale};
    }
  }

  template <class Retries>
  [[nodiscard]] GRIDRAND_FN u64 resolve(const input_type& input, const Retries& retries) const {
    if (check() != nullptr) return 0;
    const double mean = evaluate(mean_, {{input[0], input[1]}}, retries);
    return evaluate(poisson_sampler{mean, largest<u64>}, {{input[2], input[3]}}, retries.after(4));
  }

 private:
  gamma<double> mean_;
};

}  // namespace detail

template <class T = i64>
struct negative_binomial : detail::negative_binomial_sampler {
  using result_type = T;
  static constexpr const char* name = "negative-binomial";
  static constexpr const char* summary = "Failures before a number of successes";

  GRIDRAND_FN negative_binomial() : negative_binomial{1, 0.5} {}
  GRIDRAND_FN negative_binomial(double successes, double p)
      : negative_binomial_sampler{successes, p, detail::largest<T>}, successes_{successes}, p_{p} {}

  [[nodiscard]] GRIDRAND_FN double successes() const { return successes_; }
  [[nodiscard]] GRIDRAND_FN double p() const { return p_; }

  template <class Parameters>
  GRIDRAND_FN static negative_binomial from_parameters(Parameters& get) {
    return {get("successes", 1.0, "Number of successes; it need not be whole"),
            get("p", 0.5, "Probability of success")};
  }

 private:
  double successes_;
  double p_;
};

}  // namespace gridrand
