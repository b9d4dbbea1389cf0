// What a generator keeps between draws so that the next word is cheap: a cursor for each kind of
// access. None of it affects a value.
//
// The generator holds the address, and passes it in. `next` takes the position of the word that it
// returns, and `skip` the position that it arrives at.
#pragma once

#include <gridrand/engines/contract.hpp>

namespace gridrand::detail {

/// Drops the first Count words. Clang would make a loop into a memmove, which keeps them in memory
/// and stalls each load.
template <int Count, int To = 0, int Size>
GRIDRAND_FN void move_forward([[maybe_unused]] array<u32, Size>& words) {
  if constexpr (To + Count < Size) {
    words[To] = words[To + Count];
    move_forward<Count, To + 1>(words);
  }
}

/// What is left of the current block, which is made when its first word is asked for. The words
/// move to the front as they are used, because a run-time index would send a kernel's block to
/// local memory.
template <class Engine>
class block_cursor {
 public:
  using key_type = typename Engine::key_type;

  GRIDRAND_FN block_cursor(const key_type& /*key*/, u64 /*sequence*/, u64 position)
      : passed_{low_word(position) % size} {}

  GRIDRAND_FN u32 next(const key_type& key, u64 sequence, u64 position) {
    if (used_ == 0) {
      words_ = block_at<Engine>(key, sequence, position / size);
      drop_below<size>(passed_);
      used_ = passed_;
      passed_ = 0;
    }
    const u32 word = words_[0];
    move_forward<1>(words_);
    used_ = (used_ + 1) % size;
    GRIDRAND_ASSUME(used_ % 2 != position % 2);  // so a loop of two-word draws tests half as often
    return word;
  }

  GRIDRAND_FN void skip(const key_type& /*key*/, u64 /*sequence*/, u64 /*words*/, u64 position) {
    used_ = 0;
    passed_ = low_word(position) % size;
  }

 private:
  static constexpr int size = Engine::block_words;

  // Drops count % Limit words.
  template <int Limit>
  GRIDRAND_FN void drop_below(u32 count) {
    if ((count & (Limit / 2)) != 0) move_forward<Limit / 2>(words_);
    if constexpr (Limit > 2) drop_below<Limit / 2>(count);
  }

  array<u32, size> words_{};
  u32 used_ = 0;  // words gone from the front of the block; 0 if there is no block
  // Words to drop from the next block. Kept apart from the position, it lets a compiler see that a
  // generator which starts on a block never drops any.
  u32 passed_;
};

/// The state in the current run, which starts when its first word is asked for.
template <class Engine>
class run_cursor {
 public:
  using key_type = typename Engine::key_type;
  using state_type = typename Engine::template state<u32>;

  GRIDRAND_FN run_cursor(const key_type& key, u64 sequence, u64 position) {
    skip(key, sequence, 0, position);
  }

  /// Goes on from the state() that a cursor had at `position`.
  GRIDRAND_FN run_cursor(const state_type& saved, u64 position)
      : state_{saved}, phase_{low_word(position) * tick} {
    next_run_ = position / size + (phase_ != 0 ? 1 : 0);
  }

  [[nodiscard]] GRIDRAND_FN const state_type& state() const { return state_; }

  GRIDRAND_FN u32 next(const key_type& key, u64 sequence, u64 /*position*/) {
    if (GRIDRAND_SELDOM(phase_ == 0)) start_next_run(key, sequence);
    phase_ += tick;
    return Engine::next(state_);
  }

  /// The next N words, with one test for the run's end.
  template <int N>
  GRIDRAND_FN array<u32, N> next_words(const key_type& key, u64 sequence) {
    array<u32, N> words{};
    if (GRIDRAND_SELDOM(words_left() < N)) {
      GRIDRAND_ROLLED
      for (int made = 0; made < N; ++made) {
        move_forward<1>(words);
        words[N - 1] = next(key, sequence, 0);
      }
    } else {
      phase_ += N * tick;
      GRIDRAND_UNROLL
      for (int i = 0; i < N; ++i) words[i] = Engine::next(state_);
    }
    return words;
  }

  GRIDRAND_FN void skip(const key_type& key, u64 sequence, u64 words, u64 position) {
    u32 steps = low_word(words);
    if (words >= words_left()) {
      steps = low_word(position) % size;
      next_run_ = position / size;
      if (steps != 0) start_next_run(key, sequence);
    }
    for (; steps != 0; --steps) Engine::next(state_);
    phase_ = low_word(position) * tick;
  }

 private:
  static constexpr u32 size = Engine::run_words;
  static constexpr u32 tick = ~u32{0} / size + 1;
  static_assert(size * tick == 0, "a run's length must be a power of two");

  /// In the run that has started, if one has.
  [[nodiscard]] GRIDRAND_FN u32 words_left() const { return (0 - phase_) / tick; }

  GRIDRAND_FN void start_next_run(const key_type& key, u64 sequence) {
    const u64 run = next_run_++ & (~u64{0} / size);
    state_ = Engine::start(key, sequence, low_word(run), high_word(run));
  }

  state_type state_{};
  // The words used, as a fraction of 2^32. It wraps round to 0 at the run's end, so an unrolled
  // loop tests each word with one comparison, and none where a compiler knows its low bits.
  u32 phase_ = 0;
  u64 next_run_ = 0;  // kept apart from the position, which a loop then need not count
};

/// The state of the recurrence.
template <class Engine>
class jump_cursor {
 public:
  using key_type = typename Engine::key_type;
  using state_type = typename Engine::state;

  GRIDRAND_FN jump_cursor(const key_type& key, u64 sequence, u64 position)
      : state_{Engine::origin(key)} {
    Engine::jump(state_, sequence, position);
  }

  /// Goes on from the state() that a cursor had at `position`.
  GRIDRAND_FN jump_cursor(const state_type& saved, u64 /*position*/) : state_{saved} {}

  [[nodiscard]] GRIDRAND_FN const state_type& state() const { return state_; }

  GRIDRAND_FN u32 next(const key_type& /*key*/, u64 /*sequence*/, u64 /*position*/) {
    return Engine::next(state_);
  }

  template <int N>
  GRIDRAND_FN array<u32, N> next_words(const key_type& /*key*/, u64 /*sequence*/) {
    array<u32, N> words;
    GRIDRAND_UNROLL
    for (int i = 0; i < N; ++i) words[i] = Engine::next(state_);
    return words;
  }

  GRIDRAND_FN void skip(const key_type& /*key*/, u64 /*sequence*/, u64 words, u64 /*position*/) {
    Engine::jump(state_, 0, words);
  }

 private:
  state_type state_;
};

template <class Engine>
using cursor = conditional<by_block<Engine>, block_cursor<Engine>,
                           conditional<by_run<Engine>, run_cursor<Engine>, jump_cursor<Engine>>>;

}  // namespace gridrand::detail
