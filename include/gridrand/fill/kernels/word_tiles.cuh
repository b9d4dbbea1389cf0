// Where the general kernel gets its words: a warp makes them a tile at a time, in shared memory.
//
// A tile has `slots`, and the value in slot s has its words at s * Words. Engines that go by block
// put a span's values in the slots in order. With an engine that steps, each lane owns a share of
// successive values, so that it reaches its place only once, and puts the next few in each tile.
#pragma once

#include <algorithm>

#include <gridrand/core/warp.hpp>
#include <gridrand/engines/cursor.hpp>
#include <gridrand/fill/kernels/any_source.cuh>

namespace gridrand::detail {

/// How many words each lane has room for in a tile. No engine's block has more.
inline constexpr u32 tile_lane_words = 16;

/// The words of state that a lane keeps between tiles.
template <class Engine>
constexpr int kept_words() {
  if constexpr (by_block<Engine>) {
    return 1;
  } else {
    return sizeof(typename cursor<Engine>::state_type) / sizeof(u32);
  }
}

template <class Engines>
inline constexpr int most_kept_words = 0;
template <class... Engines>
inline constexpr int most_kept_words<type_list<Engines...>> =
    (std::max)({kept_words<Engines>()...});

template <class Engines, u32 Words>
class word_tiles {
  static_assert(Words <= tile_lane_words,
                "a rejection sampler or a law of fill_each may take at most 16 words");
  // A power of two, so that each lane's slots in a tile hold values that are evenly spaced.
  static constexpr u32 lane_values = in_16_words(Words);

 public:
  static constexpr u32 slots = lane_values * warp_size;

  struct alignas(16) memory {
    u32 words[(warp_size + 1) * tile_lane_words];  // a tile may start inside a block
  };

  /// For a span of `count` values, of which the first is at `start`.
  __device__ word_tiles(memory& tile, const any_sequence<Engines>& from, u64 start, u32 count)
      : words_{tile.words}, from_{from}, start_{start} {
    const u32 unit = from.steps() ? lane_values : 1;
    share_ = (count + unit * warp_size - 1) / warp_size & (0 - unit);
    from.with_engine([&](auto tag, const auto& key) {
      using engine = typename decltype(tag)::type;
      if constexpr (!by_block<engine>) keep(cursor<engine>{key, from.number(), lane_position(0)});
    });
  }

  /// How many slots the span's first attempts take. Some may hold values past its end.
  [[nodiscard]] __device__ u32 own_slots() const { return share_ * warp_size; }

  /// Which value of the span is in this lane's first slot of the tile that starts at slot `first`.
  [[nodiscard]] __device__ u32 first_value(u32 first) const {
    const u32 lane = lane_in_warp();
    if (!from_.steps()) return first + lane;
    return lane / lane_values * share_ + first / warp_size + lane % lane_values;
  }

  /// How far apart the values are in slots that are a warp apart.
  [[nodiscard]] __device__ u32 value_stride() const {
    return from_.steps() ? warp_size / lane_values * share_ : warp_size;
  }

  /// The values' own words, for `count` slots from `first` on. Tiles must be made in order.
  __device__ const u32* make_own(u32 first, u32 count) {
    u32 skipped = 0;
    from_.with_engine([&](auto tag, const auto& key) {
      using engine = typename decltype(tag)::type;
      if constexpr (by_block<engine>) {
        skipped = make_blocks<engine>(key, start_ + first * Words, count * Words);
      } else {
        make_steps<engine>(key, lane_position(first / warp_size));
      }
    });
    return words_ + skipped;
  }

  /// The words of retry `retry`, counted from 0, for the `count` values that `values` numbers.
  __device__ const u32* make_retries(u32 retry, const u16* values, u32 count) {
    constexpr u32 blocks = (Words - 1) / retry_block_words + 1;
    GRIDRAND_ROLLED
    for (u32 block = 0; block < blocks; ++block) {
      from_.with_retry_key(retry * blocks + block, [&](auto tag, const auto& key) {
        make_retry_blocks<typename decltype(tag)::type>(key, block, values, count);
      });
    }
    return words_;
  }

 private:
  /// Of value `index` of this lane's share.
  [[nodiscard]] __device__ u64 lane_position(u32 index) const {
    return start_ + (lane_in_warp() * share_ + index) * Words;
  }

  template <class Cursor>
  __device__ void keep(const Cursor& place) {
    const auto state = bit_cast<words<sizeof place.state() / sizeof(u32)>>(place.state());
    GRIDRAND_UNROLL
    for (u32 i = 0; i < sizeof state / sizeof(u32); ++i) kept_[i] = state[i];
  }

  /// Returns how many words of the first block come before `position`.
  template <class Engine>
  __device__ u32 make_blocks(const typename Engine::key_type& key, u64 position, u32 count) {
    constexpr u32 size = Engine::block_words;
    static_assert(size <= tile_lane_words);
    const u32 skipped = low_word(position) % size;
    const u64 sequence = from_.number();
    GRIDRAND_ROLLED
    for (u32 i = lane_in_warp(); i * size < skipped + count; i += warp_size) {
      const auto block = block_at<Engine>(key, sequence, position / size + i);
      GRIDRAND_UNROLL
      for (int j = 0; j < Engine::block_words; j += 4) {
        reinterpret_cast<uint4*>(words_)[(i * size + j) / 4] = {block[j], block[j + 1],
                                                                block[j + 2], block[j + 3]};
      }
    }
    return skipped;
  }

  template <class Engine>
  __device__ void make_steps(const typename Engine::key_type& key, u64 position) {
    constexpr int lane_words = lane_values * Words;
    constexpr int at_once = lane_words % 4 == 0 ? 4 : 1;  // wide stores meet in fewer banks
    struct alignas(sizeof(u32) * at_once) store {
      words<at_once> made;
    };
    using state_type = typename cursor<Engine>::state_type;
    words<sizeof(state_type) / sizeof(u32)> state;
    GRIDRAND_UNROLL
    for (u32 i = 0; i < sizeof state / sizeof(u32); ++i) state[i] = kept_[i];
    cursor<Engine> place{bit_cast<state_type>(state), position};
    auto* out = reinterpret_cast<store*>(words_ + lane_in_warp() * lane_words);
    GRIDRAND_ROLLED
    for (int i = 0; i < lane_words / at_once; ++i) {
      out[i] = {place.template next_words<at_once>(key, from_.number())};
    }
    keep(place);
  }

  template <class Engine>
  __device__ void make_retry_blocks(const typename Engine::key_type& key, u32 block,
                                    const u16* values, u32 count) {
    GRIDRAND_ROLLED
    for (u32 slot = lane_in_warp(); slot < count; slot += warp_size) {
      const auto made = retry_block<Engine>(key, from_.number(), start_ + values[slot] * Words);
      GRIDRAND_UNROLL
      for (int i = 0; i < retry_block_words; ++i) {
        const u32 word = block * retry_block_words + i;
        if (word < Words) words_[slot * Words + word] = made[i];
      }
    }
  }

  u32* words_;
  const any_sequence<Engines>& from_;
  u64 start_;
  u32 share_;  // values for each lane
  // Volatile keeps it in memory. In registers it would push the attempts' own values out.
  volatile u32 kept_[most_kept_words<Engines>];
};

}  // namespace gridrand::detail
