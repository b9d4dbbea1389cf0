// What a generator keeps between draws so that the next word is cheap. None of it affects a value.
#pragma once

#include <gridrand/core/types.hpp>

namespace gridrand::detail {

template <class Engine>
GRIDRAND_FN array<u32, Engine::block_words> block_at(const typename Engine::key_type& key,
                                                     u64 sequence, u64 index) {
  return Engine::block(key, sequence, low_word(index), high_word(index));
}

/// items[index % Count], from `First` on. A run-time index would send a kernel's array to local
/// memory, so device code halves the range with selects.
template <int Count, int First = 0, int N>
GRIDRAND_FN u32 pick(const array<u32, N>& items, u32 index) {
#if defined(__CUDA_ARCH__)
  if constexpr (Count == 1) {
    return items[First];
  } else {
    const u32 lower = pick<Count / 2, First>(items, index);
    const u32 upper = pick<Count / 2, First + Count / 2>(items, index);
    return (index & (Count / 2)) != 0 ? upper : lower;
  }
#else
  return items.items[First + index % Count];
#endif
}

/// For a counter-based engine: the current block, made when its first word is asked for.
template <class Engine>
class block_cursor {
 public:
  using key_type = typename Engine::key_type;

  GRIDRAND_FN block_cursor(const key_type& /*key*/, u64 /*sequence*/, u64 /*position*/) {}

  GRIDRAND_FN u32 next(const key_type& key, u64 sequence, u64 position) {
    constexpr u32 size = Engine::block_words;
    if (stale_) block_ = block_at<Engine>(key, sequence, position / size);
    stale_ = low_word(position) % size == size - 1;
    return pick<size>(block_, low_word(position));
  }

  GRIDRAND_FN void skip(u64 /*words*/) { stale_ = true; }

 private:
  array<u32, Engine::block_words> block_{};
  bool stale_ = true;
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

  GRIDRAND_FN void skip(u64 words) { Engine::jump(state_, 0, words); }

 private:
  typename Engine::state state_;
};

template <class Engine>
using cursor = conditional<Engine::random_access, block_cursor<Engine>, state_cursor<Engine>>;

}  // namespace gridrand::detail
