// Owen's nested scramble, "Randomly permuted (t,m,s)-nets and (t,s)-sequences" (1995), by a keyed
// hash of the reversed digits in the manner of Laine and Karras, "Stratified sampling for
// stochastic transparency" (2011). Each digit is flipped according to the digits before it.
//
// The first round, x * odd + key, gives one point and any two points exactly the law that Owen's
// tree of coins gives them. So an estimate has no bias, and has Owen's variance. Its error would
// have heavy tails, though, which confidence intervals cannot bear; the other rounds remove them.
#pragma once

#include <gridrand/engines/philox.hpp>

namespace gridrand::detail {

inline constexpr int owen_rounds = 4;

/// The bits that scramble 32 digits of one dimension: its first 32 (`half` 0) or its last.
GRIDRAND_FN array<u32, 4> owen_block(seed key, u64 sequence, u32 dimension, u32 half) {
  return philox::block(key, sequence, 2 * dimension + half, u32{scramble_tag});
}

/// A factor and an addend for each round.
template <class U>
using owen_key = array<U, 2 * owen_rounds>;

/// `block(half)` is an owen_block, or one in each lane. A 64-bit key holds the 32-bit one in its
/// low halves.
template <class Word, class Blocks>
GRIDRAND_FN owen_key<Word> make_owen_key(const Blocks& block) {
  using namespace lane;
  using U = like<u32, Word>;
  owen_key<Word> key{};
  GRIDRAND_UNROLL
  for (u32 half = 0; half < sizeof(element<Word>) / sizeof(u32); ++half) {
    const array<U, 4> w = block(half);
    const owen_key<U> part{{w[0], w[1], w[2], w[3], rotate_left<11>(w[2]), rotate_left<11>(w[3]),
                            rotate_left<22>(w[2]), rotate_left<22>(w[3])}};
    GRIDRAND_UNROLL
    for (int i = 0; i < 2 * owen_rounds; ++i) {
      key[i] = key[i] | cast<element<Word>>(part[i]) << static_cast<int>(32 * half);
    }
  }
  GRIDRAND_UNROLL
  for (int round = 0; round < owen_rounds; ++round) key[2 * round] = key[2 * round] | 1;
  return key;
}

template <class U>
GRIDRAND_FN U owen_scramble(U digits, const owen_key<U>& key) {
  GRIDRAND_UNROLL
  for (int round = 0; round < owen_rounds; ++round) {
    if (round > 0) digits = digits ^ digits << 1;
    digits = digits * key[2 * round] + key[2 * round + 1];
  }
  return digits;
}

}  // namespace gridrand::detail
