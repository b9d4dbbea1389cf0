// Student's t law: z * sqrt(h / G), where z is normal and G is a gamma value of shape h = df / 2.
//
// Range: finite and never zero. What overflows is given as the largest finite real of its sign.
// Words: three for float, six for double.
#pragma once

#include <gridrand/distributions/parts/unit_gamma.hpp>

namespace gridrand {

template <class T = double>
class student_t : public detail::checked<T> {
  using E = lane::element<T>;
  using format = detail::real_format<E>;

 public:
  using result_type = T;
  using input_type = array<detail::word_for<T>, 3>;
  static constexpr const char* name = "student-t";
  static constexpr const char* summary = "A normal over an estimate of its spread";

  GRIDRAND_FN student_t() : student_t{1} {}
  GRIDRAND_FN explicit student_t(T df) {
    using namespace lane;
    shape_ = mul(this->admit(df, detail::is_shape(df), "df must be from 1e-15 to 1e15"), E{0.5});
    spread_ = detail::unit_gamma<T>{shape_};
  }

  [[nodiscard]] GRIDRAND_FN T df() const {
    using namespace lane;
    return mul(shape_, E{2});
  }

  template <class Parameters>
  GRIDRAND_FN static student_t from_parameters(Parameters& get) {
    return student_t{get("df", E{1}, "Degrees of freedom")};
  }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto attempt(const array<U, 3>& input) const {
    using namespace lane;
    using namespace detail;
    const auto spread = attempt_gamma(spread_, input, 0);
    const auto z = math::normal_quantile(input[2]);
    auto t = mul(z, sqrt(div(decltype(z){shape_}, spread.value.base)));
    if (any(spread_.boosted())) {
      const E greatest = as_real(format::infinity - 1);
      t = clamp(boosted_where(spread_.boosted(), t, mul(spread.value.exponent, E{-0.5})), -greatest,
                greatest);
    }
    return outcome_of(this->unless_faulty(t), spread.accepted);
  }

 private:
  T shape_;
  detail::unit_gamma<T> spread_;
};

}  // namespace gridrand
