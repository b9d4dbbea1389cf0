// The F law: the ratio of two gamma values of shapes df1 / 2 and df2 / 2, each over its shape.
//
// Range: from the smallest normal real to the largest finite one, which stand for all beyond them.
// Words: four for float, eight for double.
#pragma once

#include <gridrand/distributions/parts/unit_gamma.hpp>

namespace gridrand {

template <class T = double>
class fisher_f : public detail::checked<T> {
  using E = lane::element<T>;

 public:
  using result_type = T;
  using input_type = array<detail::word_for<T>, 4>;
  static constexpr const char* name = "fisher-f";
  static constexpr const char* summary = "Ratios of two estimates of a variance";

  GRIDRAND_FN fisher_f() : fisher_f{1, 1} {}
  GRIDRAND_FN fisher_f(T df1, T df2) : df1_{df1}, df2_{df2} {
    using namespace lane;
    using namespace detail;
    df1 = this->admit(df1, is_shape(df1), "df1 must be from 1e-15 to 1e15");
    df2 = this->admit(df2, is_shape(df2), "df2 must be from 1e-15 to 1e15");
    above_ = unit_gamma<T>{mul(df1, E{0.5})};
    below_ = unit_gamma<T>{mul(df2, E{0.5})};
    factor_ = div(df2, df1);
  }

  [[nodiscard]] GRIDRAND_FN T df1() const { return df1_; }
  [[nodiscard]] GRIDRAND_FN T df2() const { return df2_; }

  template <class Parameters>
  GRIDRAND_FN static fisher_f from_parameters(Parameters& get) {
    return {get("df1", E{1}, "Degrees of freedom of the numerator"),
            get("df2", E{1}, "Degrees of freedom of the denominator")};
  }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto attempt(const array<U, 4>& input) const {
    using namespace lane;
    using namespace detail;
    const auto x = attempt_gamma(above_, input, 0);
    const auto y = attempt_gamma(below_, input, 1);
    const auto ratio = boosted_where(either(above_.boosted(), below_.boosted()),
                                     mul(div(x.value.base, y.value.base), factor_),
                                     sub(x.value.exponent, y.value.exponent));
    return outcome_of(this->unless_faulty(kept_positive(ratio)), both(x.accepted, y.accepted));
  }

 private:
  detail::unit_gamma<T> above_;
  detail::unit_gamma<T> below_;
  T factor_;
  T df1_;
  T df2_;
};

}  // namespace gridrand
