// Student's t law: z * sqrt(h / G), where z is normal and G is a gamma value of shape h = df / 2.
//
// Range: finite and never zero. What overflows is given as the largest finite real of its sign.
// Words: three for float, six for double.
#pragma once

#include <gridrand/distributions/parts/unit_gamma.hpp>

namespace gridrand {

template <class T = double>
class student_t : public detail::checked {
  using format = detail::real_format<T>;

 public:
  using result_type = T;
  using input_type = array<typename format::word, 3>;
  static constexpr const char* name = "student-t";
  static constexpr const char* summary = "A normal over an estimate of its spread";

  GRIDRAND_FN student_t() : student_t{1} {}
  GRIDRAND_FN explicit student_t(T df)
      : shape_{lane::mul(admit(df, detail::is_shape(df), "df must be from 1e-15 to 1e15"), T{0.5})},
        spread_{shape_} {}

  [[nodiscard]] GRIDRAND_FN T df() const { return lane::mul(shape_, T{2}); }

  template <class Parameters>
  GRIDRAND_FN static student_t from_parameters(Parameters& get) {
    return student_t{get("df", T{1}, "Degrees of freedom")};
  }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto attempt(const array<U, 3>& input) const {
    using namespace lane;
    using namespace detail;
    const auto spread = attempt_gamma(spread_, input, 0);
    const auto z = math::normal_quantile(input[2]);
    auto t = mul(z, sqrt(div(decltype(z){shape_}, spread.value.base)));
    if (spread_.boosted()) {
      const T greatest = as_real(format::infinity - 1);
      t = clamp(exp_times(t, mul(spread.value.exponent, T{-0.5})), -greatest, greatest);
    }
    return outcome_of(unless_faulty(t), spread.accepted);
  }

 private:
  T shape_;
  detail::unit_gamma<T> spread_;
};

}  // namespace gridrand
