// Repeats rejected attempts many at a time, in the same vector code that made the first ones.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>

#include "isa_loops.hpp"

namespace gridrand::detail {

/// Successive values in memory, and the position of the first.
struct value_range {
  u8* out;
  u64 position;
  value_shape value;

  [[nodiscard]] value_range from(u64 index) const {
    return {out + index * value.bytes, position + index * value.words, value};
  }
};

class retry_rounds {
 public:
  retry_rounds(const isa_loops& loops, const cpu_source& source, vector_map map,
               const void* sampler)
      : write_{loops.retries_of(source)}, rng_{source.rng}, map_{map}, sampler_{sampler} {}

  /// Settles the `count` values of `range` that `waiting` numbers, and overwrites that list.
  void settle(const value_range& range, u32* waiting, std::size_t count) const {
    for (u32 retry = 0; count > 0; ++retry) {
      std::size_t kept = 0;
      for (std::size_t first = 0; first < count; first += batch) {
        const std::size_t length = std::min(batch, count - first);
        alignas(64) u32 words[batch * most_words];
        alignas(64) u64 values[batch];
        u32 rejected[batch];
        make_words(range, retry, waiting + first, length, words);
        const std::size_t again =
            map_(sampler_, words, values, length, range.value.bytes, rejected);
        scatter(range, values, waiting + first, length);
        for (std::size_t i = 0; i < again; ++i) waiting[kept++] = waiting[first + rejected[i]];
      }
      count = kept;
    }
  }

 private:
  static constexpr std::size_t batch = scattered_batch;
  static constexpr int most_words = 16;  // of a listed sampler

  void make_words(const value_range& range, u32 retry, const u32* values, std::size_t count,
                  u32* words) const {
    const int width = range.value.words;
    u64 positions[batch] = {};
    for (std::size_t i = 0; i < count; ++i) positions[i] = range.position + u64{values[i]} * width;
    const int blocks = (width - 1) / retry_block_words + 1;
    // Blocks are copied whole. What a last one spills into the next value is overwritten later.
    for (int block = blocks - 1; block >= 0; --block) {
      alignas(64) u32 made[batch * retry_block_words];
      write_(rng_, retry * blocks + block, positions, made, count);
      for (std::size_t i = 0; i < count; ++i) {
        std::memcpy(words + i * width + std::ptrdiff_t{block} * retry_block_words,
                    made + i * retry_block_words, retry_block_words * sizeof(u32));
      }
    }
  }

  template <int Bytes>
  static void scatter(u8* out, const void* values, const u32* places, std::size_t count) {
    for (std::size_t i = 0; i < count; ++i) {
      std::memcpy(out + std::size_t{places[i]} * Bytes, static_cast<const u8*>(values) + i * Bytes,
                  Bytes);
    }
  }

  static void scatter(const value_range& range, const void* values, const u32* places,
                      std::size_t count) {
    const int bytes = range.value.bytes;
    using function = void (*)(u8*, const void*, const u32*, std::size_t);
    constexpr function by_size[] = {scatter<1>, scatter<2>, scatter<4>, scatter<8>};
    by_size[__builtin_ctz(bytes)](range.out, values, places, count);
  }

  retry_writer write_;
  const void* rng_;
  vector_map map_;
  const void* sampler_;
};

}  // namespace gridrand::detail
