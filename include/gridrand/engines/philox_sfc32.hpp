// The fast engine. A sequence is cut into runs of 1,024 words. One Philox4x32-10 block, at the
// run's address, is the whole starting state of sfc32 (Doty-Humphrey, PractRand), which makes the
// run's words. So starting costs one block, and any word is at most 1,023 steps away.
//
// sfc32 needs no warming up here: its step is a bijection, so a uniform state stays uniform.
#pragma once

#include <gridrand/engines/philox.hpp>

namespace gridrand {

struct philox_sfc32 : detail::contract::engine<seed, detail::access::by_run, philox, 2> {
  static constexpr const char* name = "philox-sfc32";
  static constexpr u32 run_words = 1024;

  template <class U>
  struct state {
    U a;
    U b;
    U c;
    U counter;
  };

  /// The state before the first word of the run whose number has the given halves, in each lane.
  template <class U, class Sequence>
  GRIDRAND_FN static state<U> start(seed key, Sequence sequence, U run_low, U run_high) {
    const array<U, 4> block = philox::block(key, sequence, run_low, run_high | detail::run_tag);
    return {block[0], block[1], block[2], block[3]};
  }

  template <class U>
  GRIDRAND_FN static U next(state<U>& s) {
    using namespace lane;
    const U word = s.a + s.b + s.counter;
    s = {s.b ^ (s.b >> 9), s.c + (s.c << 3), rotate_left<21>(s.c) + word, s.counter + 1U};
    return word;
  }
};

}  // namespace gridrand
