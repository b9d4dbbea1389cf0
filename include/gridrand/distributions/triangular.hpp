// The triangular law, by inversion: each side is a square root of the distance from its end.
//
// Range: left to right, both included. It is right to a few ulp of the larger end.
// Words: one for float, two for double. The value rises with the input, up to rounding.
#pragma once

#include <gridrand/distributions/parts/checked.hpp>
#include <gridrand/math/midpoint.hpp>

namespace gridrand {

template <class T = double>
class triangular : public detail::checked<T> {
  using E = lane::element<T>;

 public:
  using result_type = T;
  using input_type = detail::word_for<T>;
  static constexpr const char* name = "triangular";
  static constexpr const char* summary = "A density that rises to a peak and falls, in two lines";

  GRIDRAND_FN triangular() : triangular{0, 0.5, 1} {}
  GRIDRAND_FN triangular(T left, T mode, T right) {
    using namespace lane;
    using namespace detail;
    this->require(is_location(left), "left must be from -1e305 to 1e305 (f32: 1e35)");
    this->require(is_location(right), "right must be from -1e305 to 1e305 (f32: 1e35)");
    this->require(less(ordinal(left), ordinal(right)), "left must be below right");
    const auto holds_mode =
        both(not_above(ordinal(left), ordinal(mode)), not_above(ordinal(mode), ordinal(right)));
    if (!any(this->require(holds_mode, "mode must be from left to right"))) return;
    left_ = with_plain_zero(left);
    mode_ = with_plain_zero(mode);
    right_ = with_plain_zero(right);
    const T width = sub(right_, left_);
    below_mode_ = div(sub(mode_, left_), width);
    rise_ = mul(sqrt(below_mode_), width);
    fall_ = mul(sqrt(div(sub(right_, mode_), width)), width);
  }

  [[nodiscard]] GRIDRAND_FN T left() const { return left_; }
  [[nodiscard]] GRIDRAND_FN T mode() const { return mode_; }
  [[nodiscard]] GRIDRAND_FN T right() const { return right_; }

  template <class Parameters>
  GRIDRAND_FN static triangular from_parameters(Parameters& get) {
    return {get("left", E{0}, "Lower end"), get("mode", E{0.5}, "The peak"),
            get("right", E{1}, "Upper end")};
  }

  template <class U>
  GRIDRAND_FN auto operator()(U given) const {
    using namespace lane;
    using namespace detail;
    const auto word = as_word<element<input_type>>(given);
    using F = decltype(as_real(word));
    const F u = midpoint(word);
    const auto falls = less(F{below_mode_}, u);
    const F x = fma(sqrt(select(falls, midpoint(~word), u)), select(falls, F{-fall_}, F{rise_}),
                    select(falls, F{right_}, F{left_}));
    return this->unless_faulty(clamp(x, left_, right_));
  }

 private:
  T left_ = 0;
  T mode_ = 0;
  T right_ = 0;
  T below_mode_ = 0;  // a probability
  T rise_ = 0;
  T fall_ = 0;
};

}  // namespace gridrand
