// The names that a function in lanes is written with. Each serves both of its forms: the scalar
// one, on a host or a GPU, and the one in a CPU's vectors.
#pragma once

#include <gridrand/core/array_view.hpp>
#include <gridrand/monte_carlo/in_lanes/operators.hpp>

namespace gridrand {
namespace detail {

template <class T, class Source, class = void>
struct varying_type : type_tag<conditional<is_real<T>, strict<T>, T>> {};
template <class T, class Source>
struct varying_type<T, Source, std::void_t<typename Source::lanes_type>>
    : type_tag<lanewise<lane_number<T>, typename Source::lanes_type>> {};

template <class T, class Source>
struct checked_varying : varying_type<T, Source> {
  static_assert(is_same<T, bool> || (std::is_arithmetic_v<T> && (sizeof(T) == 4 || sizeof(T) == 8)),
                "what varies must be a float, a double, a bool, or an integer of 32 or 64 bits");
};

/// A short integer varies as an int.
template <class T>
using promoted = conditional<std::is_integral_v<T> && !is_same<T, bool> && sizeof(T) < 4, int, T>;

/// A stand-in for any source on which the operands vary.
template <class Void, class... Operands>
struct source_like {};
template <class... Operands>
struct source_like<std::void_t<typename lanes_among<Operands...>::type>, Operands...> {
  using lanes_type = typename lanes_among<Operands...>::type;
};

template <class T, class... Operands>
using varying_like = typename checked_varying<promoted<T>, source_like<void, Operands...>>::type;

/// Drops an overload unless X is a bool or an integer, plain or in lanes.
template <class X>
using if_whole = std::enable_if_t<is_number<X> && !is_real<X>>;

/// A distribution whose parameters are in lanes.
template <class Distribution, class Held>
struct lanewise_distribution {
  using result_type = typename Distribution::result_type;

  Held held;
};

template <class X>
inline constexpr bool is_lanewise_distribution = false;
template <class Distribution, class Held>
inline constexpr bool is_lanewise_distribution<lanewise_distribution<Distribution, Held>> = true;

template <class Distribution, class = void>
inline constexpr bool is_of_the_library = false;
template <class Distribution>
inline constexpr bool is_of_the_library<Distribution, decltype(void(Distribution::summary))> = true;

template <class Item, class Index>
GRIDRAND_FN auto item_or_mark(const Item* items, u64 size, const Index& index) {
  static_assert(is_number<Item> && !is_lanewise<Item>,
                "a table must hold numbers that do not vary");
  using T = promoted<number_of<Item>>;
  const T mark = marked_value<T>();
  if constexpr (is_lanewise<Index>) {
    using Lanes = lanes_of<Index>;
    return holding<lane_number<T>, Lanes>(
        Lanes::lookup(items, size, held_as<u64, Lanes>(index), type_tag<lane_number<T>>{}, mark));
  } else {
    return varying_like<T>(static_cast<u64>(index) < size ? static_cast<T>(items[index]) : mark);
  }
}

}  // namespace detail

/// A number that may differ from sample to sample. In the scalar form it is a strict<T> if T is
/// real, and else T. A varying<bool, Source> is a *mask*.
template <class T, class Source>
using varying = typename detail::checked_varying<T, std::decay_t<Source>>::type;

// These take numbers by value, since a kernel cannot refer to a static constexpr member.

/// `a` where the mask is set, and `b` elsewhere. Both are computed.
template <class Mask, class A, class B, class = detail::if_whole<Mask>,
          class = std::enable_if_t<detail::is_number<A> && detail::is_number<B>>>
GRIDRAND_FN auto select(Mask mask, A a, B b) {
  using namespace detail;
  using T = common<A, B>;
  using chosen = varying_like<T, Mask, A, B>;
  if constexpr (is_lanewise<chosen>) {
    using Lanes = lanes_of<chosen>;
    return holding<T, Lanes>(
        Lanes::select(held_as<bool, Lanes>(mask), held_as<T, Lanes>(a), held_as<T, Lanes>(b)));
  } else {
    return chosen(mask ? converted<T>(a) : converted<T>(b));
  }
}

/// Whether the mask is set for any of the samples that are computed together. What runs only if so
/// must change nothing where the mask is not set.
template <class Mask, class = detail::if_whole<Mask>>
GRIDRAND_FN bool any(Mask mask) {
  if constexpr (detail::is_lanewise<Mask>) {
    using Lanes = detail::lanes_of<Mask>;
    return Lanes::any(detail::held_as<bool, Lanes>(mask));
  } else {
    return static_cast<bool>(mask);
  }
}

/// Distribution(parameters...), for rng.draw, from parameters that may vary.
template <class Distribution, class... Parameters>
GRIDRAND_FN auto with(Parameters... parameters) {
  if constexpr ((detail::is_lanewise<Parameters> || ...)) {
    static_assert(detail::is_of_the_library<Distribution>,
                  "only the library's distributions take parameters that vary: draw with fixed "
                  "ones, and compute the value from that");
    using Lanes = typename detail::lanes_among<Parameters...>::type;
    using held = decltype(Lanes::distribution(detail::type_tag<Distribution>{}, parameters...));
    return detail::lanewise_distribution<Distribution, held>{
        Lanes::distribution(detail::type_tag<Distribution>{}, parameters...)};
  } else {
    return Distribution(parameters...);
  }
}

/// table[index], for an index that may vary. Outside the table it is NaN, or has all bits set.
template <class T, class Index, class = detail::if_whole<Index>>
GRIDRAND_FN auto lookup(const array_view<T>& table, Index index) {
  return detail::item_or_mark(table.data(), table.size(), index);
}
template <class T, int Size, class Index, class = detail::if_whole<Index>>
GRIDRAND_FN auto lookup(const array<T, Size>& table, Index index) {
  return detail::item_or_mark(table.items, Size, index);
}

}  // namespace gridrand
