// The source that a function gets under the quasi method.
#pragma once

#include <vector>

#include <gridrand/generator.hpp>
#include <gridrand/monte_carlo/layout.hpp>
#include <gridrand/monte_carlo/methods.hpp>
#include <gridrand/quasi/sobol.hpp>
#include <gridrand/quasi/sobol_table.hpp>

namespace gridrand::monte_carlo::detail {

struct alignas(16) key_block {
  array<u32, 4> words;
};

struct quasi_view {
  sobol_view table;
  /// For each replicate: two owen_blocks a dimension, then one whose first words seed the draws
  /// past the table. Making them at each draw would double its cost.
  const key_block* keys;

  [[nodiscard]] GRIDRAND_FN u64 blocks_per_replicate() const { return 2 * table.dimensions + 1; }
};

class quasi_tables {
 public:
  /// Replicate 0 of the view is the scrambling of sequence `first`.
  quasi_tables(const quasi& method, u64 first, u64 count);

  [[nodiscard]] quasi_view view() const { return {table_, keys_.data()}; }
  [[nodiscard]] const sobol_table& table() const { return table_; }
  [[nodiscard]] const std::vector<key_block>& keys() const { return keys_; }

 private:
  sobol_table table_;
  std::vector<key_block> keys_;
};

class quasi_source {
 public:
  GRIDRAND_FN quasi_source(const quasi_view& view, u64 replicate, u64 point)
      : table_{view.table},
        keys_{view.keys + replicate * view.blocks_per_replicate()},
        point_{point} {}

  template <class Distribution>
  GRIDRAND_FN typename Distribution::result_type draw(const Distribution& law) {
    if constexpr (suits_sobol<Distribution>()) {
      return law(
          lane::reverse_bits(next_digits<unsigned_like<typename Distribution::input_type>>()));
    } else {
      return {};
    }
  }

 private:
  template <class Word>
  GRIDRAND_FN Word next_digits() {
    const u64 dimension = drawn_++;
    if (__builtin_expect(dimension >= table_.dimensions, 0)) {
      const auto& spare = keys_[2 * table_.dimensions].words;
      const auto block = block_at<philox>(seed{join(spare[1], spare[0])}, point_, dimension);
      return static_cast<Word>(join(block[1], block[0]));
    }
    return owen_scramble(
        plain_digits<Word>(table_.rows[dimension], point_),
        make_owen_key<Word>([&](u32 half) { return keys_[2 * dimension + half].words; }));
  }

  sobol_view table_;
  const key_block* keys_;
  u64 point_;
  u64 drawn_ = 0;
};

}  // namespace gridrand::monte_carlo::detail
