// engines/cursor.hpp with a sequence in each lane. A draw moves only the lanes that are active, and
// the others get words of no use.
//
// A cursor is made of lanes of words alone, so set_lanes can copy some lanes of one to another.
#pragma once

#include <gridrand/core/vector/compare.hpp>
#include <gridrand/engines/philox.hpp>

// Out of line, with all that it calls inside it. A copy of a scalar function left beside it would
// be built for this instruction set, and the linker might give that to other files.
#define GRIDRAND_APART __attribute__((noinline, flatten))

namespace gridrand::detail {
namespace {

/// Calls action(a's, b's) for each U that the two are made of.
template <class U, class Words, class Other, class Action>
GRIDRAND_FN void for_each_pair(Words& a, Other& b, const Action& action) {
  using other_word = conditional<is_same<Other, const Words>, const U, U>;
  GRIDRAND_UNROLL
  for (u32 at = 0; at < sizeof(Words); at += sizeof(U)) {
    action(*reinterpret_cast<U*>(reinterpret_cast<u8*>(&a) + at),
           *reinterpret_cast<other_word*>(
               reinterpret_cast<conditional<is_same<Other, const Words>, const u8, u8>*>(&b) + at));
  }
}

template <class U, class Words>
GRIDRAND_FN void set_lanes(Words& words, u64 chosen, const typename type_tag<Words>::type& given) {
  for_each_pair<U>(
      words, given, [&](U & own, const U& other) __attribute__((always_inline)) {
        own = blend(chosen, other, own);
      });
}

template <class Engine, class U>
GRIDRAND_FN auto block_in_lanes(type_tag<Engine> /*engine*/, const typename Engine::key_type& key,
                                const lane::wide_product<U>& sequences, const U& low,
                                const U& high) {
  return Engine::block(key, sequences, low, high);
}

/// A seed in each lane.
template <class U>
struct lane_seeds {
  lane::wide_product<U> value;
};

/// Philox is quicker in lanes of 64 bits, where its products fall: the even words and the odd.
/// It takes one register of words at a time, since GCC would keep more in memory.
template <class Key, int K>
GRIDRAND_FN array<lanes<u32, K>, 4> philox_in_lanes(
    const Key& key, const lane::wide_product<lanes<u32, K>>& sequences, const lanes<u32, K>& low,
    const lanes<u32, K>& high) {
  using L = lanes<u64, 2>;
  array<lanes<u32, K>, 4> block;
  GRIDRAND_UNROLL
  for (int k = 0; k < K; ++k) {
    const auto spread = [k](const lanes<u32, K>& words) __attribute__((always_inline)) {
      L made;
      made.r[0] = reg::of<u64>(words.r[k]);
      made.r[1] = reg::swap_halves(made.r[0]);
      return made;
    };
    conditional<is_same<Key, seed>, seed, lane_seeds<L>> own;
    if constexpr (is_same<Key, seed>) {
      own = key;
    } else {
      own.value = {spread(key.value.high), spread(key.value.low)};
    }
    const auto wide =
        philox::block(own, lane::wide_product<L>{spread(sequences.high), spread(sequences.low)},
                      spread(low), spread(high));
    GRIDRAND_UNROLL
    for (int i = 0; i < 4; ++i) {
      block[i].r[k] =
          reg::shuffle<reg::zip_pairs<0>>(reg::of<u32>(wide[i].r[0]), reg::of<u32>(wide[i].r[1]));
    }
  }
  return block;
}

template <class U>
GRIDRAND_FN array<U, 4> block_in_lanes(type_tag<philox> /*engine*/, const seed& key,
                                       const lane::wide_product<U>& sequences, const U& low,
                                       const U& high) {
  return philox_in_lanes(key, sequences, low, high);
}

/// A position, as the number of units of 2^Bits words that have been started, and the words that
/// are left of them.
template <class U, int Bits>
struct lane_position {
  lane::wide_product<U> started;
  U left;

  GRIDRAND_FN void restart(int lane) {
    set_lane(started.high, lane, 0);
    set_lane(started.low, lane, 0);
    set_lane(left, lane, 0);
  }

  GRIDRAND_FN void start_unit(u64 chosen) {
    started.low = blend(chosen, started.low + 1U, started.low);
    if (const u64 carried = chosen & lanes_below(started.low, 1U); GRIDRAND_SELDOM(carried != 0)) {
      started.high = blend(carried, started.high + 1U, started.high);
    }
    left = blend(chosen, left + (1U << Bits), left);
  }

  GRIDRAND_FN void pass(u64 active, u32 words) { left = blend(active, left - words, left); }

  [[nodiscard]] GRIDRAND_FN auto value() const {
    return (join_lanes(started.high, started.low) << Bits) - join_lanes(U{0U}, left);
  }
};

/// It holds two blocks. When one lane needs a block, all that have room take one, so lanes that are
/// out of step cost no more blocks than the busiest does.
template <class Engine, class U>
struct lane_block_cursor {
  static constexpr int size = Engine::block_words;

  lane_position<U, __builtin_ctz(size)> position;
  array<U, 2 * size> window;  // the last word first

  GRIDRAND_FN void restart(const typename Engine::key_type& /*key*/, u64 /*sequence*/, int lane) {
    position.restart(lane);
  }

  template <int N>
  GRIDRAND_FN array<U, N> next(const typename Engine::key_type& key,
                               const lane::wide_product<U>& sequences, u64 active) {
    if ((active & lanes_below(position.left, N)) != 0) refill(key, sequences);
    position.pass(active, N);
    array<U, N> words;
    if (const u32 left = lane_at(position.left, 0);
        active == all_lanes<U::count> &&
        lanes_where<relation::equal>(position.left, left) == active) {
      GRIDRAND_UNROLL
      for (int i = 0; i < N; ++i) words[i] = window[static_cast<int>(left) + N - 1 - i];
      return words;
    }
    const auto found = from_window<size, N>(window);
    GRIDRAND_UNROLL
    for (int i = 0; i < N; ++i) words[i] = found[N - 1 - i];
    return words;
  }

 private:
  GRIDRAND_APART void refill(const typename Engine::key_type& key,
                             const lane::wide_product<U>& sequences) {
    const u64 with_room = lanes_below(position.left, size + 1);
    const auto block = block_in_lanes(type_tag<Engine>{}, key, sequences, position.started.low,
                                      position.started.high);
    GRIDRAND_UNROLL
    for (int i = 0; i < size; ++i) {
      window[size + i] = blend(with_room, window[i], window[size + i]);
      window[i] = blend(with_room, block[size - 1 - i], window[i]);
    }
    position.start_unit(with_room);
  }

  /// The N words from position.left on. Each step shifts by one bit of that.
  template <int Step, int N, int Length>
  [[nodiscard]] GRIDRAND_FN array<U, N> from_window(const array<U, Length>& words) const {
    const auto is_set = less(like_signed(position.left << (31 - __builtin_ctz(Step))), 0);
    array<U, Step - 1 + N> shifted;
    GRIDRAND_UNROLL
    for (int i = 0; i < Step - 1 + N; ++i) {
      shifted[i] =
          i + Step < Length ? select(is_set, words[(i + Step) % Length], words[i]) : words[i];
    }
    if constexpr (Step == 1) {
      return shifted;
    } else {
      return from_window<Step / 2, N>(shifted);
    }
  }

  GRIDRAND_FN static auto like_signed(U x) { return bit_cast<lane::like<i32, U>>(x); }
};

/// Takes N steps in the active lanes.
template <class Engine, int N, class U, class State>
GRIDRAND_FN array<U, N> step_lanes(State& state, u64 active) {
  State moved = state;
  array<U, N> words;
  GRIDRAND_UNROLL
  for (U& word : words.items) word = Engine::next(moved);
  set_lanes<U>(state, active, moved);
  return words;
}

template <class Engine, class U>
struct lane_run_cursor {
  lane_position<U, __builtin_ctz(Engine::run_words)> position;
  typename Engine::template state<U> state;

  GRIDRAND_FN void restart(const typename Engine::key_type& /*key*/, u64 /*sequence*/, int lane) {
    position.restart(lane);
  }

  template <int N>
  GRIDRAND_FN array<U, N> next(const typename Engine::key_type& key,
                               const lane::wide_product<U>& sequences, u64 active) {
    if (GRIDRAND_SELDOM((active & lanes_below(position.left, N)) != 0)) {
      const auto after = across_runs<N>(*this, key, sequences, active);
      *this = after.cursor;
      return after.words;
    }
    position.pass(active, N);
    return step_lanes<Engine, N, U>(state, active);
  }

 private:
  template <int N>
  struct moved {
    lane_run_cursor cursor;
    array<U, N> words;
  };

  // By value, so that the cursor may stay in registers on the usual path.
  template <int N>
  GRIDRAND_APART static moved<N> across_runs(lane_run_cursor own, typename Engine::key_type key,
                                             lane::wide_product<U> sequences, u64 active) {
    array<U, N> words;
    GRIDRAND_ROLLED
    for (U& word : words.items) {
      if (const u64 ended = active & lanes_below(own.position.left, 1U); ended != 0) {
        const auto& run = own.position.started;
        set_lanes<U>(own.state, ended, Engine::start(key, sequences, run.low, run.high));
        own.position.start_unit(ended);
      }
      own.position.pass(active, 1);
      word = step_lanes<Engine, 1, U>(own.state, active)[0];
    }
    return {own, words};
  }
};

template <class Engine, class U>
struct lane_jump_cursor {
  lane_position<U, 16> position;  // any unit would do
  typename Engine::template state_of<U> state;

  GRIDRAND_FN void restart(const typename Engine::key_type& key, u64 sequence, int lane) {
    typename Engine::state own = Engine::origin(key);
    Engine::jump(own, sequence, 0);
    constexpr int count = sizeof own / sizeof(u32);
    array<U, count> spread;
    GRIDRAND_UNROLL
    for (int i = 0; i < count; ++i) spread[i] = bit_cast<array<u32, count>>(own)[i];
    set_lanes<U>(*this, u64{1} << lane, {{}, bit_cast<decltype(state)>(spread)});
  }

  template <int N>
  GRIDRAND_FN array<U, N> next(const typename Engine::key_type& /*key*/,
                               const lane::wide_product<U>& /*sequences*/, u64 active) {
    if (const u64 ended = active & lanes_below(position.left, N); GRIDRAND_SELDOM(ended != 0)) {
      position.start_unit(ended);
    }
    position.pass(active, N);
    return step_lanes<Engine, N, U>(state, active);
  }
};

template <class Engine, class U>
GRIDRAND_FN auto new_lane_cursor() {
  if constexpr (by_block<Engine>) {
    return lane_block_cursor<Engine, U>{};
  } else if constexpr (by_run<Engine>) {
    return lane_run_cursor<Engine, U>{};
  } else {
    return lane_jump_cursor<Engine, U>{};
  }
}

template <class Engine, class U>
using lane_cursor = decltype(new_lane_cursor<Engine, U>());

}  // namespace
}  // namespace gridrand::detail
