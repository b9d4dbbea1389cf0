// Philox4x32-10, the default engine: Salmon, Moraes, Dror and Shaw, "Parallel random numbers: as
// easy as 1, 2, 3" (SC 2011). It is laid out as cuRAND, Random123 and C++26 lay it out: the key
// is the seed, counter words 0-1 are position / 4, and words 2-3 are the sequence.
#pragma once

#include <gridrand/core/lane.hpp>
#include <gridrand/engines/contract.hpp>

namespace gridrand {

struct philox : detail::contract::engine<seed, detail::access::by_block, philox, 0> {
  static constexpr const char* name = "philox";
  static constexpr int block_words = 4;

  /// The block whose 64-bit index has the given halves, in each lane. Key is `seed`, or has a
  /// `value` in each lane.
  template <class U, class Sequence, class Key = seed>
  GRIDRAND_FN static array<U, 4> block(Key key, Sequence sequence, U index_low, U index_high) {
    using namespace lane;
    array<U, 4> c{
        {index_low, index_high, U{detail::low_word(sequence)}, U{detail::high_word(sequence)}}};
    auto k0 = detail::low_word(key.value);
    auto k1 = detail::high_word(key.value);
    GRIDRAND_UNROLL
    for (int round = 0; round < 10; ++round) {
      const auto p = mul_wide(c[0], 0xD2511F53U);
      const auto q = mul_wide(c[2], 0xCD9E8D57U);
      c = {{q.high ^ (c[1] ^ k0), q.low, p.high ^ (c[3] ^ k1), p.low}};
      k0 = k0 + 0x9E3779B9U;
      k1 = k1 + 0xBB67AE85U;
    }
    return c;
  }
};

// The tag also counts the labels, and says which halves a block has, so no two tuples share one.
template <class Integer, class... More, class>
GRIDRAND_FN seed seed::derive(Integer label, More... more) const {
  using namespace detail;
  static_assert(sizeof...(More) < 3, "derive takes up to three labels: call it again for more");
  constexpr u32 tag = derive_tag + sizeof...(More);
  const u64 a = static_cast<u64>(label);
  if constexpr (sizeof...(More) == 0) {
    return tagged_key<philox>(*this, a, 0, tag);
  } else {
    const u64 rest[] = {static_cast<u64>(more)..., 0};
    const u64 b = rest[0];
    const u64 c = rest[1];
    seed key = *this;
    if (GRIDRAND_SELDOM(high_word(a | b | c) != 0)) {
      key = tagged_key<philox>(key, join(high_word(b), high_word(a)), high_word(c), tag + 4);
    }
    return tagged_key<philox>(key, join(low_word(b), low_word(a)), low_word(c), tag);
  }
}

}  // namespace gridrand
