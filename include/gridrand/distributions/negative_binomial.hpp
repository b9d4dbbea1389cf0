// Failures before a number of successes, which need not be whole: a Poisson value whose mean is a
// value of gamma{successes, (1 - p) / p}.
//
// Range: that of Poisson at the greatest such mean. Words: eight, four for each of the two.
#pragma once

#include <gridrand/distributions/gamma.hpp>
#include <gridrand/distributions/poisson.hpp>

namespace gridrand {
namespace detail {

template <class D>
class basic_negative_binomial_sampler
    : public whole_sampler<basic_negative_binomial_sampler<D>, D> {
  using L = lane::like<u64, D>;

 public:
  using input_type = array<L, 4>;
  static constexpr bool resolves = true;

  GRIDRAND_FN basic_negative_binomial_sampler(D successes, D p, u64 largest_result) {
    using namespace lane;
    this->require(is_shape(successes), "successes must be from 1e-15 to 1e15");
    if (!any(this->require(within(p, 1e-16, 1.0), "p must be from 1e-16 to 1"))) return;
    const D scale = at_least(div(sub(D{1.0}, p), p), double{tiny<double>});
    const D most = mul(unit_gamma<D>{successes}.greatest(), scale);
    this->require(less(most, poisson_sampler::largest_mean),
                  "p is too small for these successes: counts could pass 1e18");
    if (any(this->require(
            less(basic_poisson_sampler<D>::greatest(most), to_real(largest_result)),
            "p is too small for these successes: counts could pass the type's greatest"))) {
      mean_ = gamma<D>{successes, scale};
    }
  }

  template <class U, class Retries>
  [[nodiscard]] GRIDRAND_FN U resolve(const array<U, 4>& input, const Retries& retries) const {
    using namespace lane;
    if (!any(this->is_right())) return 0;
    const basic_poisson_sampler<like<double, U>> count{
        evaluate(mean_, array<U, 2>{{input[0], input[1]}}, retries), largest<u64>};
    return evaluate(count, array<U, 2>{{input[2], input[3]}}, retries.after(4));
  }

 private:
  gamma<D> mean_;
};

}  // namespace detail

template <class T = i64>
struct negative_binomial : detail::basic_negative_binomial_sampler<lane::like<double, T>> {
 private:
  using D = lane::like<double, T>;

 public:
  using result_type = T;
  static constexpr const char* name = "negative-binomial";
  static constexpr const char* summary = "Failures before a number of successes";

  GRIDRAND_FN negative_binomial() : negative_binomial{1, 0.5} {}
  GRIDRAND_FN negative_binomial(D successes, D p)
      : negative_binomial::sampler{successes, p, detail::largest<lane::element<T>>},
        successes_{successes},
        p_{p} {}

  [[nodiscard]] GRIDRAND_FN D successes() const { return successes_; }
  [[nodiscard]] GRIDRAND_FN D p() const { return p_; }

  template <class Parameters>
  GRIDRAND_FN static negative_binomial from_parameters(Parameters& get) {
    return {get("successes", 1.0, "Number of successes; it need not be whole"),
            get("p", 0.5, "Probability of success")};
  }

 private:
  D successes_;
  D p_;
};

}  // namespace gridrand
