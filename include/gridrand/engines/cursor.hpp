// What a generator keeps between draws so that the next word is cheap. None of it affects a value.
#pragma once

#include <gridrand/core/types.hpp>

namespace gridrand::detail {

template <class Engine>
GRIDRAND_FN array<u32, Engine::block_words> block_at(const typename Engine::key_type& key,
                                                     u64 sequence, u64 index) {
  return Engine::block(key, sequence, low_word(index), high_word(index));
}

/// For a counter-based engine: what is left of the current block, which is made when its first
/// word is asked for. The words move to the front as they are used, because a run-time index would
/// send a kernel's block to local memory.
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
    drop<1>();
    used_ = (used_ + 1) % size;
#if defined(__CUDA_ARCH__)
    __builtin_assume(used_ % 2 != position % 2);  // so a loop of two-word draws tests half as often
#endif
    return word;
  }

  GRIDRAND_FN void skip(u64 /*words*/, u64 position) {
    used_ = 0;
    passed_ = low_word(position) % size;
  }

 private:
  static constexpr int size = Engine::block_words;

  template <int Count>
  GRIDRAND_FN void drop() {
    GRIDRAND_UNROLL
    for (int i = 0; i + Count < size; ++i) words_[i] = words_[i + Count];
  }

  // Drops count % Limit words.
  template <int Limit>
  GRIDRAND_FN void drop_below(u32 count) {
    if ((count & (Limit / 2)) != 0) drop<Limit / 2>();
    if constexpr (Limit > 2) drop_below<Limit / 2>(count);
  }

  array<u32, size> words_{};
  u32 used_ = 0;  // words gone from the front of the block; 0 if there is no block
  // Words to drop from the next block. Kept apart from the position, it lets a compiler see that a
  // generator which starts on a block never drops any.
  u32 passed_;
};

/// For an engine that steps: its state.
template <class Engine>
class state_cursor {
 public:
  using key_type = typename Engine::key_type;

  GRIDRAND_FN state_cursor(const key_type& key, u64 sequence, u64 position)
      : state_{Engine::origin(key)} {
    Engine::jump(state_, sequence, position);
  }

  GRIDRAND_FN u32 next(const key_type& /*key*/, u64 /*sequence*/, u64 /*position*/) {
    return Engine::next(state_);
  }

  GRIDRAND_FN void skip(u64 words, u64 /*position*/) { Engine::jump(state_, 0, words); }

 private:
  typename Engine::state state_;
};

template <class Engine>
using cursor = conditional<Engine::random_access, block_cursor<Engine>, state_cursor<Engine>>;

}  // namespace gridrand::detail
