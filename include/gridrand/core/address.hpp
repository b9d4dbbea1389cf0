// The parts of a value's address. Each is a type of its own, so swapped arguments do not compile.
#pragma once

#include <gridrand/core/types.hpp>

namespace gridrand {
namespace detail {

// A position has 64 bits and a block at least four words, so no draw sets the top two bits of a
// block's index. In its high word they tag the blocks that serve other ends.
inline constexpr u32 retry_tag = 1U << 30;
inline constexpr u32 derive_tag = 2U << 30;
inline constexpr u32 scramble_tag = 3U << 30;
// A retry key's block has no other bit set in that word, and a run's number leaves this one free.
inline constexpr u32 run_tag = retry_tag | 1U << 29;

// NVRTC 12.0 and 12.1 take an inherited constructor for host code, so each type has its own.
template <class Self>
struct coordinate {
  u64 value = 0;

  constexpr coordinate() = default;
  GRIDRAND_FN constexpr explicit coordinate(u64 number) : value{number} {}

  friend GRIDRAND_FN constexpr bool operator==(Self a, Self b) { return a.value == b.value; }
  friend GRIDRAND_FN constexpr bool operator!=(Self a, Self b) { return a.value != b.value; }
};

}  // namespace detail

/// Names a family of 2^64 sequences. Every value is a good seed, and neighbours are unrelated
/// (except under XORWOW, which is weaker).
struct seed : detail::coordinate<seed> {
  constexpr seed() = default;
  template <class Integer, class = detail::if_integer<Integer>>
  GRIDRAND_FN constexpr explicit seed(Integer number) : coordinate{static_cast<u64>(number)} {}

  /// An independent seed for the step, purpose or pair that one to three labels name. It costs one
  /// Philox block, or two if one of several labels is outside 0 to 2^32 - 1. Derived seeds have 64
  /// bits, so expect a collision among about 2^32 of them. Defined in engines/philox.hpp.
  template <class Integer, class... More, class = detail::if_integer<Integer, More...>>
  [[nodiscard]] GRIDRAND_FN seed derive(Integer label, More... more) const;
};

/// Names one of a seed's sequences: a thread, a path, a pixel.
struct sequence : detail::coordinate<sequence> {
  constexpr sequence() = default;
  template <class Integer, class = detail::if_integer<Integer>>
  GRIDRAND_FN constexpr explicit sequence(Integer number) : coordinate{static_cast<u64>(number)} {}
};

/// A place in a sequence, counted in 32-bit words.
struct position : detail::coordinate<position> {
  constexpr position() = default;
  template <class Integer, class = detail::if_integer<Integer>>
  GRIDRAND_FN constexpr explicit position(Integer number) : coordinate{static_cast<u64>(number)} {}
};

}  // namespace gridrand
