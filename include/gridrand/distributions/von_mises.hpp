// The von Mises law of angles, by rejection from a wrapped Cauchy law: Best and Fisher, "Efficient
// simulation of the von Mises distribution" (1979). At least 65% are accepted.
//
// The tangent of half the proposed angle is c times a Cauchy value, sine / cosine. The law's
// density over the proposal's is then in proportion to q e^-q, which is greatest at q = 1, with
//
//   q = b / (c^2 sine^2 + cosine^2),   c^2 = b / (b + 2 kappa).
//
// Any b above 0 is exact. Nothing cancels, so one method serves every kappa.
//
// Range: -pi to pi, as the type rounds them. Words: two for float, four for double.
#pragma once

#include <gridrand/distributions/parts/checked.hpp>
#include <gridrand/math/angles.hpp>
#include <gridrand/math/exponential_quantile.hpp>
#include <gridrand/math/midpoint.hpp>
#include <gridrand/math/whole.hpp>

namespace gridrand {

template <class T = double>
class von_mises : public detail::checked<T> {
  using E = lane::element<T>;

 public:
  using result_type = T;
  using input_type = array<detail::word_for<T>, 2>;
  static constexpr const char* name = "von-mises";
  static constexpr const char* summary = "Angles from -pi to pi that gather round a direction";

  GRIDRAND_FN von_mises() : von_mises{0, 1} {}
  GRIDRAND_FN von_mises(T mu, T kappa) {
    using namespace lane;
    using namespace detail;
    constexpr auto farthest = static_cast<E>(1e15);
    mu_ = this->admit(mu, within(mu, -farthest, farthest), "mu must be from -1e15 to 1e15");
    kappa_ =
        this->admit(kappa, within(kappa, 0, huge<E>), "kappa must be from 0 to 1e305 (f32: 1e35)");
    centre_ = mu_;
    if (const auto is_near = less(magnitude(mu_), E{pi<E>}); !every(is_near)) {
      centre_ = when(is_near, mu_, cast<E>(within_a_turn(cast<double>(mu_))));
    }
    b_ = add(div(T{1}, fma(kappa_, E{8}, E{2})), E{0.5});  // near the one that accepts most
    c_ = sqrt(div(b_, fma(kappa_, E{2}, b_)));
  }

  [[nodiscard]] GRIDRAND_FN T mu() const { return mu_; }
  [[nodiscard]] GRIDRAND_FN T kappa() const { return kappa_; }

  template <class Parameters>
  GRIDRAND_FN static von_mises from_parameters(Parameters& get) {
    return {get("mu", E{0}, "The mode, in radians"),
            get("kappa", E{1}, "Concentration; 0 spreads the angles evenly")};
  }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto attempt(const array<U, 2>& input) const {
    using namespace lane;
    using namespace detail;
    using F = decltype(as_real(input[0]));
    const auto u = fold(input[0]);
    const F x = sin_pi(u.from_end);
    const F y = mul(sin_pi(u.from_middle), c_);
    const F excess = sub(div(F{b_}, fma(y, y, mul(x, x))), E{1});
    const auto accepted = less(-log1p_minus(excess, excess), math::exponential_quantile(input[1]));

    constexpr E half_turn = pi<E>;
    const F angle = fma(on_side_of(input[0], angle_of(x, y)), E{2}, centre_);
    const F back = select(less(angle, -half_turn), F{2 * half_turn},
                          select(less(F{half_turn}, angle), F{-2 * half_turn}, F{E{0}}));
    return outcome_of(this->unless_faulty(add(angle, back)), accepted);
  }

 private:
  template <class D>
  GRIDRAND_FN static D within_a_turn(D angle) {
    using namespace lane;
    constexpr double turn = 2 * detail::pi<double>;
    constexpr double rest_of_turn = 0x1.1A62633145C07p-52;
    const D turns = detail::floor_of(add(div(angle, turn), 0.5));
    return fma(turns, -rest_of_turn, fma(turns, -turn, angle));
  }

  T mu_;
  T kappa_;
  T centre_;
  T b_;
  T c_;
};

}  // namespace gridrand
