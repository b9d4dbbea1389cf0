// The beta law: X / (X + Y), where X and Y are gamma values of shapes a and b. The ratio is taken
// before either can underflow.
//
// Range: from the smallest normal real to the last one below 1, which stand for all beyond them.
// Words: four for float, eight for double.
#pragma once

#include <gridrand/distributions/parts/unit_gamma.hpp>

namespace gridrand {

template <class T = double>
class beta : public detail::checked<T> {
  using E = lane::element<T>;
  using format = detail::real_format<E>;

 public:
  using result_type = T;
  using input_type = array<detail::word_for<T>, 4>;
  static constexpr const char* name = "beta";
  static constexpr const char* summary = "Shares between 0 and 1";

  beta() = default;
  GRIDRAND_FN beta(T a, T b)
      : x_{this->admit(a, detail::is_shape(a), "a must be from 1e-15 to 1e15")},
        y_{this->admit(b, detail::is_shape(b), "b must be from 1e-15 to 1e15")},
        a_{a},
        b_{b} {}

  [[nodiscard]] GRIDRAND_FN T a() const { return a_; }
  [[nodiscard]] GRIDRAND_FN T b() const { return b_; }

  template <class Parameters>
  GRIDRAND_FN static beta from_parameters(Parameters& get) {
    return {get("a", E{1}, "Pulls toward 1"), get("b", E{1}, "Pulls toward 0")};
  }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto attempt(const array<U, 4>& input) const {
    using namespace lane;
    using namespace detail;
    const auto first = attempt_gamma(x_, input, 0);
    const auto second = attempt_gamma(y_, input, 1);
    // Scaled down, so that y overflows only where the share underflows.
    const auto x = mul(first.value.base, E{0x1p-8});
    const auto y =
        boosted_where(either(x_.boosted(), y_.boosted()), mul(second.value.base, E{0x1p-8}),
                      sub(second.value.exponent, first.value.exponent));
    const auto lesser_share = div(at_most(x, y), add(x, y));
    const auto share = select(less(y, x), add(-lesser_share, E{1}), lesser_share);
    return outcome_of(this->unless_faulty(
                          clamp(share, as_real(format::smallest_normal), as_real(format::one - 1))),
                      both(first.accepted, second.accepted));
  }

 private:
  detail::unit_gamma<T> x_;
  detail::unit_gamma<T> y_;
  T a_ = 1;
  T b_ = 1;
};

}  // namespace gridrand
