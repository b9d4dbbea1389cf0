// The log-normal law: e raised to a value of normal{mean, stddev}.
//
// Range: finite and above zero; parameters that would allow anything else are refused.
// Words: one for float, two for double. The value rises with the input, up to rounding.
#pragma once

#include <gridrand/distributions/normal.hpp>
#include <gridrand/distributions/parts/checked.hpp>
#include <gridrand/math/exp.hpp>

namespace gridrand {

template <class T = double>
class lognormal : public detail::checked<T> {
  using E = lane::element<T>;

 public:
  using result_type = T;
  using input_type = detail::word_for<T>;
  static constexpr const char* name = "lognormal";
  static constexpr const char* summary = "Values whose logarithm is normal";

  lognormal() = default;
  GRIDRAND_FN lognormal(T mean, T stddev) {
    using namespace lane;
    using namespace detail;
    this->require(is_finite(mean), "mean must be finite");
    this->require(within(stddev, 0, huge<E>), "stddev must be finite, and not negative");
    const T reach = fma(stddev, by_width<E>(6.34F, 9.16), magnitude(mean));
    if (any(this->require(
            within(reach, E{0}, by_width<E>(87.0F, 708.0)),
            "|mean| + 9.16 stddev must be at most 708 (f32: |mean| + 6.34 stddev at most 87)"))) {
      logarithm_ = {mean, stddev};
    }
  }

  [[nodiscard]] GRIDRAND_FN T mean() const { return logarithm_.mean(); }
  [[nodiscard]] GRIDRAND_FN T stddev() const { return logarithm_.stddev(); }

  template <class Parameters>
  GRIDRAND_FN static lognormal from_parameters(Parameters& get) {
    return {get("mean", E{0}, "Mean of the logarithm"),
            get("stddev", E{1}, "Standard deviation of the logarithm")};
  }

  template <class U>
  GRIDRAND_FN auto operator()(U word) const {
    const auto x = logarithm_(word);
    return this->unless_faulty(detail::exp_times(decltype(x){E{1}}, x));
  }

 private:
  normal<T> logarithm_;
};

}  // namespace gridrand
