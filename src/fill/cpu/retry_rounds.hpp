// Repeats rejected attempts many at a time, in the same vector code that made the first ones.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>

#include "backend.hpp"

namespace gridrand::detail {

/// A run of successive values in memory, and the position of the first.
struct value_run {
  u8* out;
  u64 position;
  value_shape value;
};

template <class Engine>
class retry_rounds {
 public:
  retry_rounds(const cpu_backend& backend, const generator<Engine>& rng, vector_map map,
               const void* sampler)
      : backend_{backend}, rng_{rng}, map_{map}, sampler_{sampler} {}

  /// Settles the `count` values of `run` that `waiting` numbers, and overwrites that list.
  void settle(const value_run& run, u32* waiting, std::size_t count) const {
    for (u32 retry = 0; count > 0; ++retry) {
      std::size_t kept = 0;
      for (std::size_t first = 0; first < count; first += batch) {
        const std::size_t length = std::min(batch, count - first);
        alignas(64) u32 words[batch * most_words];
        alignas(64) u64 values[batch];
        u32 rejected[batch];
        make_words(run, retry, waiting + first, length, words);
        const std::size_t again = map_(sampler_, words, values, length, run.value.bytes, rejected);
        scatter(run, values, waiting + first, length);
        for (std::size_t i = 0; i < again; ++i) waiting[kept++] = waiting[first + rejected[i]];
      }
      count = kept;
    }
  }

 private:
  using retry_engine = typename Engine::retry_engine;
  static constexpr std::size_t batch = scattered_batch;
  static constexpr int most_words = 8;  // of a listed sampler

  void make_words(const value_run& run, u32 retry, const u32* values, std::size_t count,
                  u32* words) const {
    const int width = run.value.words;
    u64 positions[batch] = {};
    for (std::size_t i = 0; i < count; ++i) positions[i] = run.position + u64{values[i]} * width;
    const int blocks = (width - 1) / retry_block_words + 1;
    for (int block = 0; block < blocks; ++block) {
      alignas(64) u32 made[batch * retry_engine::block_words];
      backend_.writers<retry_engine>().scattered(
          Engine::retry_key(rng_.key(), retry * blocks + block), rng_.sequence(), positions, made,
          count);
      const int from = block * retry_block_words;
      for (int word = 0; word < std::min(retry_block_words, width - from); ++word) {
        for (std::size_t i = 0; i < count; ++i) {
          words[i * width + from + word] = made[i * retry_engine::block_words + word];
        }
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

  static void scatter(const value_run& run, const void* values, const u32* places,
                      std::size_t count) {
    const int bytes = run.value.bytes;
    using function = void (*)(u8*, const void*, const u32*, std::size_t);
    constexpr function by_size[] = {scatter<1>, scatter<2>, scatter<4>, scatter<8>};
    by_size[__builtin_ctz(bytes)](run.out, values, places, count);
  }

  const cpu_backend& backend_;
  const generator<Engine>& rng_;
  vector_map map_;
  const void* sampler_;
};

}  // namespace gridrand::detail
