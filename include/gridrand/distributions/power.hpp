// The power law on 0 to 1, by inversion: u^(1 / a) at the input's midpoint u.
//
// Range: from the smallest normal real, which stands for all below it, to 1.
// Words: one for float, two for double. The value rises with the input, up to rounding.
#pragma once

#include <gridrand/distributions/parts/checked.hpp>
#include <gridrand/math/exp.hpp>
#include <gridrand/math/exponential_quantile.hpp>

namespace gridrand {

template <class T = double>
class power : public detail::checked<T> {
  using E = lane::element<T>;

 public:
  using result_type = T;
  using input_type = detail::word_for<T>;
  static constexpr const char* name = "power";
  static constexpr const char* summary = "Reals from 0 to 1 whose density is a power";

  power() = default;
  GRIDRAND_FN explicit power(T a)
      : a_{this->admit(a, detail::is_scale(a),
                       "a must be from 1e-305 to 1e305 (f32: 1e-35 to 1e35)")},
        root_{detail::reciprocal(a_)} {}

  [[nodiscard]] GRIDRAND_FN T a() const { return a_; }

  template <class Parameters>
  GRIDRAND_FN static power from_parameters(Parameters& get) {
    return power{get("a", E{1}, "The chance of staying below x is x^a")};
  }

  template <class U>
  GRIDRAND_FN auto operator()(U given) const {
    using namespace lane;
    using namespace detail;
    const auto x = mul(math::exponential_quantile(~as_word<element<input_type>>(given)), -root_);
    return this->unless_faulty(kept_positive(exp_times(decltype(x){E{1}}, x)));
  }

 private:
  T a_ = 1;
  T root_ = 1;
};

}  // namespace gridrand
