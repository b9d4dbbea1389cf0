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

template <class D>
class basic_geometric_sampler : public whole_sampler<basic_geometric_sampler<D>, D> {
  using L = lane::like<u64, D>;
  using format = real_format<double>;

 public:
  using input_type = L;
  static constexpr bool resolves = true;

  GRIDRAND_FN basic_geometric_sampler(D p, u64 largest_result) {
    using namespace lane;
    this->require(within(p, 1e-17, 1.0), "p must be from 1e-17 to 1");
    const auto may_fail = less(p, 1.0);
    if (!any(both(this->is_right(), may_fail))) return;
    const D rate = -log1p_minus(-p, D{0.0});
    if (largest_result < largest<i64>) {  // which holds 45.06 / p for any p
      this->require(either(inverse(may_fail), less(div(D{45.06}, rate), to_real(largest_result))),
                    "p is too small for the type, which must hold 45.06 / p");
    }
    const auto varies = both(this->is_right(), may_fail);
    if (!any(varies)) return;
    constexpr u64 least_field = format::bias - 24;
    const L field = as_bits(rate) >> format::fraction_bits;
    low_bits_ = when(both(varies, less(field, least_field)), L{least_field} - field, 0);
    coarse_rate_ = mul(rate, step());
    coarse_scale_ = when(varies, reciprocal(coarse_rate_), 0);
  }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto attempt(U word) const {
    using namespace lane;
    return outcome_of(to_integer(floor_of(mul(math::exponential_quantile(word), coarse_scale_))),
                      less(U{low_bits_}, u64{1}));
  }

  template <class U, class Retries>
  [[nodiscard]] GRIDRAND_FN U resolve(U word, const Retries& retries) const {
    using namespace lane;
    using F = decltype(as_real(word));
    const auto high = attempt(word);
    if (settles(high.accepted, retries)) return high.value;
    const auto more = retries.block(0);
    const F u = mul(to_real(join(more[0], more[1])), 0x1p-64);
    const F share = mul(-log1p_minus(mul(u, expm1(-coarse_rate_)), F{0.0}), coarse_scale_);
    const U low = whole_part(mul(share, step()));
    return high.value << U{low_bits_} | lesser(low, (U{1} << U{low_bits_}) - 1);
  }

 private:
  /// 2^low_bits_.
  [[nodiscard]] GRIDRAND_FN D step() const {
    using namespace lane;
    return as_real((low_bits_ + u64{format::bias}) << format::fraction_bits);
  }

  L low_bits_ = 0;
  D coarse_rate_ = 0;  // for steps of 2^low_bits_
  D coarse_scale_ = 0;
};

}  // namespace detail

template <class T = i64>
struct geometric : detail::basic_geometric_sampler<lane::like<double, T>> {
 private:
  using D = lane::like<double, T>;

 public:
  using result_type = T;
  static constexpr const char* name = "geometric";
  static constexpr const char* summary = "Failures before the first success";

  GRIDRAND_FN explicit geometric(D p = 0.5)
      : geometric::sampler{p, detail::largest<lane::element<T>>}, p_{p} {}

  [[nodiscard]] GRIDRAND_FN D p() const { return p_; }

  template <class Parameters>
  GRIDRAND_FN static geometric from_parameters(Parameters& get) {
    return geometric{get("p", 0.5, "Probability of success")};
  }

 private:
  D p_;
};

}  // namespace gridrand
