// The noncentral chi-squared law, by rejection: parts/noncentral_gamma.hpp has the method.
//
// Range: finite and above zero. What underflows is given as the smallest normal real.
// Words: five for float, ten for double.
#pragma once

#include <gridrand/distributions/parts/noncentral_gamma.hpp>

namespace gridrand {

template <class T = double>
class noncentral_chi_squared : public detail::checked<T> {
  using E = lane::element<T>;

 public:
  using result_type = T;
  using input_type = array<detail::word_for<T>, 5>;
  static constexpr const char* name = "noncentral-chi-squared";
  static constexpr const char* summary = "Sums of squared normals whose means are not 0";

  GRIDRAND_FN noncentral_chi_squared() : noncentral_chi_squared{1, 1} {}
  GRIDRAND_FN noncentral_chi_squared(T df, T nonc) {
    using namespace lane;
    using namespace detail;
    df_ = this->admit(df, is_shape(df), "df must be from 1e-15 to 1e15");
    half_ = {unit_gamma<T>{mul(df_, E{0.5})},
             this->admit(nonc, is_noncentrality(nonc), "nonc must be from 0 to 1e290 (f32: 1e20)")};
  }

  [[nodiscard]] GRIDRAND_FN T df() const { return df_; }
  [[nodiscard]] GRIDRAND_FN T nonc() const { return half_.nonc; }

  template <class Parameters>
  GRIDRAND_FN static noncentral_chi_squared from_parameters(Parameters& get) {
    return {get("df", E{1}, "Degrees of freedom"),
            get("nonc", E{1}, "The sum of the squared means")};
  }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto attempt(const array<U, 5>& input) const {
    using namespace lane;
    using namespace detail;
    const auto half = half_.attempt(input);
    const auto x =
        boosted_where(half_.central.boosted(), mul(half.value.base, E{2}), half.value.exponent);
    return outcome_of(this->unless_faulty(kept_positive(x)), half.accepted);
  }

 private:
  T df_;
  detail::noncentral_gamma<T> half_{detail::unit_gamma<T>{}};
};

}  // namespace gridrand
