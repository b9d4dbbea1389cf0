// The source that a function gets under the quasi method.
#pragma once

#include <gridrand/generator.hpp>
#include <gridrand/monte_carlo/layout.hpp>
#include <gridrand/monte_carlo/methods.hpp>
#include <gridrand/quasi/sobol.hpp>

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

/// Where a value's pseudo-random words start.
struct spare_words {
  seed key;
  u64 sequence;
  u64 position;

  [[nodiscard]] GRIDRAND_FN retry_stream<philox> retries() const {
    return {key, sequence, position};
  }
};

/// Draws from one Sobol point. Each takes the next dimension for the first of its inputs, which is
/// the one that a law inverts if it can. Any other inputs, and retries, are pseudo-random.
///
/// Source has next_word<Word>(), which makes an input from next_coordinate<Word>().
template <class Source>
class point_draws {
 public:
  GRIDRAND_FN point_draws(const quasi_view& view, u64 replicate, u64 point)
      : table_{view.table},
        keys_{view.keys + replicate * view.blocks_per_replicate()},
        point_{point} {}

  /// The next dimension, as a word.
  GRIDRAND_FN u32 operator()() { return next_input<u32>(); }

  template <class Distribution>
  GRIDRAND_FN typename Distribution::result_type draw(const Distribution& law) {
    complaint_.check(law);
    if constexpr (!is_distribution<Distribution>) {
      return refuse_to_draw<Distribution>();
    } else if constexpr (has_forms<Distribution>) {
      return law.is_short() ? draw(law.short_form()) : draw(law.long_form());
    } else if constexpr (maps_one_input<Distribution>()) {
      return try_once(law, next_input<typename Distribution::input_type>()).value;
    } else {
      const spare_words spare = take_spare(words_per_value<Distribution>);
      typename Distribution::input_type input{};
      if constexpr (is_array<decltype(input)>) {
        generator<> rng{spare.key, spare.sequence, spare.position};
        input = read_input<decltype(input)>(rng);
      }
      replace_first(input);
      return evaluate(law, input, spare.retries());
    }
  }

  /// Writes the next row of a row law.
  template <class RowLaw>
  GRIDRAND_FN void draw(const RowLaw& law, typename RowLaw::result_type* row) {
    gridrand::detail::draw_row(*this, law, row, complaint_.hear(law.check()));
  }

  /// It takes two dimensions. The child's draws are pseudo-random.
  [[nodiscard]] GRIDRAND_FN generator<> split() {
    return child_of<philox>(*this, complaint_.to_run());
  }

  friend GRIDRAND_FN first_complaint& complaint_of(point_draws& source) {
    return source.complaint_;
  }

  [[nodiscard]] GRIDRAND_FN u64 index() const { return point_; }

  template <class Input>
  GRIDRAND_FN Input next_input() {
    return static_cast<Source*>(this)->template next_word<unsigned_like<Input>>();
  }

  /// For a value of so many words that does more than map one input.
  GRIDRAND_FN spare_words take_spare(int words) {
    const spare_words taken{spare_seed(), point_, spare_position_};
    spare_position_ += (words + 3) / 4 * 4;
    return taken;
  }

  /// The scrambled digits of any dimension, in reverse.
  template <class Word>
  [[nodiscard]] GRIDRAND_FN Word digits_of(u64 dimension) const {
    if (GRIDRAND_SELDOM(dimension >= table_.dimensions)) {
      const auto block = block_at<philox>(spare_seed(), point_, dimension);
      return static_cast<Word>(join(block[1], block[0]));
    }
    return owen_scramble(
        plain_digits<Word>(table_.data()[dimension], point_),
        make_owen_key<Word>([&](u32 half) { return keys_[2 * dimension + half].words; }));
  }

 protected:
  [[nodiscard]] GRIDRAND_FN u64 coordinates_taken() const { return drawn_; }

  template <class Word>
  GRIDRAND_FN Word next_coordinate() {
    return lane::reverse_bits(digits_of<Word>(drawn_++));
  }

 private:
  template <class Input>
  GRIDRAND_FN void replace_first(Input& input) {
    if constexpr (is_array<Input>) {
      replace_first(input[0]);
    } else {
      input = next_input<Input>();
    }
  }

  [[nodiscard]] GRIDRAND_FN seed spare_seed() const {
    const auto& spare = keys_[2 * table_.dimensions].words;
    return seed{join(spare[1], spare[0])};
  }

  sobol_view table_;
  const key_block* keys_;
  u64 point_;
  u64 drawn_ = 0;
  u64 spare_position_ = u64{1} << 63;  // far past the blocks of the dimensions
  first_complaint complaint_;
};

class quasi_source : public point_draws<quasi_source> {
 public:
  using point_draws::point_draws;

  [[nodiscard]] GRIDRAND_FN u64 dimensions_drawn() const { return coordinates_taken(); }

 private:
  friend class point_draws<quasi_source>;

  template <class Word>
  GRIDRAND_FN Word next_word() {
    return next_coordinate<Word>();
  }
};

}  // namespace gridrand::monte_carlo::detail
