// The noncentral F law: a noncentral chi-squared value over df1, divided by a central one over df2.
//
// Range: from the smallest normal real to the largest finite one, which stand for all beyond them.
// Words: seven for float, fourteen for double.
#pragma once

#include <gridrand/distributions/parts/noncentral_gamma.hpp>

namespace gridrand {

template <class T = double>
class noncentral_f : public detail::checked<T> {
  using E = lane::element<T>;

 public:
  using result_type = T;
  using input_type = array<detail::word_for<T>, 7>;
  static constexpr const char* name = "noncentral-f";
  static constexpr const char* summary = "The F ratio when the means differ";

  GRIDRAND_FN noncentral_f() : noncentral_f{1, 1, 1} {}
  GRIDRAND_FN noncentral_f(T df1, T df2, T nonc) {
    using namespace lane;
    using namespace detail;
    df1_ = this->admit(df1, is_shape(df1), "df1 must be from 1e-15 to 1e15");
    df2_ = this->admit(df2, is_shape(df2), "df2 must be from 1e-15 to 1e15");
    above_ = {
        unit_gamma<T>{mul(df1_, E{0.5})},
        this->admit(nonc, is_noncentrality(nonc), "nonc must be from 0 to 1e290 (f32: 1e20)")};
    below_ = unit_gamma<T>{mul(df2_, E{0.5})};
    inverse_df1_ = div(T{1}, df1_);
    inverse_df2_ = div(T{1}, df2_);
  }

  [[nodiscard]] GRIDRAND_FN T df1() const { return df1_; }
  [[nodiscard]] GRIDRAND_FN T df2() const { return df2_; }
  [[nodiscard]] GRIDRAND_FN T nonc() const { return above_.nonc; }

  template <class Parameters>
  GRIDRAND_FN static noncentral_f from_parameters(Parameters& get) {
    return {get("df1", E{1}, "Degrees of freedom of the numerator"),
            get("df2", E{1}, "Degrees of freedom of the denominator"),
            get("nonc", E{1}, "The numerator's sum of squared means")};
  }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto attempt(const array<U, 7>& input) const {
    using namespace lane;
    using namespace detail;
    const auto x = above_.attempt(input);
    const auto y = below_.attempt(array<U, 2>{{input[5], input[6]}});
    // It can overflow only where the exponent would raise it further.
    auto ratio =
        kept_positive(div(mul(x.value.base, inverse_df1_), mul(y.value.base, inverse_df2_)));
    if (const auto boosted = either(above_.central.boosted(), below_.boosted()); any(boosted)) {
      ratio = kept_positive(boosted_where(boosted, ratio, sub(x.value.exponent, y.value.exponent)));
    }
    return outcome_of(this->unless_faulty(ratio), both(x.accepted, y.accepted));
  }

 private:
  T df1_;
  T df2_;
  detail::noncentral_gamma<T> above_{detail::unit_gamma<T>{}};
  detail::unit_gamma<T> below_;
  T inverse_df1_;
  T inverse_df2_;
};

}  // namespace gridrand
