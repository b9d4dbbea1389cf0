// The Pareto law that starts at 0, as NumPy has it (Lomax's), by inversion: e^(E / a) - 1, where E
// is a standard exponential. Add 1 for the classical law.
//
// Range: from the smallest normal real to the largest finite one, which stand for all beyond them.
// Words: one for float, two for double. The value rises with the input, up to rounding.
#pragma once

#include <gridrand/distributions/parts/checked.hpp>
#include <gridrand/math/exp.hpp>
#include <gridrand/math/exponential_quantile.hpp>

namespace gridrand {

template <class T = double>
class pareto : public detail::checked<T> {
  using E = lane::element<T>;

 public:
  using result_type = T;
  using input_type = detail::word_for<T>;
  static constexpr const char* name = "pareto";
  static constexpr const char* summary = "A tail that falls as a power, from 0 up";

  pareto() = default;
  GRIDRAND_FN explicit pareto(T a)
      : a_{this->admit(a, detail::is_scale(a),
                       "a must be from 1e-305 to 1e305 (f32: 1e-35 to 1e35)")},
        root_{detail::reciprocal(a_)} {}

  [[nodiscard]] GRIDRAND_FN T a() const { return a_; }

  template <class Parameters>
  GRIDRAND_FN static pareto from_parameters(Parameters& get) {
    return pareto{get("a", E{1}, "The chance of passing x is (1 + x)^-a")};
  }

  template <class U>
  GRIDRAND_FN auto operator()(U given) const {
    using namespace lane;
    using namespace detail;
    const auto e = math::exponential_quantile(as_word<element<input_type>>(given));
    return this->unless_faulty(kept_positive(detail::expm1(mul(e, root_))));
  }

 private:
  T a_ = 1;
  T root_ = 1;
};

}  // namespace gridrand
