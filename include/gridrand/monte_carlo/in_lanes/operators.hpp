// The operators and functions of lanewise numbers. Each has the result of its scalar form, or does
// not compile.
#pragma once

#include <gridrand/monte_carlo/in_lanes/lanewise.hpp>

namespace gridrand {
namespace detail {

/// The number that an operator works in.
template <class... Operands>
struct operation_on {
  static_assert(!(is_real<Operands> || ...) || ((is_real<Operands> && is_strict<Operands>) || ...),
                "a varying integer beside a plain real would be rounded as the compiler's flags "
                "choose: convert it first, as in gr::varying<double, Source>(n)");
  using type = decltype(+common<Operands...>{});
};
template <class... Operands>
using worked_in = typename operation_on<Operands...>::type;

template <class... Operands>
struct function_of {
  using type = worked_in<Operands...>;
  static_assert(is_real<type>,
                "this function is for reals: convert first, as in gr::varying<double, Source>(n)");
};
template <class... Operands>
using real_for = typename function_of<Operands...>::type;

// These drop an overload for reals, which lack such operators in the scalar form too.
template <class A, class B, class = std::enable_if_t<!is_real<A> && !is_real<B>>>
using bits_for = common<A, B>;
template <class A, class B>
using whole_for = decltype(+bits_for<A, B>{});
template <class A, class B, class = bits_for<A, B>>
using shifted_in = whole_for<A, A>;

}  // namespace detail

namespace math {

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names
#define GRIDRAND_OF_ONE(name)                                                          \
  template <class T, class Lanes>                                                      \
  GRIDRAND_FN auto name(const lanewise<T, Lanes>& x) {                                 \
    using real = detail::real_for<lanewise<T, Lanes>>;                                 \
    return detail::holding<real, Lanes>(Lanes::name(detail::held_as<real, Lanes>(x))); \
  }
#define GRIDRAND_OPERATION(name, call, number)                                      \
  template <class A, class B, class Lanes = detail::lanes_of<A, B>,                 \
            class T = detail::number<A, B>>                                         \
  GRIDRAND_FN lanewise<T, Lanes> name(const A& a, const B& b) {                     \
    return detail::holding<T, Lanes>(                                               \
        (Lanes::call)(detail::held_as<T, Lanes>(a), detail::held_as<T, Lanes>(b))); \
  }
#define GRIDRAND_OF_TWO(name) GRIDRAND_OPERATION((name), name, real_for)
#define GRIDRAND_COMPARISON(name, call, first, second)                                     \
  template <class A, class B, class Lanes = detail::lanes_of<A, B>>                        \
  GRIDRAND_FN lanewise<bool, Lanes> name(const A& a, const B& b) {                         \
    using T = detail::worked_in<A, B>;                                                     \
    return detail::holding<bool, Lanes>(                                                   \
        Lanes::call(detail::held_as<T, Lanes>(first), detail::held_as<T, Lanes>(second))); \
  }
#define GRIDRAND_REFUSED(name)                                                              \
  template <class A, class B, class Lanes = detail::lanes_of<A, B>>                         \
  GRIDRAND_FN lanewise<bool, Lanes> name(const A& /*a*/, const B& /*b*/) {                  \
    static_assert(sizeof(A) == 0,                                                           \
                  "in lanes && and || could not skip their right side: write & and |, and " \
                  "give a draw its mask, as in rng.draw(distribution, mask)");              \
    return {};                                                                              \
  }
// NOLINTEND(bugprone-macro-parentheses)

// clang-format off
GRIDRAND_FUNCTIONS_OF_ONE(GRIDRAND_OF_ONE)
GRIDRAND_FUNCTIONS_OF_TWO(GRIDRAND_OF_TWO)

GRIDRAND_OPERATION(operator+, sum, worked_in)
GRIDRAND_OPERATION(operator-, difference, worked_in)
GRIDRAND_OPERATION(operator*, product, worked_in)
GRIDRAND_OPERATION(operator/, quotient, worked_in)
GRIDRAND_OPERATION(operator%, remainder, whole_for)
GRIDRAND_OPERATION(operator<<, shifted_left, shifted_in)
GRIDRAND_OPERATION(operator>>, shifted_right, shifted_in)
GRIDRAND_OPERATION(operator&, bits_in_both, bits_for)
GRIDRAND_OPERATION(operator|, bits_in_either, bits_for)
GRIDRAND_OPERATION(operator^, bits_in_one, bits_for)

GRIDRAND_COMPARISON(operator<, is_below, a, b)
GRIDRAND_COMPARISON(operator>, is_below, b, a)
GRIDRAND_COMPARISON(operator<=, is_not_above, a, b)
GRIDRAND_COMPARISON(operator>=, is_not_above, b, a)
GRIDRAND_COMPARISON(operator==, is_equal, a, b)

GRIDRAND_REFUSED(operator&&)
GRIDRAND_REFUSED(operator||)

#undef GRIDRAND_OF_ONE
#undef GRIDRAND_OPERATION
#undef GRIDRAND_OF_TWO
#undef GRIDRAND_COMPARISON
#undef GRIDRAND_REFUSED

template <class T, class Lanes>
GRIDRAND_FN lanewise<bool, Lanes> operator!(const lanewise<T, Lanes>& x) {
  return lanewise<bool, Lanes>{x} ^ true;
}
// clang-format on

template <class A, class B, class Lanes = detail::lanes_of<A, B>>
GRIDRAND_FN lanewise<bool, Lanes> operator!=(const A& a, const B& b) {
  return !(a == b);
}

template <class T, class Lanes>
GRIDRAND_FN auto operator+(const lanewise<T, Lanes>& x) {
  return lanewise<decltype(+T{}), Lanes>{x};
}

template <class T, class Lanes>
GRIDRAND_FN auto operator-(const lanewise<T, Lanes>& x) {
  return detail::holding<decltype(+T{}), Lanes>(Lanes::negated((+x).held()));
}

template <class T, class Lanes>
GRIDRAND_FN auto operator~(const lanewise<T, Lanes>& x) {
  static_assert(!detail::is_same<T, bool>, "~ of a mask is never false: write !mask");
  return x ^ -1;
}

template <class A, class B, class C, class Lanes = detail::lanes_of<A, B, C>>
GRIDRAND_FN auto fma(const A& a, const B& b, const C& c) {
  using namespace detail;
  using T = real_for<A, B, C>;
  return holding<T, Lanes>(
      Lanes::fma(held_as<T, Lanes>(a), held_as<T, Lanes>(b), held_as<T, Lanes>(c)));
}

template <class T, class Lanes, class Out>
GRIDRAND_FN void sincos(lanewise<T, Lanes> x, Out* sine, Out* cosine) {
  typename lanewise<T, Lanes>::held_type made[2];
  Lanes::sincos(x.held(), &made[0], &made[1]);
  *sine = detail::holding<T, Lanes>(made[0]);
  *cosine = detail::holding<T, Lanes>(made[1]);
}

}  // namespace math
}  // namespace gridrand
