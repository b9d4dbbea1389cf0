// XORWOW: Marsaglia, "Xorshift RNGs" (2003), seeded as cuRAND seeds it, with sequences 2^67 steps
// apart. It is the cheapest engine per word and the weakest: sequences read side by side are
// measurably correlated, and so are the first words of neighbouring seeds. Reaching a place
// costs a jump, so it has no random access.
#pragma once

#include <gridrand/engines/philox.hpp>
#include <gridrand/engines/xorwow_jump_tables.hpp>

namespace gridrand {

struct xorwow : detail::contract::engine<seed, detail::access::by_jump, philox, 1> {
  static constexpr const char* name = "xorwow";

  template <class U>
  struct state_of {
    array<U, 5> v;  // linear over GF(2)
    U d;            // a Weyl sequence
  };
  using state = state_of<u32>;

  /// The state at position 0 of sequence 0.
  GRIDRAND_FN static state origin(seed key) {
    const u32 a = (detail::low_word(key.value) ^ 0xAAD26B49U) * 1099087573U;
    const u32 b = (detail::high_word(key.value) ^ 0xF7DCEFDDU) * 2591861531U;
    return {{{123456789U + a, 362436069U ^ a, 521288629U + b, 88675123U ^ b, 5783321U + a}},
            6615241U + a + b};
  }

  template <class U>
  GRIDRAND_FN static U next(state_of<U>& s) {
    step(s.v);
    s.d = s.d + weyl_step;
    return s.v[4] + s.d;
  }

  /// Moves on by sequences * 2^67 + words steps, in one pass for each digit that is not zero.
  GRIDRAND_FN static void jump(state& s, u64 sequences, u64 words) {
    using tables = detail::xorwow_jump_tables;
    s.d += detail::low_word(words) * weyl_step;
    const u32 steps = detail::low_word(words) % (1U << tables::stepped_bits);
    words >>= tables::stepped_bits;

    // One loop serves both distances, so that a kernel holds one copy of the long pass.
    const array<u32, 5>* rows = tables::rows();
    u64 rest = sequences;
    int wide_digits = tables::wide_digits;
    int wide_bits = tables::wide_digit_bits;
    GRIDRAND_ROLLED
    while ((rest | words) != 0) {
      if (rest == 0) {
        rest = words;
        words = 0;
        rows = tables::rows() + tables::first_word_row;
        wide_digits = tables::wide_digits;
        wide_bits = tables::wide_word_bits;
      }
      const int bits = wide_digits-- > 0 ? wide_bits : tables::digit_bits;
      const u32 largest = (1U << bits) - 1;
      const u32 digit = detail::low_word(rest) & largest;
      if (digit != 0) apply(rows[digit - 1], s.v);
      rows += largest;
      rest >>= bits;
    }
    for (u32 i = 0; i < steps; ++i) step(s.v);
  }

 private:
  static constexpr u32 weyl_step = 362437;

  template <class U>
  GRIDRAND_FN static void step(array<U, 5>& v) {
    const U t = v[0] ^ (v[0] >> 2);
    v = {{v[1], v[2], v[3], v[4], (v[4] ^ (v[4] << 4)) ^ (t ^ (t << 1))}};
  }

  // With A the step, A^n = p(A) where p is x^n modulo A's characteristic polynomial. So the state
  // n steps on is the sum of those of the next 160 states that p's coefficients select (Haramoto,
  // Matsumoto, Nishimura, Panneton and L'Ecuyer, "Efficient jump ahead for F2-linear random
  // number generators", 2008).
  GRIDRAND_FN static void apply(const array<u32, 5>& polynomial, array<u32, 5>& v) {
    array<u32, 5> sum{};
    GRIDRAND_ROLLED
    for (int word = 0; word < 5; ++word) {
      const u32 coefficients = polynomial[word];
      GRIDRAND_UNROLL
      for (int bit = 0; bit < 32; ++bit) {
        const u32 selected = lane::spread_top_bit(coefficients << (31 - bit));
        GRIDRAND_UNROLL
        for (int i = 0; i < 5; ++i) sum[i] ^= v[i] & selected;
        step(v);
      }
    }
    v = sum;
  }
};

}  // namespace gridrand
