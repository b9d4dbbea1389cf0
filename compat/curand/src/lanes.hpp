// cuRAND's pseudo-random order. A generator is a ring of lanes, lane j being subsequence j of the
// seed, and successive items come from successive lanes. Calls of different kinds move lanes by
// different amounts, so each lane's place is stored.
#pragma once

#include <gridrand/fill/slice.hpp>

#include "stream.hpp"

namespace gridrand::compat {

template <class State>
inline constexpr u32 most_lanes = is_philox<State> ? 65536
                                  : is_mrg<State>  ? 81920
                                                   : 4096;

/// The places of the lanes: word i of each, then word i + 1 of each.
template <class State>
struct lane_store {
  static constexpr int words = is_philox<State> ? 2 : 6;
  // The padding keeps a lane's words out of one cache set.
  static constexpr std::size_t pitch = most_lanes<State> + 32;
  static constexpr std::size_t size = words * pitch;

  u32* memory;

  [[nodiscard]] GRIDRAND_FN State load(u64 key, std::size_t lane) const {
    State s{};
    GRIDRAND_UNROLL
    for (int i = 0; i < words; ++i) word(s, i) = memory[i * pitch + lane];
    if constexpr (is_philox<State>) {
      s.ctr.z = low_word(lane);
      s.key = {low_word(key), high_word(key)};
      s.output = philox_block(s.ctr, s.key);
    }
    return s;
  }

  GRIDRAND_FN void save(std::size_t lane, State s) const {
    GRIDRAND_UNROLL
    for (int i = 0; i < words; ++i) memory[i * pitch + lane] = word(s, i);
  }

 private:
  GRIDRAND_FN static u32& word(State& s, int i) {
    if constexpr (is_philox<State>) {
      return i == 0 ? s.ctr.x : s.ctr.y;
    } else if constexpr (is_mrg<State>) {
      return i < 3 ? s.s1[i] : s.s2[i - 3];
    } else {
      return i < 5 ? s.v[i] : s.d;
    }
  }
};

template <class State, class Item>
struct item_shape {
  using values = decltype(Item{}.from_lane(*static_cast<State*>(nullptr)));
  using value = typename values::value_type;
  static constexpr u32 width = sizeof(values) / sizeof(value);
  static constexpr u32 words = is_mrg<State> ? width : sizeof(values) / sizeof(u32);
};

/// Where the lanes start.
struct lane_origin {
  u64 seed;
  bool seeds_each_lane;
  u32 lanes;
  u32 cursor;  // those before it have given one item more
  u64 rows;
  u32 item_words;

  template <class State>
  [[nodiscard]] GRIDRAND_FN State of(u32 lane) const {
    State s;
    start(s, seeds_each_lane ? seed + u64{3133713} * lane : seed, seeds_each_lane ? 0 : lane,
          (rows + (lane < cursor ? 1 : 0)) * item_words);
    return s;
  }
};

/// Item k comes from lane (cursor + k) % lanes. Its values go from out[k * width - skipped] on, as
/// far as they lie within `count`.
struct lane_job {
  u64 seed;
  u32 lanes;
  u32 cursor;
  u32 skipped;
  bool last_stays;  // the last item is unfinished, and its lane must give it again
  u64 items;
  u64 count;
  void* out;

  template <class Value, int Width>
  GRIDRAND_FN void store_within(u64 item, const array<Value, Width>& values) const {
    GRIDRAND_UNROLL
    for (int i = 0; i < Width; ++i) {
      const u64 place = item * Width + i - skipped;
      if (place < count) static_cast<Value*>(out)[place] = values[i];
    }
  }
};

/// Keeps the cursor. `Side` has the lanes, on the host or the device: start(origin, queue) and
/// run(job, item, queue).
template <class State, template <class> class Side>
class lane_stream : public stream {
 public:
  void restart(const stream_settings& settings, u64 offset) override {
    // Philox's offset counts values, of which an item has four.
    constexpr u32 width = is_philox<State> ? 4 : 1;
    lanes_ = is_mrg<State> && settings.legacy ? 4096 : most_lanes<State>;
    cursor_ = low_word(offset / width % lanes_);
    given_ = low_word(offset % width);
    side_.start(
        {settings.seed, settings.seeds_each_lane, lanes_, cursor_, offset / width / lanes_, width},
        settings.queue);
  }

  // Only the host knows how much of a Philox block is taken.
  [[nodiscard]] bool advances_in_a_graph(const request& call) const override {
    bool ends_a_block = true;
    with_item(call, [&](auto item) {
      ends_a_block = (given_ + call.count) % item_shape<State, decltype(item)>::width == 0;
    });
    return !is_philox<State> || ends_a_block;
  }

  u64 generate(const stream_settings& settings, const request& call) override {
    u64 finished = 0;
    with_item(call, [&](auto item) {
      constexpr u32 width = item_shape<State, decltype(item)>::width;
      const u64 items = detail::divide_up(given_ + call.count, width);
      const u32 left_over = is_philox<State> ? low_word((given_ + call.count) % width) : 0;
      side_.run(
          {settings.seed, lanes_, cursor_, given_, left_over != 0, items, call.count, call.out},
          item, settings.queue);
      finished = items - (left_over != 0 ? 1 : 0);
      given_ = left_over;
    });
    cursor_ = low_word((cursor_ + finished) % lanes_);
    return finished;
  }

 private:
  Side<State> side_;
  u32 lanes_ = 0;
  u32 cursor_ = 0;
  u32 given_ = 0;  // values of the cursor's item that an earlier call took
};

template <template <class> class Side>
std::unique_ptr<stream> make_lanes(engine kind) {
  if (kind == engine::xorwow) return std::make_unique<lane_stream<xorwow_state, Side>>();
  if (kind == engine::mrg32k3a) return std::make_unique<lane_stream<mrg_state, Side>>();
  return std::make_unique<lane_stream<philox_state, Side>>();
}

}  // namespace gridrand::compat
