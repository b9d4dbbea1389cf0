// The Weibull law, by inversion: scale * e^(1 / shape), where e is a standard exponential.
//
// Range: from the smallest normal real to the largest finite one, which stand for all beyond them.
// Words: one for float, two for double. The value rises with the input, up to rounding.
#pragma once

#include <gridrand/distributions/parts/checked.hpp>
#include <gridrand/math/exp.hpp>
#include <gridrand/math/exponential_quantile.hpp>

namespace gridrand {

template <class T = double>
class weibull : public detail::checked<T> {
  using E = lane::element<T>;

 public:
  using result_type = T;
  using input_type = detail::word_for<T>;
  static constexpr const char* name = "weibull";
  static constexpr const char* summary = "Lifetimes under a failure rate that changes with age";

  weibull() = default;
  GRIDRAND_FN explicit weibull(T shape, T scale = 1) : shape_{shape} {
    using namespace detail;
    power_ = reciprocal(this->admit(shape, is_shape(shape), "shape must be from 1e-15 to 1e15"));
    scale_ = this->admit(scale, is_scale(scale),
                         "scale must be from 1e-305 to 1e305 (f32: 1e-35 to 1e35)");
  }

  [[nodiscard]] GRIDRAND_FN T shape() const { return shape_; }
  [[nodiscard]] GRIDRAND_FN T scale() const { return scale_; }

  template <class Parameters>
  GRIDRAND_FN static weibull from_parameters(Parameters& get) {
    return weibull{get("shape", E{1}, "1 is the exponential law"),
                   get("scale", E{1}, "Stretches the law")};
  }

  template <class U>
  GRIDRAND_FN auto operator()(U given) const {
    using namespace lane;
    using namespace detail;
    const auto word = as_word<element<input_type>>(given);
    const auto x = mul(positive_log(math::exponential_quantile(word)), power_);
    return this->unless_faulty(kept_positive(exp_times(decltype(x){scale_}, x)));
  }

 private:
  T power_ = 1;
  T scale_ = 1;
  T shape_ = 1;
};

}  // namespace gridrand
