// Successive words of a sequence, written in bulk.
#pragma once

#include <algorithm>
#include <cstddef>

#include "backend.hpp"

namespace gridrand::detail {

/// Writes the next `count` words of `rng`, and advances it.
template <class Engine>
void write_words(const cpu_backend& backend, generator<Engine>& rng, u32* out, std::size_t count) {
  generator<Engine> local = rng;  // stores to `out` cannot touch a local, so it stays in registers
  std::size_t done = 0;
  if constexpr (Engine::random_access) {
    constexpr std::size_t block_words = Engine::block_words;
    while (done < count && local.position() % block_words != 0) out[done++] = local();
    while (count - done >= block_words) {
      const u64 first = local.position() / block_words;
      const u64 blocks = std::min<u64>((count - done) / block_words, u64{~low_word(first)} + 1);
      backend.writers<Engine>().successive(local.key(), local.sequence(), first, out + done,
                                           blocks);
      done += blocks * block_words;
      local.discard(blocks * block_words);
    }
  } else {
    // XORWOW's five words are back in their own registers after five steps.
    for (; done + 5 <= count; done += 5) {
      GRIDRAND_UNROLL
      for (std::size_t i = 0; i < 5; ++i) out[done + i] = local();
    }
  }
  while (done < count) out[done++] = local();
  rng = local;
}

}  // namespace gridrand::detail
