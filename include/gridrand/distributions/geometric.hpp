// The number of failures before the first success, by inversion: floor(E / rate), where E is a
// standard exponential and rate = -ln(1 - p).
//
// Below a rate of 2^-24 a double could not tell neighbouring counts apart evenly. E then gives the
// high bits, and the low bits, which are independent of them, come from the retry stream.
//
// Range: 0 to 45.06 / rate. Words: two.
#pragma once

#include <gridrand/distributions/parts/checked.hpp>
#include <gridrand/math/exp.hpp>
#include <gridrand/math/exponential_quantile.hpp>
#include <gridrand/math/whole.hpp>

namespace gridrand {
namespace detail {

class geometric_sampler : public whole_sampler<geometric_sampler> {
 public:
  using input_type = u64;
  static constexpr bool resolves = true;

  GRIDRAND_FN geometric_sampler(double p, u64 largest_result) {
    using namespace lane;
    if (!require(within(p, 1e-17, 1.0), "p must be from 1e-17 to 1") || !less(p, 1.0)) return;
    const double rate = -log1p_minus(-p, 0.0);
    if (!require(less(div(45.06, rate), to_real(largest_result)),
                 "p is too small for the type, which must hold 45.06 / p")) {
      return;
    }
    using format = real_format<double>;
    const int shortfall =
        format::bias - 24 - static_cast<int>(as_bits(rate) >> format::fraction_bits);
    low_bits_ = shortfall > 0 ? shortfall : 0;
    coarse_rate_ = mul(rate, power_of_two<double>(low_bits_));
    coarse_scale_ = div(1.0, coarse_rate_);
  }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto attempt(U word) const {
    using namespace lane;
    return outcome_of(to_integer(floor_of(mul(math::exponential_quantile(word), coarse_scale_))),
                      less(U{static_cast<u64>(low_bits_)}, u64{1}));
  }

  template <class Retries>
  [[nodiscard]] GRIDRAND_FN u64 resolve(u64 word, const Retries& retries) const {
    using namespace lane;
    const auto high = attempt(word);
    if (high.accepted) return high.value;
    const auto more = retries.block(0);
    const double u = mul(to_real(join(more[0], more[1])), 0x1p-64);
    const double share = mul(-log1p_minus(mul(u, expm1(-coarse_rate_)), 0.0), coarse_scale_);
    const auto low = static_cast<u64>(mul(share, power_of_two<double>(low_bits_)));
    return high.value << low_bits_ | lesser(low, (u64{1} << low_bits_) - 1);
  }

 private:
  int low_bits_ = 0;
  double coarse_rate_ = 0;  // for steps of 2^low_bits_
  double coarse_scale_ = 0;
};

}  // namespace detail

template <class T = i64>
struct geometric : detail::geometric_sampler {
  using result_type = T;
  static constexpr const char* name = "geometric";
  static constexpr const char* summary = "Failures before the first success";

  GRIDRAND_FN explicit geometric(double p = 0.5)
      : geometric_sampler{p, detail::largest<T>}, p_{p} {}

  [[nodiscard]] GRIDRAND_FN double p() const { return p_; }

  template <class Parameters>
  GRIDRAND_FN static geometric from_parameters(Parameters& get) {
    return geometric{get("p", 0.5, "Probability of success")};
  }

 private:
  double p_;
};

}  // namespace gridrand
