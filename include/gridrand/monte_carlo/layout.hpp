// How a run is cut into batches.
//
// Its replicates (one, but for quasi) grow together. First each takes one batch; then each in turn
// doubles what it has, again and again. So any whole round of doubling is a balanced run, and with
// one replicate the batches are simply in order.
#pragma once

#include <gridrand/core/types.hpp>

namespace gridrand::monte_carlo::detail {

using namespace gridrand::detail;

inline constexpr u32 largest_batch = u32{1} << 22;  // in samples

struct batch_place {
  u64 replicate;
  u64 number;  // among the replicate's batches
};

struct layout {
  u64 samples;
  u32 batch_size;
  u32 replicates;

  [[nodiscard]] GRIDRAND_FN u64 samples_before(u64 batch) const {
    return lesser(batch * batch_size, samples);
  }

  [[nodiscard]] GRIDRAND_FN u32 samples_in(u64 batch) const {
    return low_word(samples_before(batch + 1) - samples_before(batch));
  }

  /// How many batches a replicate takes in a row, in the round of `batch`.
  [[nodiscard]] GRIDRAND_FN u64 turn_length(u64 batch) const {
    return floor_power_of_two(replicates == 1 ? batch : batch / replicates);
  }

  [[nodiscard]] GRIDRAND_FN batch_place place_of(u64 batch) const {
    if (batch < replicates) return {batch, 0};
    const u64 length = turn_length(batch);
    return {batch / length - replicates, length + batch % length};
  }

  /// The number of its first sample, if the replicates stand one after another.
  [[nodiscard]] GRIDRAND_FN u64 first_sample_of(u64 batch) const {
    if (replicates == 1) return batch * batch_size;
    const batch_place place = place_of(batch);
    return place.replicate * (samples / replicates) + place.number * batch_size;
  }
};

}  // namespace gridrand::monte_carlo::detail
