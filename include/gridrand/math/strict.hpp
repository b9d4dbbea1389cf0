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

// The functions that a strict real has, and so one in lanes.
// clang-format off
#define GRIDRAND_FUNCTIONS_OF_ONE(each)                                                         \
  each(abs) each(floor) each(sqrt) each(exp) each(expm1) each(log) each(log1p) each(sin)        \
  each(cos) each(tanh) each(erfc) each(normal_cdf) each(inverse_normal_cdf) each(tan)           \
  each(asin) each(acos) each(atan) each(sinh) each(cosh) each(asinh) each(acosh) each(atanh)    \
  each(exp2) each(log2) each(log10) each(cbrt) each(erf) each(lgamma) each(tgamma)
#define GRIDRAND_FUNCTIONS_OF_TWO(each) each(min) each(max) each(pow) each(atan2) each(hypot)
// clang-format on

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

/// A number in lanes has operators of its own.
template <class X>
inline constexpr bool is_lanewise = false;

template <class... Operands>
using strict_of = conditional<true, if_strict<strict<width_of<Operands...>>, Operands...>,
                              typename only_if<!(is_lanewise<Operands> || ...)>::type>;

template <class T, class Operand>
GRIDRAND_FN void check_operand() {
  static_assert(!is_same<T, float> || !is_same<Operand, double>,
                "a double beside a strict<float> would lose its digits: write 0.5F for 0.5, or "
                "make one side a strict<double>");
}

/// An operand, in the real that its operation works in.
template <class Strict, class Operand>
GRIDRAND_FN typename Strict::value_type operand_of(Operand x) {
  check_operand<typename Strict::value_type, Operand>();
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

// Or Clang would warn of (a < b) & (c < d), which is how masks are joined.
#if defined(__clang__) && !defined(__NVCC__)
#define GRIDRAND_WITHOUT_EFFECT __attribute__((const))
#else
#define GRIDRAND_WITHOUT_EFFECT
#endif

#define GRIDRAND_OF_ONE(name)               \
  template <class T>                        \
  GRIDRAND_FN strict<T> name(strict<T> x) { \
    return math::name(x.value());           \
  }
#define GRIDRAND_OPERATION(name, call)                               \
  template <class A, class B, class S = detail::strict_of<A, B>>     \
  GRIDRAND_FN S name(A a, B b) {                                     \
    return call(detail::operand_of<S>(a), detail::operand_of<S>(b)); \
  }
#define GRIDRAND_OF_TWO(name) GRIDRAND_OPERATION((name), (math::name))
#define GRIDRAND_COMPARISON(name, test)                              \
  template <class A, class B, class S = detail::strict_of<A, B>>     \
  GRIDRAND_FN GRIDRAND_WITHOUT_EFFECT bool name(A first, B second) { \
    const auto a = detail::operand_of<S>(first);                     \
    const auto b = detail::operand_of<S>(second);                    \
    return test;                                                     \
  }

// clang-format off
GRIDRAND_OPERATION(operator+, lane::add) GRIDRAND_OPERATION(operator-, lane::sub)
GRIDRAND_OPERATION(operator*, lane::mul) GRIDRAND_OPERATION(operator/, lane::div)
GRIDRAND_FUNCTIONS_OF_ONE(GRIDRAND_OF_ONE) GRIDRAND_FUNCTIONS_OF_TWO(GRIDRAND_OF_TWO)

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
#undef GRIDRAND_OPERATION
#undef GRIDRAND_OF_TWO
#undef GRIDRAND_COMPARISON
#undef GRIDRAND_WITHOUT_EFFECT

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
