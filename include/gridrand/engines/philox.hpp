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

  /// The block whose 64-bit index has the given halves, in each lane.
  template <class U, class Sequence>
  GRIDRAND_FN static array<U, 4> block(seed key, Sequence sequence, U index_low, U index_high) {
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

template <class Integer, class>
GRIDRAND_FN seed seed::derive(Integer label) const {
  return detail::tagged_key<philox>(*this, static_cast<u64>(label), 0, detail::derive_tag);
}

}  // namespace gridrand
