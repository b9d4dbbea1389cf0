// What gr::varying is in lanes: a number in each, with the meaning that it has as a strict<T> or a
// plain integer. Lanes does the arithmetic, and is vector_lanes or traced_lanes.
#pragma once

#include <type_traits>

#include <gridrand/core/type_list.hpp>
#include <gridrand/math/strict.hpp>

namespace gridrand {
namespace math {
template <class T, class Lanes>
class lanewise;
}

namespace detail {

using math::lanewise;

template <class T, class Lanes>
inline constexpr bool is_lanewise<lanewise<T, Lanes>> = true;

/// Whether the operators of a real X round once under any flags.
template <class X>
inline constexpr bool is_strict = is_lanewise<X>;
template <class T>
inline constexpr bool is_strict<strict<T>> = true;

template <class X>
inline constexpr bool is_number = is_strict<X> || std::is_arithmetic_v<X> ||
                                  (std::is_enum_v<X> && std::is_convertible_v<X, int>);

template <class X, bool = is_strict<X>>
struct number_in : type_tag<X> {};
template <class X>
struct number_in<X, true> : type_tag<typename X::value_type> {};
/// The plain type of what X holds.
template <class X>
using number_of = typename number_in<X>::type;

template <class X>
inline constexpr bool is_real = std::is_floating_point_v<number_of<X>>;

template <class... Operands>
struct lanes_among {};
template <class First, class... Rest>
struct lanes_among<First, Rest...> : lanes_among<Rest...> {};
template <class T, class Lanes, class... Rest>
struct lanes_among<lanewise<T, Lanes>, Rest...> : type_tag<Lanes> {};

/// It drops an overload unless the operands are numbers, and one is in lanes.
template <class... Operands>
using lanes_of =
    std::enable_if_t<(is_number<Operands> && ...), typename lanes_among<Operands...>::type>;

/// Where `long` and `long long` are alike, lanes have one type for both.
template <class T>
using lane_number = conditional<std::is_floating_point_v<T> || is_same<T, bool>, T,
                                conditional<std::is_signed_v<T>, signed_like<T>, unsigned_like<T>>>;

/// The number that these have in common: by the rules of strict<T> if one is strict, else of C++.
template <class... Operands>
GRIDRAND_FN auto common_number() {
  if constexpr ((is_same<number_of<Operands>, bool> && ...)) {
    return false;
  } else if constexpr (((is_strict<Operands> && is_same<number_of<Operands>, double>) || ...)) {
    return 0.0;
  } else if constexpr (((is_strict<Operands> && is_real<Operands>) || ...)) {
    (check_operand<float, Operands>(), ...);
    return 0.0F;
  } else {
    return (number_of<Operands>{} + ...);
  }
}
template <class... Operands>
using common = lane_number<decltype(common_number<Operands...>())>;

template <class T, class X>
GRIDRAND_FN T converted(X x) {
  if constexpr (is_real<T>) {
    return strict<T>(x).value();
  } else {
    return static_cast<T>(x);
  }
}

/// Marks the constructor that takes what Lanes has made.
struct as_held {};

}  // namespace detail

namespace math {

template <class T, class Lanes>
class lanewise {
 public:
  using value_type = T;
  using held_type = typename Lanes::template held<T>;

  GRIDRAND_FN lanewise() : lanewise{T{0}} {}

  template <class X, class = std::enable_if_t<detail::is_number<X> && !detail::is_lanewise<X>>>
  GRIDRAND_FN lanewise(X number) : held_{Lanes::spread(detail::converted<T>(number))} {}

  template <class Other>
  GRIDRAND_FN lanewise(const lanewise<Other, Lanes>& x)
      : held_{Lanes::convert(x.held(), detail::type_tag<T>{})} {
    static_assert(!detail::is_same<T, bool> || !detail::is_real<Other>,
                  "a real is not a mask: compare it, as in x != 0");
  }

  GRIDRAND_FN lanewise(detail::as_held /*tag*/, const held_type& made) : held_{made} {}

  /// For the library: it is not there in the scalar form.
  [[nodiscard]] GRIDRAND_FN const held_type& held() const { return held_; }

  GRIDRAND_FN operator T() const {
    static_assert(!detail::is_same<T, bool>,
                  "a mask may differ from lane to lane, so `if`, `while` and `?:` cannot test it: "
                  "use gr::select(mask, a, b), or gr::any(mask)");
    static_assert(detail::is_same<T, bool>,
                  "a varying number cannot become a plain one: hold it in gr::varying<T, Source>, "
                  "make a distribution of it by gr::with<Distribution>(parameters...), and read a "
                  "table by gr::lookup(table, index)");
    return T{};
  }
  template <class Real>
  GRIDRAND_FN operator strict<Real>() const {
    return static_cast<T>(*this);
  }

#define GRIDRAND_ASSIGNMENT(assigns, sign)             \
  template <class B>                                   \
  GRIDRAND_FN lanewise& operator assigns(const B& b) { \
    return assign(*this sign b);                       \
  }
  // clang-format off
  GRIDRAND_ASSIGNMENT(+=, +) GRIDRAND_ASSIGNMENT(-=, -) GRIDRAND_ASSIGNMENT(*=, *)
  GRIDRAND_ASSIGNMENT(/=, /) GRIDRAND_ASSIGNMENT(%=, %) GRIDRAND_ASSIGNMENT(&=, &)
  GRIDRAND_ASSIGNMENT(|=, |) GRIDRAND_ASSIGNMENT(^=, ^) GRIDRAND_ASSIGNMENT(<<=, <<)
  GRIDRAND_ASSIGNMENT(>>=, >>)
#undef GRIDRAND_ASSIGNMENT

  GRIDRAND_FN lanewise& operator++() { return *this += 1; }
  // clang-format on
  GRIDRAND_FN lanewise& operator--() {
    return *this -= 1;
  }
  GRIDRAND_FN lanewise operator++(int) {
    return ++*this - 1;
  }
  GRIDRAND_FN lanewise operator--(int) {
    return --*this + 1;
  }

 private:
  // In the scalar form, `auto mask = a & b` is an int, and could count.
  template <class Other>
  GRIDRAND_FN lanewise& assign(const lanewise<Other, Lanes>& x) {
    static_assert(!detail::is_same<T, bool> || detail::is_same<Other, bool>,
                  "a mask cannot count: use a gr::varying<int, Source>");
    return *this = lanewise{x};
  }

  held_type held_;
};

}  // namespace math

namespace detail {

/// What Lanes holds for x as a T.
template <class T, class Lanes, class X>
GRIDRAND_FN typename Lanes::template held<T> held_as(const X& x) {
  return lanewise<T, Lanes>(x).held();
}

template <class T, class Lanes>
GRIDRAND_FN lanewise<T, Lanes> holding(const typename Lanes::template held<T>& made) {
  return {as_held{}, made};
}

}  // namespace detail
}  // namespace gridrand
