// What one instruction set offers the CPU fills: loops that make words and loops that map them.
#pragma once

#include <cstddef>

#include <gridrand/distributions/permutation.hpp>
#include <gridrand/fill/cpu.hpp>

#include "sobol_lanes.hpp"

namespace gridrand::detail {

// Multiples of every back end's batch.
inline constexpr std::size_t scattered_batch = 192;
inline constexpr std::size_t scramble_batch = 256;

template <class Engine>
struct block_writers {
  using key_type = typename Engine::key_type;

  /// Writes `count` whole blocks, from the block numbered `first` on. Their numbers must share a
  /// high word, which takes a tenth of Philox's work out of the loop.
  void (*successive)(const key_type& key, u64 sequence, u64 first, u32* out, std::size_t count);
  /// Writes at least the first `count` of the scattered_batch blocks that `indices` numbers.
  void (*scattered)(const key_type& key, u64 sequence, const u64* indices, u32* out,
                    std::size_t count);
};

/// Gives `count` values their first attempt. Returns how many were rejected, and lists those.
using vector_map = std::size_t (*)(const void* sampler, const u32* words, void* out,
                                   std::size_t count, int bytes, u32* rejected);

struct cpu_backend {
  block_writers<philox> philox_blocks;
  block_writers<chacha20> chacha20_blocks;
  /// Takes at least the first `count` of scramble_batch cells through the network.
  void (*scramble)(const feistel_network& network, u32* rows, u32* columns, std::size_t count);
  sobol_stepper<u32> step_sobol32;
  sobol_stepper<u64> step_sobol64;
  vector_map maps[all_samplers::size];  // null where there is only scalar code

  template <class Engine>
  [[nodiscard]] const block_writers<Engine>& writers() const {
    if constexpr (is_same<Engine, philox>) {
      return philox_blocks;
    } else {
      return chacha20_blocks;
    }
  }
};

extern const cpu_backend scalar_backend;
extern const cpu_backend avx2_backend;
extern const cpu_backend avx512_backend;
extern const cpu_backend neon_backend;

struct scalar_sampler {
  word_map map;
  bool repeats_attempts;
};
extern const array<scalar_sampler, all_samplers::size> scalar_samplers;

/// Throws std::invalid_argument if this build or this CPU lacks the set.
const cpu_backend& backend_for(isa set);

}  // namespace gridrand::detail
