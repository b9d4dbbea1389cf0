// The chi-squared law: the values, range and words of gamma{df / 2, 2}.
#pragma once

#include <gridrand/distributions/gamma.hpp>

namespace gridrand {

template <class T = double>
struct chi_squared : gamma<T> {
  static constexpr const char* name = "chi-squared";
  static constexpr const char* summary = "Sums of squared normals";

  GRIDRAND_FN chi_squared() : chi_squared{1} {}
  GRIDRAND_FN explicit chi_squared(T df) {
    using namespace lane;
    df = this->admit(df, detail::is_shape(df), "df must be from 1e-15 to 1e15");
    this->set(mul(df, T{0.5}), 2);
  }

  [[nodiscard]] GRIDRAND_FN T df() const {
    using namespace lane;
    return mul(this->shape(), T{2});
  }

  template <class Parameters>
  GRIDRAND_FN static chi_squared from_parameters(Parameters& get) {
    return chi_squared{get("df", lane::element<T>{1}, "Degrees of freedom")};
  }
};

}  // namespace gridrand
