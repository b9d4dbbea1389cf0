// The address of a draw inside a framework's program, which the host may never learn.
#pragma once

#include <gridrand/fill/slice.hpp>
#include <gridrand/generator.hpp>

namespace gridrand::python {

/// A place in one of Philox's sequences, and so many values on from it.
struct address {
  u64 seed;
  u64 sequence;
  u64 position;
  u64 skipped;  // a shard of an array leaves out the values before it

  /// Whether the sequence has room for `count` values of `words` words.
  [[nodiscard]] GRIDRAND_FN bool holds(u64 count, u64 words) const {
    return detail::region{0, 0, 0, 0, 0, (skipped + count) * words}.fits_after(position);
  }

  [[nodiscard]] GRIDRAND_FN generator<> at_value(u64 index, u64 words) const {
    return {gridrand::seed{seed}, sequence, position + (skipped + index) * words};
  }
};

/// Each of an address's numbers is given here, unless there is a pointer to it.
struct address_source {
  static constexpr int parts = sizeof(address) / sizeof(u64);

  array<u64, parts> numbers;
  array<const u64*, parts> in_memory;  // of the place that draws

  /// Each part that is in memory is read at its own index.
  [[nodiscard]] GRIDRAND_FN address read(const array<u64, parts>& indices = {}) const {
    const auto part = [&](int i) {
      return in_memory[i] != nullptr ? in_memory[i][indices[i]] : numbers[i];
    };
    return {part(0), part(1), part(2), part(3)};
  }

  [[nodiscard]] bool is_known_to_the_host() const {
    return in_memory[0] == nullptr && in_memory[1] == nullptr && in_memory[2] == nullptr &&
           in_memory[3] == nullptr;
  }
};

}  // namespace gridrand::python
