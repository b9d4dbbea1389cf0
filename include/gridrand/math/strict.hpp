// A float or a double whose operators round once each, and never fuse, under any flags.
//
//   gr::strict<float> price = 100;
//   price *= exp(drift + spread * rng.draw(gr::normal<float>{}));
//
// An operation is strict if one of its operands is. A plain number beside a strict one takes its
// type, but a double beside a strict float does not compile. Each operation is the call of gr::math
// that has its name, and costs no more.
#pragma once

#include <gridrand/math/arcsine.hpp>
#include <gridrand/math/gamma.hpp>
#include <gridrand/math/hyperbolic.hpp>
#include <gridrand/math/near_zero.hpp>
#include <gridrand/math/normal_cdf.hpp>
#include <gridrand/math/other_bases.hpp>
#include <gridrand/math/roots.hpp>
#include <gridrand/math/trigonometry.hpp>

namespace gridrand {
namespace math {
template <class T>
class strict;
}
using math::strict;

namespace detail {

/// The real that an operation on these works in, or void unless one of them is strict.
template <class... Operands>
struct strict_width {
  using type = void;
};
template <class First, class... Rest>
struct strict_width<First, Rest...> : strict_width<Rest...> {};
template <class T, class... Rest>
struct strict_width<strict<T>, Rest...> {
  using type = conditional<is_same<typename strict_width<Rest...>::type, double>, double, T>;
};

template <class... Operands>
using width_of = decltype(+typename strict_width<Operands...>::type{});

/// `Result`, if the operands are all numbers and one is strict. Else it drops an overload.
template <class Result, class... Operands>
using if_strict =
    conditional<(sizeof(static_cast<width_of<Operands...>>(declared<Operands>())) + ...) != 0,
                Result, void>;

template <class... Operands>
using strict_of = if_strict<strict<width_of<Operands...>>, Operands...>;

/// An operand, in the real that its operation works in.
template <class Strict, class Operand>
GRIDRAND_FN typename Strict::value_type operand_of(Operand x) {
  static_assert(!is_same<Strict, strict<float>> || !is_same<Operand, double>,
                "a double beside a strict<float> would lose its digits: write 0.5F for 0.5, or "
                "make one side a strict<double>");
  return Strict(x).value();
}

}  // namespace detail

namespace math {

template <class T>
class strict {
  static_assert(detail::real_format<T>::width > 0);

 public:
  using value_type = T;

  strict() = default;
  GRIDRAND_FN constexpr strict(T number) : value_{number} {}

  template <class Integer, class = detail::if_integer<Integer>>
  GRIDRAND_FN constexpr strict(Integer number) : value_{static_cast<T>(number)} {}

  /// From the other width, to the nearest.
  GRIDRAND_FN strict(detail::conditional<detail::is_same<T, float>, double, float> number) {
    if constexpr (detail::is_same<T, float>) {
      value_ = lane::round_to_float(number);
    } else {
      value_ = lane::widen(number);
    }
  }
  template <class Other>
  GRIDRAND_FN strict(strict<Other> number) : strict{number.value()} {}

  [[nodiscard]] GRIDRAND_FN constexpr T value() const { return value_; }
  GRIDRAND_FN constexpr operator T() const { return value_; }

  GRIDRAND_FN strict operator+() const { return *this; }
  GRIDRAND_FN strict operator-() const { return lane::negated(value_); }

  template <class B>
  GRIDRAND_FN strict& operator+=(B b) {
    return *this = *this + b;
  }
  template <class B>
  GRIDRAND_FN strict& operator-=(B b) {
    return *this = *this - b;
  }
  template <class B>
  GRIDRAND_FN strict& operator*=(B b) {
    return *this = *this * b;
  }
  template <class B>
  GRIDRAND_FN strict& operator/=(B b) {
    return *this = *this / b;
  }

 private:
  T value_ = 0;
};

#define GRIDRAND_OF_ONE(name)               \
  template <class T>                        \
  GRIDRAND_FN strict<T> name(strict<T> x) { \
    return math::name(x.value());           \
  }
#define GRIDRAND_OF_TWO(name, call)                                  \
  template <class A, class B, class S = detail::strict_of<A, B>>     \
  GRIDRAND_FN S name(A a, B b) {                                     \
    return call(detail::operand_of<S>(a), detail::operand_of<S>(b)); \
  }
#define GRIDRAND_COMPARISON(name, test)                          \
  template <class A, class B, class S = detail::strict_of<A, B>> \
  GRIDRAND_FN bool name(A first, B second) {                     \
    const auto a = detail::operand_of<S>(first);                 \
    const auto b = detail::operand_of<S>(second);                \
    return test;                                                 \
  }

// clang-format off
GRIDRAND_OF_TWO(operator+, lane::add) GRIDRAND_OF_TWO(operator-, lane::sub)
GRIDRAND_OF_TWO(operator*, lane::mul) GRIDRAND_OF_TWO(operator/, lane::div)
GRIDRAND_OF_TWO(min, math::min) GRIDRAND_OF_TWO(max, math::max)
GRIDRAND_OF_TWO(pow, math::pow) GRIDRAND_OF_TWO(atan2, math::atan2)
GRIDRAND_OF_TWO(hypot, math::hypot)

GRIDRAND_OF_ONE(abs) GRIDRAND_OF_ONE(floor) GRIDRAND_OF_ONE(sqrt) GRIDRAND_OF_ONE(exp)
GRIDRAND_OF_ONE(expm1) GRIDRAND_OF_ONE(log) GRIDRAND_OF_ONE(log1p) GRIDRAND_OF_ONE(sin)
GRIDRAND_OF_ONE(cos) GRIDRAND_OF_ONE(tanh) GRIDRAND_OF_ONE(erfc) GRIDRAND_OF_ONE(normal_cdf)
GRIDRAND_OF_ONE(inverse_normal_cdf) GRIDRAND_OF_ONE(tan) GRIDRAND_OF_ONE(asin) GRIDRAND_OF_ONE(acos)
GRIDRAND_OF_ONE(atan) GRIDRAND_OF_ONE(sinh) GRIDRAND_OF_ONE(cosh) GRIDRAND_OF_ONE(asinh)
GRIDRAND_OF_ONE(acosh) GRIDRAND_OF_ONE(atanh) GRIDRAND_OF_ONE(exp2) GRIDRAND_OF_ONE(log2)
GRIDRAND_OF_ONE(log10) GRIDRAND_OF_ONE(cbrt) GRIDRAND_OF_ONE(erf) GRIDRAND_OF_ONE(lgamma)
GRIDRAND_OF_ONE(tgamma)

GRIDRAND_COMPARISON(operator<, lane::is_below(a, b))
GRIDRAND_COMPARISON(operator>, lane::is_below(b, a))
GRIDRAND_COMPARISON(operator<=, lane::is_not_above(a, b))
GRIDRAND_COMPARISON(operator>=, lane::is_not_above(b, a))
GRIDRAND_COMPARISON(operator==, lane::is_equal(a, b))
GRIDRAND_COMPARISON(operator!=, !lane::is_equal(a, b))

// The C library's would compile, and give other bits on other machines.
template <class T>
void exp10(strict<T>) = delete;

#undef GRIDRAND_OF_ONE
#undef GRIDRAND_OF_TWO
#undef GRIDRAND_COMPARISON

template <class A, class B, class C, class S = detail::strict_of<A, B, C>>
GRIDRAND_FN S fma(A a, B b, C c) {
  return lane::fma(detail::operand_of<S>(a), detail::operand_of<S>(b), detail::operand_of<S>(c));
}
// clang-format on

template <class T, class Out>
GRIDRAND_FN void sincos(strict<T> x, Out* sine, Out* cosine) {
  detail::put_sincos(x.value(), sine, cosine);
}

}  // namespace math
}  // namespace gridrand
