// What one instruction set offers the CPU fills: loops that make words and loops that map them.
#pragma once

#include <cstddef>

#include <gridrand/distributions/permutation.hpp>
#include <gridrand/fill/cpu.hpp>
#include <gridrand/fill/rows.hpp>

#include "logit_chunks.hpp"
#include "sobol_lanes.hpp"

namespace gridrand::detail {

// Multiples of every instruction set's batch.
inline constexpr std::size_t scattered_batch = 192;
inline constexpr std::size_t scramble_batch = 256;

// How many words are mapped at a time: a multiple of every set's batch of blocks and of values.
inline constexpr std::size_t map_words_at_once = 1536;

using retry_writer = decltype(scalar_engine::write_retries);

/// An engine's loops in one instruction set. `rng` is one of its generators. Where a loop is null,
/// the engine's scalar one serves.
struct engine_loops {
  /// Writes `count` whole blocks or runs, from the one numbered `first` on. Their numbers must
  /// share a high word, which takes a tenth of Philox's work out of the loop.
  void (*write_units)(const void* rng, u64 first, u32* out, std::size_t count) = nullptr;
  std::size_t unit_words = 1;
  std::size_t fewest_units = 1;                   // that are worth a call
  std::size_t stretch_words = map_words_at_once;  // enough to keep every lane busy
  /// As the scalar one, but both arrays must have room for scattered_batch.
  retry_writer write_retries = nullptr;
};

/// Gives `count` values their first attempt. Returns how many were rejected, and lists those.
/// `words` and `out` may not overlap.
using vector_map = std::size_t (*)(const void* sampler, const u32* words, void* out,
                                   std::size_t count, int bytes, u32* rejected);

/// Gives every value in full, for a sampler that reads its retry stream itself.
using vector_resolver = void (*)(const void* sampler, const word_batch& batch, retry_writer write);

/// A tile of rows lies column by column, and its height is a multiple of this.
template <class T>
inline constexpr std::size_t tile_row_multiple = 128 / sizeof(T);

/// A row law's loops. They are null where there is only scalar code.
struct row_loops {
  vector_map map = nullptr;  // of its part
  void (*finish)(const void* sampler, void* tile, std::size_t height) = nullptr;
};

struct isa_loops {
  engine_loops engines[all_engines::size];
  /// Takes at least the first `count` of scramble_batch cells through the network.
  void (*scramble)(const feistel_network& network, u32* rows, u32* columns, std::size_t count);
  sobol_stepper<u32> step_sobol32;
  sobol_stepper<u64> step_sobol64;
  vector_map maps[all_samplers::size];            // null where there is only scalar code
  vector_resolver resolvers[all_samplers::size];  // null where attempts settle nearly all
  row_loops rows[all_row_samplers::size];
  float (*top_logit)(const float* logits, u32 count);
  void (*weigh_logits)(chunk_work& chunk, float top, float coldness);
  /// A bit for each of chunk_work::multiple logits, which is set if that is from `least` to `most`.
  u32 (*logits_within)(const float* logits, float least, float most);

  [[nodiscard]] const engine_loops& of(const cpu_source& source) const {
    static constexpr engine_loops none{};
    return source.listed_as < 0 ? none : engines[source.listed_as];
  }

  [[nodiscard]] retry_writer retries_of(const cpu_source& source) const {
    const retry_writer own = of(source).write_retries;
    return own != nullptr ? own : source.scalar->write_retries;
  }
};

extern const isa_loops scalar_loops;
extern const isa_loops avx2_loops;
extern const isa_loops avx512_loops;
extern const isa_loops neon_loops;

struct scalar_sampler {
  word_map map;
  bool repeats_attempts;
};
extern const array<scalar_sampler, all_samplers::size> scalar_samplers;

/// Throws std::invalid_argument if this build or this CPU lacks the set.
const isa_loops& loops_for(isa set);

}  // namespace gridrand::detail
