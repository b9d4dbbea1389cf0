// Successive words of a sequence, written in bulk.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>

#include "isa_loops.hpp"

namespace gridrand::detail {

/// One thread's copy of a generator. Whole blocks or runs come from the instruction set's loop, and
/// the words around them one by one.
class word_stream {
 public:
  word_stream(const isa_loops& loops, const cpu_source& source)
      : bulk_{loops.of(source)}, scalar_{*source.scalar}, position_{source.position} {
    std::memcpy(rng_, source.rng, source.bytes);
  }

  /// `position` may not be before the next word.
  void move_to(u64 position) { position_ = position; }

  /// How many words come before the next whole block or run.
  [[nodiscard]] std::size_t words_before_unit() const {
    return (0 - position_) & (bulk_.unit_words - 1);
  }

  void write(u32* out, std::size_t count) {
    const std::size_t head = words_before_unit();
    if (bulk_.write_units != nullptr && count >= head + bulk_.fewest_units * bulk_.unit_words) {
      write_one_by_one(out, head);
      out += head;
      count -= head;
      const int shift = __builtin_ctzll(bulk_.unit_words);
      while (count >= bulk_.unit_words) {
        const u64 first = position_ >> shift;
        const u64 units = std::min<u64>(count >> shift, u64{~low_word(first)} + 1);
        bulk_.write_units(rng_, first, out, units);
        position_ += units << shift;
        out += units << shift;
        count -= units << shift;
      }
    }
    write_one_by_one(out, count);
  }

 private:
  void write_one_by_one(u32* out, std::size_t count) {
    if (count > 0) scalar_.write_words(rng_, position_, out, count);
    position_ += count;
  }

  const engine_loops& bulk_;
  const scalar_engine& scalar_;
  u64 position_;
  alignas(u64) u8 rng_[cpu_source::most_bytes];  // it lags while whole units are written
};

/// The words of a fill's values, made ahead in stretches that end where a block or a run does.
class word_buffer {
 public:
  /// How many words the memory must have room for.
  static std::size_t size_for(const engine_loops& bulk) {
    return most_words_per_value + bulk.unit_words + bulk.stretch_words;
  }

  /// For the next `total` words of `stream`.
  word_buffer(word_stream& stream, u32* memory, std::size_t stretch_words, u64 total)
      : stream_{stream}, memory_{memory}, next_{memory}, stretch_{stretch_words}, unmade_{total} {}

  /// How many values of `value_words` words are ready. It is one at least, while any are left.
  std::size_t ready(std::size_t value_words) {
    if (held_ < value_words) {
      std::copy_n(next_, held_, memory_);
      const std::size_t count = std::min<u64>(unmade_, stream_.words_before_unit() + stretch_);
      stream_.write(memory_ + held_, count);
      next_ = memory_;
      held_ += count;
      unmade_ -= count;
    }
    return held_ / value_words;
  }

  const u32* take(std::size_t count) {
    held_ -= count;
    next_ += count;
    return next_ - count;
  }

 private:
  word_stream& stream_;
  u32* memory_;
  const u32* next_;
  std::size_t held_ = 0;
  std::size_t stretch_;
  u64 unmade_;
};

}  // namespace gridrand::detail
