// Each state on its engine: start(), skip() and next_word().
#pragma once

#include <gridrand/engines/philox.hpp>
#include <gridrand/engines/xorwow.hpp>

#include "mrg32k3a.hpp"
#include "states.hpp"

namespace gridrand::compat {

using detail::high_word;
using detail::join;
using detail::low_word;

using xorwow_state = curandStateXORWOW;
using mrg_state = curandStateMRG32k3a;
using philox_state = curandStatePhilox4_32_10;

template <class State>
GRIDRAND_FN void forget_normals(State& s) {
  s.boxmuller_flag = s.boxmuller_flag_double = 0;
  s.boxmuller_extra = 0;
  s.boxmuller_extra_double = 0;
}

GRIDRAND_FN xorwow::state engine_state(const xorwow_state& s) {
  return {{{s.v[0], s.v[1], s.v[2], s.v[3], s.v[4]}}, s.d};
}

GRIDRAND_FN void keep(xorwow_state& s, const xorwow::state& now) {
  s.d = now.d;
  GRIDRAND_UNROLL
  for (int i = 0; i < 5; ++i) s.v[i] = now.v[i];
}

GRIDRAND_FN void start(xorwow_state& s, u64 key, u64 subsequence, u64 offset) {
  xorwow::state now = xorwow::origin(seed{key});
  xorwow::jump(now, subsequence, offset);
  keep(s, now);
  forget_normals(s);
}

GRIDRAND_FN void skip(xorwow_state& s, u64 subsequences, u64 words) {
  xorwow::state now = engine_state(s);
  xorwow::jump(now, subsequences, words);
  keep(s, now);
}

GRIDRAND_FN u32 next_word(xorwow_state& s) {
  xorwow::state now = engine_state(s);
  const u32 word = xorwow::next(now);
  keep(s, now);
  return word;
}

GRIDRAND_FN void skip(mrg_state& s, u64 subsequences, u64 words) {
  mrg32k3a::jump<mrg32k3a::subsequence_bits>(s.s1, s.s2, subsequences);
  mrg32k3a::jump<0>(s.s1, s.s2, words);
}

GRIDRAND_FN void start(mrg_state& s, u64 key, u64 subsequence, u64 offset) {
  mrg_state made;  // apart from `s`, which may be in global memory
  mrg32k3a::seed(key, made.s1, made.s2);
  skip(made, subsequence, offset);
  GRIDRAND_UNROLL
  for (int i = 0; i < 3; ++i) {
    s.s1[i] = made.s1[i];
    s.s2[i] = made.s2[i];
  }
  forget_normals(s);
}

GRIDRAND_FN double output_as_double(u32 output) {
#if defined(__CUDA_ARCH__)
  return output;
#else
  return static_cast<i32>(output ^ 0x80000000U) + 0x1p31;  // AVX2 converts only signed words
#endif
}

/// From 1 to m1.
GRIDRAND_FN double next_output(mrg_state& s) {
  return output_as_double(mrg32k3a::next(s.s1, s.s2));
}

/// An output, stretched to 32 bits. The greatest passes 2^32: a GPU saturates and a CPU wraps.
GRIDRAND_FN u32 next_word(mrg_state& s) {
  const u32 output = mrg32k3a::next(s.s1, s.s2);
  const double stretched = output_as_double(output) * 1.000000048662;
#if defined(__CUDA_ARCH__)
  return __double2uint_rz(stretched);
#else
  return output + static_cast<i32>(stretched - output_as_double(output));
#endif
}

/// A lane type whose multiply is plain C++. Behind the core's, which is assembly, nvcc would store
/// a state that lies in global memory at each draw, and not once after the loop.
struct plain_word {
  u32 bits;

  GRIDRAND_FN plain_word(u32 word) : bits{word} {}

  friend GRIDRAND_FN plain_word operator^(plain_word a, plain_word b) { return a.bits ^ b.bits; }
  friend GRIDRAND_FN lane::wide_product<plain_word> mul_wide(plain_word a, u32 b) {
#if defined(__CUDA_ARCH__)
    return {__umulhi(a.bits, b), a.bits * b};  // a 64-bit product would cost an addition more
#else
    return {high_word(u64{a.bits} * b), low_word(u64{a.bits} * b)};
#endif
  }
};

GRIDRAND_FN uint4 philox_block(uint4 counter, uint2 key) {
  const auto w = philox::block<plain_word>(seed{join(key.y, key.x)}, join(counter.w, counter.z),
                                           counter.x, counter.y);
  return {w[0].bits, w[1].bits, w[2].bits, w[3].bits};
}

GRIDRAND_FN void skip(philox_state& s, u64 subsequences, u64 words) {
  const u32 within = s.STATE + low_word(words) % 4;
  const u64 before = join(s.ctr.y, s.ctr.x);
  const u64 low = before + words / 4 + within / 4;
  const u64 high = join(s.ctr.w, s.ctr.z) + subsequences + (low < before ? 1 : 0);
  s.ctr = {low_word(low), high_word(low), low_word(high), high_word(high)};
  s.output = philox_block(s.ctr, s.key);
  s.STATE = within % 4;
}

GRIDRAND_FN void start(philox_state& s, u64 key, u64 subsequence, u64 offset) {
  s.ctr = {0, 0, 0, 0};
  s.key = {low_word(key), high_word(key)};
  s.STATE = 0;
  skip(s, subsequence, offset);
  forget_normals(s);
}

GRIDRAND_FN void next_block(philox_state& s) {
  uint4 next = s.ctr;
  if (__builtin_expect(++next.x == 0, 0) && ++next.y == 0 && ++next.z == 0) ++next.w;
  s.ctr = next;
  s.output = philox_block(next, s.key);
}

GRIDRAND_FN u32 next_word(philox_state& s) {
  const u32 index = s.STATE;
  const uint4 block = s.output;
  u32 word = index == 0 ? block.x : index == 1 ? block.y : block.z;
  u32 following = index + 1;
  if (index == 3) {
    word = block.w;
    following = 0;
    next_block(s);
  }
  s.STATE = following;
  return word;
}

GRIDRAND_FN uint4 next_four_words(philox_state& s) {
  uint4 words = s.output;
  next_block(s);
  if (s.STATE != 0) {
    uint4 more = s.output;
    if (s.STATE >= 2) {
      words = {words.z, words.w, more.x, more.y};
      more.x = more.z;
    }
    if (s.STATE % 2 != 0) words = {words.y, words.z, words.w, more.x};
  }
  return words;
}

/// What point `index` of a Sobol sequence differs from point 0 by.
template <class Word>
GRIDRAND_FN Word sobol_offset(const Word* directions, Word index) {
  Word sum = 0;
  for (Word code = index ^ index >> 1; code != 0; code >>= 8, directions += 8) {
    // A GPU waits for eight loads at once.
    GRIDRAND_UNROLL
    for (int bit = 0; bit < 8; ++bit) sum ^= (code >> bit & 1) != 0 ? directions[bit] : 0;
  }
  return sum;
}

/// Which direction leads from point `index` to the next. After the last comes point 0.
template <class Word>
GRIDRAND_FN int sobol_turn(Word index) {
  const Word zeros = ~index | Word{1} << (8 * sizeof(Word) - 1);
#if defined(__CUDA_ARCH__)
  return (sizeof(Word) == 4 ? __ffs(low_word(zeros)) : __ffsll(zeros)) - 1;
#else
  return __builtin_ctzll(zeros);
#endif
}

/// Also drops an overload unless State is one of the four.
template <class State>
using sobol_word = decltype(State::i + State::direction_vectors[0]);

template <class State>
GRIDRAND_FN void skip_points(State& s, sobol_word<State> points) {
  s.i += points;
  s.x = s.c ^ sobol_offset(s.direction_vectors, s.i);
}

template <class State, class Word = sobol_word<State>>
GRIDRAND_FN void start_points(State& s, const Word* directions, Word origin, Word offset) {
  for (unsigned j = 0; j < 8 * sizeof(Word); ++j) s.direction_vectors[j] = directions[j];
  s.c = origin;
  s.i = 0;
  skip_points(s, offset);
}

template <class State>
GRIDRAND_FN sobol_word<State> next_word(State& s) {
  const auto point = s.x;
  s.x ^= s.direction_vectors[sobol_turn(s.i++)];
  return point;
}

}  // namespace gridrand::compat
