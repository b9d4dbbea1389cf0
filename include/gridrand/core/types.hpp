// The few standard types and traits that the headers need. NVRTC has no standard library.
#pragma once

#include <gridrand/core/config.hpp>

namespace gridrand {

using u8 = unsigned char;
using u16 = unsigned short;
using u32 = unsigned int;
using i32 = int;
#if defined(__UINT64_TYPE__)
using u64 = __UINT64_TYPE__;  // std::uint64_t
using i64 = __INT64_TYPE__;
#else
using u64 = unsigned long long;
using i64 = long long;
#endif

/// A fixed number of values, usable in device code.
template <class T, int N>
struct array {
  using value_type = T;

  T items[static_cast<unsigned>(N)];

  GRIDRAND_FN constexpr T& operator[](int i) { return items[i]; }
  GRIDRAND_FN constexpr const T& operator[](int i) const { return items[i]; }
};

namespace detail {

template <class A, class B>
inline constexpr bool is_same = false;
template <class A>
inline constexpr bool is_same<A, A> = true;

template <class T>
inline constexpr bool is_array = false;
template <class T, int N>
inline constexpr bool is_array<array<T, N>> = true;

/// Stands for an object inside decltype.
template <class T>
GRIDRAND_FN const T& declared() {
  return *static_cast<const T*>(nullptr);
}

template <bool Condition, class Then, class Else>
struct choose {
  using type = Then;
};
template <class Then, class Else>
struct choose<false, Then, Else> {
  using type = Else;
};
template <bool Condition, class Then, class Else>
using conditional = typename choose<Condition, Then, Else>::type;

/// Its `type` drops an overload unless the condition holds.
template <bool Condition>
struct only_if {};
template <>
struct only_if<true> {
  using type = void;
};

template <class Integer>
inline constexpr bool is_signed = static_cast<Integer>(-1) < static_cast<Integer>(1);
template <class Integer>
inline constexpr u64 largest = ~u64{0} >> (64 - 8 * sizeof(Integer) + is_signed<Integer>);

template <class Integer>
GRIDRAND_FN constexpr bool is_negative(Integer x) {
  return is_signed<decltype(+x)> && static_cast<i64>(x) < 0;
}

/// Drops an overload unless each is an integer or a plain enumeration.
template <class T, class... More>
using if_integer = decltype(((T{} % 1) | ... | (More{} % 1)));

template <class T>
using unsigned_like = conditional<sizeof(T) == 8, u64, u32>;
template <class T>
using signed_like = conditional<sizeof(T) == 8, i64, i32>;
template <class T>
using real_like = conditional<sizeof(T) == 8, double, float>;

template <class To, class From>
GRIDRAND_FN To bit_cast(const From& from) {
  static_assert(sizeof(To) == sizeof(From));
  To to;
#if defined(__CUDA_ARCH__)
  memcpy(&to, &from, sizeof to);
#else
  __builtin_memcpy(static_cast<void*>(&to), &from, sizeof to);
#endif
  return to;
}

template <class T>
GRIDRAND_FN constexpr T lesser(T a, T b) {
  return b < a ? b : a;
}

/// The greatest power of two that is not above x, or 1.
GRIDRAND_FN u64 floor_power_of_two(u64 x) {
#if defined(__CUDA_ARCH__)
  return u64{1} << (63 - __clzll(static_cast<long long>(x | 1)));
#else
  return u64{1} << (63 - __builtin_clzll(x | 1));
#endif
}

GRIDRAND_FN constexpr u32 low_word(u64 x) {
  return static_cast<u32>(x);
}
GRIDRAND_FN constexpr u32 high_word(u64 x) {
  return static_cast<u32>(x >> 32);
}
GRIDRAND_FN constexpr u64 join(u32 high, u32 low) {
  return u64{high} << 32 | low;
}

}  // namespace detail
}  // namespace gridrand
