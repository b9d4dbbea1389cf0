// Philox4x32-10, the default engine: Salmon, Moraes, Dror and Shaw, "Parallel random numbers: as
// easy as 1, 2, 3" (SC 2011). It is laid out as cuRAND, Random123 and C++26 lay it out: the key
// is the seed, counter words 0-1 are position / 4, and words 2-3 are the sequence.
#pragma once

#include <gridrand/core/address.hpp>
#include <gridrand/core/lane.hpp>

namespace gridrand {

struct philox {
  using key_type = seed;
  static constexpr const char* name = "philox";
  static constexpr bool random_access = true;
  static constexpr int block_words = 4;

  using retry_engine = philox;
  static constexpr u32 retry_label = 0;
  /// The key of one block of every retry stream.
  GRIDRAND_FN static seed retry_key(seed key, u32 block);

  /// The block whose 64-bit index has the given halves, in each lane.
  template <class U>
  GRIDRAND_FN static array<U, 4> block(seed key, u64 sequence, U index_low, U index_high) {
    using namespace lane;
    array<U, 4> c{
        {index_low, index_high, U{detail::low_word(sequence)}, U{detail::high_word(sequence)}}};
    u32 k0 = detail::low_word(key.value);
    u32 k1 = detail::high_word(key.value);
    GRIDRAND_UNROLL
    for (int round = 0; round < 10; ++round) {
      const auto p = mul_wide(c[0], 0xD2511F53U);
      const auto q = mul_wide(c[2], 0xCD9E8D57U);
      c = {{q.high ^ (c[1] ^ k0), q.low, p.high ^ (c[3] ^ k1), p.low}};
      k0 += 0x9E3779B9U;
      k1 += 0xBB67AE85U;
    }
    return c;
  }
};

namespace detail {

/// A key from a block that no draw reaches.
GRIDRAND_FN seed tagged_key(seed key, u64 label, u32 number, u32 tag) {
  const array<u32, 4> block = philox::block(key, label, number, tag);
  return seed{join(block[1], block[0])};
}

}  // namespace detail

GRIDRAND_FN seed philox::retry_key(seed key, u32 block) {
  return detail::tagged_key(key, retry_label, block, detail::retry_tag);
}

template <class Integer, class>
GRIDRAND_FN seed seed::derive(Integer label) const {
  return detail::tagged_key(*this, static_cast<u64>(label), 0, detail::derive_tag);
}

}  // namespace gridrand
