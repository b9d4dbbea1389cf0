// C's generator. Its engine writes words ahead and a distribution reads them, so code grows as
// engines plus distributions, and a draw asks which engine it has only when the words run out.
//
//   words_   those made ahead lie at its end
//   left_    how many they are, plus none_left
//   made_    how many the engine made last time
//   state_   where the engine is, after those
//   seal_    a sum of the engine's number, made_ and state_
#pragma once

#include <gridrand.h>

#include <catalogue/any_generator.hpp>

namespace gridrand::c {

using catalogue::any_generator;

// Programs and the Fortran module have this size compiled in. Another needs another SOVERSION.
static_assert(sizeof(gridrand_generator) == 512);
/// Part of the seal. Raise it when a member changes its meaning, so that old bytes are refused.
inline constexpr u64 layout_version = 1;

inline constexpr u32 most_words = sizeof(gridrand_generator::words_) / sizeof(u32);
/// Arbitrary, so that memory which was never a generator seems to have no words.
inline constexpr u32 none_left = 0x6D3B91C0;

GRIDRAND_FN bool has_words(const gridrand_generator& rng, u32 count) {
  return rng.left_ - (none_left + count) <= most_words - count;
}

/// Needs has_words.
GRIDRAND_FN const u32* use_words(gridrand_generator& rng, u32 count) {
  const u32 left = rng.left_ - none_left;
  rng.left_ -= count;
  return rng.words_ + (most_words - left);
}

/// Throws bad_generator unless it is one.
void check_generator(const gridrand_generator* rng);

/// Checks a generator that lacks `count` words, and makes them. The caller must use them all.
void make_words(gridrand_generator* rng, u32 count);

/// Of a generator that has been checked.
u64 position_of(const gridrand_generator& rng);

words<detail::retry_block_words> retry_block_of(const gridrand_generator& rng, u32 words_back,
                                                u32 number);

/// The retry stream of the value whose `count` words were the last to be used.
struct latest_retries {
  const gridrand_generator& rng;
  u32 count;

  [[nodiscard]] words<detail::retry_block_words> block(u32 number) const {
    return retry_block_of(rng, count, number);
  }
  [[nodiscard]] latest_retries after(u32 words) const { return {rng, count - words}; }
};

/// Checks it first.
any_generator unpacked(const gridrand_generator* rng);
void pack(const any_generator& from, gridrand_generator& rng);

}  // namespace gridrand::c
