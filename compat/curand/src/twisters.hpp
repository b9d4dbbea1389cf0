// cuRAND's order for the Mersenne twisters. Their lanes move in step, and make a round of words at
// a time. Every value takes one word, and a restart always goes back to the first.
#pragma once

#include "../device/mtgp32.hpp"
#include "../include/gridrand_curand/mtgp32_set.h"
#include "mt19937.hpp"
#include "stream.hpp"

namespace gridrand::compat {

/// A round of MTGP32 is 256 words of lane 0, then 256 of lane 1, and so on.
struct mtgp32_order {
  static constexpr u32 most_lanes = 192;
  static constexpr u32 run = mtgp32::most_at_once;

  static u32 lanes(const stream_settings& settings) { return settings.legacy ? 64 : most_lanes; }

  static constexpr mtgp32_params_fast sets[] = {
#include "../include/gridrand_curand/mtgp32_sets.inc"
  };

  GRIDRAND_FN static mtgp32 engine_of(const mtgp32_params_fast& set) {
    return {static_cast<u32>(set.pos), static_cast<u32>(set.sh1), static_cast<u32>(set.sh2),
            set.mask, set.tbl};
  }
};

/// Lane j of MT19937 starts j * 2^2048 words into the seed's sequence. A round has the next 624
/// words of each lane, in 78 rows. A row is 8 words of lane 0, then 8 of lane 1, and so on.
struct mt19937_order {
  static constexpr u32 lane_bits = 13;
  static constexpr u32 lanes = 1 << lane_bits;
  static constexpr u32 run = 8;
  static constexpr u32 rows = mt19937::degree / run;
  static constexpr u32 row_words = lanes * run;
  static constexpr u32 round_words = rows * row_words;

  /// After row 0, each seven rows hold a group of 56 successive words, which go down the columns.
  /// Row 0 has the words that lie between groups: 0, 113, 170, 283, 340, 397, 510 and 567.
  static constexpr u32 group_rows = 7;
  static constexpr u32 groups = rows / group_rows;

  /// The recurrence reaches 397 words ahead, which is seven groups and the words between them.
  GRIDRAND_FN static constexpr u32 first_of_group(u32 group) {
    return group * mt19937::middle / group_rows + 1;
  }

  /// Which of a lane's 624 words stands in a slot, counted along its rows.
  GRIDRAND_FN static constexpr u32 word_in_slot(u32 slot) {
    const u32 row = slot / run;
    const u32 column = slot % run;
    // Five of each seven groups have such a word before them.
    if (row == 0) return first_of_group((group_rows * column + 4) / 5) - 1;
    return first_of_group((row - 1) / group_rows) + column * group_rows + (row - 1) % group_rows;
  }
};

/// cuRAND's MT19937 generator takes the middle of a word's interval, and rounds that once for a
/// float.
template <class Item>
GRIDRAND_FN auto mt19937_value(const Item& item, u32 word) {
  return item.from_point(word);
}
template <class Real>
GRIDRAND_FN Real mt19937_value(const uniform_item<Real>& /*item*/, u32 word) {
  return static_cast<Real>(2 * i64{word} + 1) * Real{0x1p-33};
}

template <class Item>
using value_of = decltype(Item{}.from_point(u32{}));

/// `Lanes` has start(settings) and run(settings, item, out, count), and keeps the place.
template <class Lanes>
class twister_stream : public stream {
 public:
  void restart(const stream_settings& settings, u64 /*offset*/) override { lanes_.start(settings); }

  u64 generate(const stream_settings& settings, const request& call) override {
    with_item(call, [&](auto item) {
      lanes_.run(settings, item, static_cast<value_of<decltype(item)>*>(call.out), call.count);
    });
    return call.count;
  }

 private:
  Lanes lanes_;
};

}  // namespace gridrand::compat
