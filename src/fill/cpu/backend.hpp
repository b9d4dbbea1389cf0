// What one instruction set offers the CPU fills: loops that make words and loops that map them.
#pragma once

#include <cstddef>

#include <gridrand/engines/chacha20.hpp>
#include <gridrand/fill/cpu.hpp>

namespace gridrand::detail {

/// Writes `count` whole blocks, from the block numbered `first` on. Their numbers must share a high
/// word, which takes a tenth of Philox's work out of the loop.
template <class Engine>
using block_writer = void (*)(const typename Engine::key_type& key, u64 sequence, u64 first,
                              u32* out, std::size_t count);

struct cpu_backend {
  block_writer<philox> philox_blocks;
  block_writer<chacha20> chacha20_blocks;
  word_map maps[all_distributions::size];
};

extern const cpu_backend scalar_backend;
extern const cpu_backend avx2_backend;
extern const cpu_backend avx512_backend;
extern const cpu_backend neon_backend;

/// Throws std::invalid_argument if this build or this CPU lacks the set.
const cpu_backend& backend_for(isa set);

}  // namespace gridrand::detail
