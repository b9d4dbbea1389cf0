// ChaCha20, the secure engine: Bernstein, "ChaCha, a variant of Salsa20" (2008), and RFC 8439.
// State words 12-13 are position / 16 and words 14-15 are the sequence, so a sequence is the
// cipher's key stream with a 64-bit counter and a 64-bit nonce.
#pragma once

#include <gridrand/core/lane.hpp>
#include <gridrand/engines/contract.hpp>

namespace gridrand {

struct chacha20 : detail::contract::engine<secret_key, detail::access::by_block, chacha20, 0> {
  static constexpr const char* name = "chacha20";
  static constexpr int block_words = 16;

  /// The block whose 64-bit index has the given halves, in each lane.
  template <class U, class Sequence>
  GRIDRAND_FN static array<U, 16> block(const secret_key& key, Sequence sequence, U index_low,
                                        U index_high) {
    const array<u32, 8>& k = key.reveal();
    const array<U, 16> input{{U{0x61707865U}, U{0x3320646EU}, U{0x79622D32U}, U{0x6B206574U},  //
                              U{k[0]}, U{k[1]}, U{k[2]}, U{k[3]},                              //
                              U{k[4]}, U{k[5]}, U{k[6]}, U{k[7]},                              //
                              index_low, index_high, U{detail::low_word(sequence)},
                              U{detail::high_word(sequence)}}};
    array<U, 16> x = input;
    GRIDRAND_ROLLED
    for (int rounds = 0; rounds < 20; rounds += 4) {
      round<0>(x);
      round<1>(x);
      round<0>(x);
      round<1>(x);
    }
    GRIDRAND_UNROLL
    for (int i = 0; i < 16; ++i) x[i] = x[i] + input[i];
    return x;
  }

 private:
  // Four quarter rounds, on the columns (Slant 0) or on the diagonals (Slant 1).
  template <int Slant, class U>
  GRIDRAND_FN static void round(array<U, 16>& x) {
    mix<Slant, 0, 1, 3, 16>(x);
    mix<Slant, 2, 3, 1, 12>(x);
    mix<Slant, 0, 1, 3, 8>(x);
    mix<Slant, 2, 3, 1, 7>(x);
  }

  // One line of all four quarter rounds, so that independent instructions stand side by side.
  template <int Slant, int SumRow, int AddendRow, int MixedRow, int Bits, class U>
  GRIDRAND_FN static void mix(array<U, 16>& x) {
    using namespace lane;
    GRIDRAND_UNROLL
    for (int i = 0; i < 4; ++i) {
      U& sum = x[4 * SumRow + (i + Slant * SumRow) % 4];
      U& mixed = x[4 * MixedRow + (i + Slant * MixedRow) % 4];
      sum = sum + x[4 * AddendRow + (i + Slant * AddendRow) % 4];
      mixed = rotate_left<Bits>(mixed ^ sum);
    }
  }
};

}  // namespace gridrand
