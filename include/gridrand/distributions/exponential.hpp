// The exponential law, by inversion: e * (1 / rate), where e is -ln(1 - u) at the input's midpoint
// u, within 4 ulp at both ends of the range.
//
// Range: e runs from 2^-33 to 22.87 for float, and from 2^-65 to 45.05 for double. Never zero.
// Words: one for float, two for double. The value rises with the input, up to rounding.
#pragma once

#include <gridrand/core/complaint.hpp>
#include <gridrand/math/exponential_quantile.hpp>

namespace gridrand {
namespace detail {

/// Lets a back end give an exponential the value that its input has at a rate of 1.
struct exponential_access {
  template <class Exponential, class F>
  GRIDRAND_FN static F scaled(const Exponential& law, F standard) {
    using namespace lane;
    return mul(standard, law.scale_);
  }
};

}  // namespace detail

template <class T = double>
class exponential {
  using E = lane::element<T>;

 public:
  using result_type = T;
  using input_type = detail::word_for<T>;
  static constexpr const char* name = "exponential";
  static constexpr const char* summary = "Waiting times between events at a constant rate";

  exponential() = default;
  GRIDRAND_FN explicit exponential(T rate) : rate_{rate} {
    using namespace lane;
    scale_ = when(is_right(), div(T{1}, rate), detail::not_a_number<E>());
  }

  [[nodiscard]] GRIDRAND_FN T rate() const { return rate_; }

  template <class Parameters>
  GRIDRAND_FN static exponential from_parameters(Parameters& get) {
    return exponential{get("rate", E{1}, "Events per unit of time: one over the mean")};
  }

  [[nodiscard]] GRIDRAND_FN const char* check() const {
    if (!is_faulty()) return nullptr;
    return detail::by_width<E>("rate must be from 1e-36 to 1e27 for f32",
                               "rate must be from 1e-306 to 1e287");
  }

  template <class U>
  GRIDRAND_FN auto operator()(U given) const {
    using namespace lane;
    const auto word = detail::as_word<element<input_type>>(given);
    return detail::exponential_access::scaled(*this, math::exponential_quantile(word));
  }

 private:
  friend struct detail::exponential_access;
  friend class detail::first_complaint;

  // Within these limits every value is finite and far enough from zero to be a normal number.
  [[nodiscard]] GRIDRAND_FN lane::mask_of<T> is_right() const {
    using namespace detail;
    return within(rate_, by_width<E>(1e-36F, 1e-306), by_width<E>(1e27F, 1e287));
  }
  [[nodiscard]] GRIDRAND_FN lane::mask_of<T> is_faulty() const {
    using namespace lane;
    return inverse(is_right());
  }

  T scale_ = 1;
  T rate_ = 1;
};

}  // namespace gridrand
