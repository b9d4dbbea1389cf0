// A generator as the compiled CPU fills see it, with its engine's type erased.
#pragma once

#include <cstddef>

#include <gridrand/engines/all.hpp>
#include <gridrand/generator.hpp>

namespace gridrand::detail {

/// What the fills need of an engine, a word at a time. `rng` is one of its generators.
struct scalar_engine {
  /// Moves `rng` on to `position`, and draws `count` words.
  void (*write_words)(void* rng, u64 position, u32* out, std::size_t count);
  /// Writes block `number` of the retry stream at each of `count` positions.
  void (*write_retries)(const void* rng, u32 number, const u64* positions, u32* out,
                        std::size_t count);
};

template <class Engine>
void write_words_one_by_one(void* rng, u64 position, u32* out, std::size_t count) {
  // Stores to `out` cannot touch a local, so it stays in registers.
  generator<Engine> local = *static_cast<generator<Engine>*>(rng);
  if (position != local.position()) local.discard(position - local.position());
  constexpr std::size_t turn = by_block<Engine> ? 1 : 5;  // XORWOW's registers come round in five
  for (; count >= turn; count -= turn) {
    GRIDRAND_UNROLL
    for (std::size_t i = 0; i < turn; ++i) *out++ = local();
  }
  for (; count > 0; --count) *out++ = local();
  *static_cast<generator<Engine>*>(rng) = local;
}

template <class Engine>
void write_retries_one_by_one(const void* rng, u32 number, const u64* positions, u32* out,
                              std::size_t count) {
  const auto& own = *static_cast<const generator<Engine>*>(rng);
  const auto key = Engine::retry_key(own.key(), number);
  for (std::size_t i = 0; i < count; ++i) {
    for (const u32 word : retry_block<Engine>(key, own.sequence(), positions[i]).items) {
      *out++ = word;
    }
  }
}

template <class Engine>
inline constexpr scalar_engine scalar_engine_of{write_words_one_by_one<Engine>,
                                                write_retries_one_by_one<Engine>};

extern const array<scalar_engine, all_engines::size> scalar_engines;

struct cpu_source {
  static constexpr std::size_t most_bytes = 128 + sizeof(first_complaint);

  const void* rng;
  std::size_t bytes;  // of the generator
  u64 position;
  int listed_as;  // the index in all_engines, or -1
  const scalar_engine* scalar;

  template <class Engine>
  static cpu_source of(const generator<Engine>& rng) {
    static_assert(sizeof rng <= most_bytes && alignof(generator<Engine>) <= alignof(u64),
                  "the state of an engine is at most sixteen words");
    constexpr int index = all_engines::find<Engine>();
    if constexpr (index >= 0) {
      return {&rng, sizeof rng, rng.position(), index, &scalar_engines[index]};
    } else {
      return {&rng, sizeof rng, rng.position(), index, &scalar_engine_of<Engine>};
    }
  }
};

/// retry_stream for a cpu_source.
struct compiled_retry_stream {
  const cpu_source* from;
  u64 position;

  [[nodiscard]] words<retry_block_words> block(u32 number) const {
    words<retry_block_words> made;
    from->scalar->write_retries(from->rng, number, &position, made.items, 1);
    return made;
  }
  [[nodiscard]] compiled_retry_stream after(u64 count) const { return {from, position + count}; }
};

}  // namespace gridrand::detail
