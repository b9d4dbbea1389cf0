// The Wald or inverse Gaussian law: Michael, Schucany and Haas, "Generating random variates using
// transformations with multiple roots" (1976). A normal fixes two roots, mean / r and mean * r, and
// a second input takes the larger with probability 1 / (1 + r).
//
// Range: from the smallest normal real to the largest finite one, which stand for all beyond them.
// Words: two for float, four for double.
#pragma once

#include <gridrand/distributions/parts/checked.hpp>
#include <gridrand/math/midpoint.hpp>
#include <gridrand/math/normal_quantile.hpp>

namespace gridrand {

template <class T = double>
class wald : public detail::checked<T> {
  using E = lane::element<T>;

 public:
  using result_type = T;
  using input_type = array<detail::word_for<T>, 2>;
  static constexpr const char* name = "wald";
  static constexpr const char* summary = "The time that a drifting Brownian path takes to a level";

  wald() = default;
  GRIDRAND_FN wald(T mean, T scale) {
    using namespace lane;
    using namespace detail;
    mean_ =
        this->admit(mean, is_scale(mean), "mean must be from 1e-305 to 1e305 (f32: 1e-35 to 1e35)");
    scale_ = this->admit(scale, is_scale(scale),
                         "scale must be from 1e-305 to 1e305 (f32: 1e-35 to 1e35)");
    const T spread = div(sqrt(mean_), sqrt(scale_));
    half_spread_ = this->admit(mul(spread, E{0.5}), less(spread, by_width<E>(1e15F, 1e150)),
                               "mean / scale must be below 1e300 (f32: 1e30)");
  }

  [[nodiscard]] GRIDRAND_FN T mean() const { return mean_; }
  [[nodiscard]] GRIDRAND_FN T scale() const { return scale_; }

  template <class Parameters>
  GRIDRAND_FN static wald from_parameters(Parameters& get) {
    return {get("mean", E{1}, "Mean"), get("scale", E{1}, "The variance is mean^3 / scale")};
  }

  using detail::checked<T>::operator();

  template <class U>
  GRIDRAND_FN auto operator()(const array<U, 2>& input) const {
    using namespace lane;
    using namespace detail;
    using F = decltype(as_real(input[0]));
    // In this form nothing cancels, whatever the parameters.
    const F h = mul(magnitude(math::normal_quantile(input[0])), half_spread_);
    const F root = add(sqrt(fma(h, h, E{1})), h);
    const F r = mul(root, root);
    const F v = midpoint(input[1]);
    return this->unless_faulty(
        kept_positive(select(less(fma(v, r, v), E{1}), mul(r, mean_), div(F{mean_}, r))));
  }

 private:
  T mean_ = 1;
  T scale_ = 1;
  T half_spread_ = 0.5;
};

}  // namespace gridrand
