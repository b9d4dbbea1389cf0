// An engine of each kind of access, which no list names. They are worthless as random numbers: each
// word is a plain function of its address, so a test can say what it must be.
#pragma once

#include <gridrand/engines/philox.hpp>

namespace gridrand {

/// The word of every toy, before `mixed`. Each adds a constant of its own.
template <class Sequence = u64>
GRIDRAND_FN auto toy_origin(seed key, Sequence sequence) {
  return detail::low_word(sequence) * 0x01000193U + detail::low_word(key.value) * 3;
}

template <class U>
GRIDRAND_FN U toy_mixed(U x) {
  x = (x ^ (x >> 16)) * 0x9E3779B1U;
  x = (x ^ (x >> 15)) * 0x2C1B3C6DU;
  return x ^ (x >> 16);
}

struct toy_blocks : detail::contract::engine<seed, detail::access::by_block, toy_blocks, 0> {
  static constexpr const char* name = "toy-blocks";
  static constexpr int block_words = 8;
  static constexpr u32 constant = 100;

  template <class U, class Sequence>
  GRIDRAND_FN static array<U, 8> block(seed key, Sequence sequence, U low, U /*high*/) {
    array<U, 8> words;
    GRIDRAND_UNROLL
    for (int i = 0; i < 8; ++i) {
      words[i] = toy_mixed((low << 3) + (toy_origin(key, sequence) + constant + i));
    }
    return words;
  }
};

struct toy_runs : detail::contract::engine<seed, detail::access::by_run, philox, 101> {
  static constexpr const char* name = "toy-runs";
  static constexpr u32 run_words = 64;
  static constexpr u32 constant = 200;

  template <class U>
  struct state {
    U count;
  };

  template <class U, class Sequence>
  GRIDRAND_FN static state<U> start(seed key, Sequence sequence, U low, U /*high*/) {
    return {(low << 6) + (toy_origin(key, sequence) + constant)};
  }

  template <class U>
  GRIDRAND_FN static U next(state<U>& s) {
    s.count = s.count + 1U;
    return toy_mixed(s.count - 1U);
  }
};

struct toy_jumps : detail::contract::engine<seed, detail::access::by_jump, philox, 102> {
  static constexpr const char* name = "toy-jumps";
  static constexpr u32 constant = 300;

  template <class U>
  struct state_of {
    U count;
  };
  using state = state_of<u32>;

  GRIDRAND_FN static state origin(seed key) { return {toy_origin(key, 0) + constant}; }

  GRIDRAND_FN static void jump(state& s, u64 sequences, u64 words) {
    s.count += toy_origin({}, sequences) + detail::low_word(words);
  }

  template <class U>
  GRIDRAND_FN static U next(state_of<U>& s) {
    s.count = s.count + 1U;
    return toy_mixed(s.count - 1U);
  }
};

}  // namespace gridrand
