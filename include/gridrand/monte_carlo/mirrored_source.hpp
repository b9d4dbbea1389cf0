// The source of the second call of an antithetic pair: a generator with every word complemented,
// those of its retry streams too. Each law keeps its distribution, whether or not it is monotone.
#pragma once

#include <gridrand/generator.hpp>
#include <gridrand/monte_carlo/layout.hpp>

namespace gridrand::monte_carlo::detail {

template <class Engine>
struct mirrored_retries {
  retry_stream<Engine> stream;
  u32 flips;

  [[nodiscard]] GRIDRAND_FN words<retry_block_words> block(u32 number) const {
    words<retry_block_words> made = stream.block(number);
    GRIDRAND_UNROLL
    for (u32& word : made.items) word ^= flips;
    return made;
  }

  [[nodiscard]] GRIDRAND_FN mirrored_retries after(u64 count) const {
    return {stream.after(count), flips};
  }
};

template <class Engine>
struct mirrored_source {
  generator<Engine> original;
  first_complaint complaint{};
  u32 flips = ~u32{0};  // or 0, so that one type can serve both calls of a pair

  GRIDRAND_FN u32 operator()() { return original() ^ flips; }

  template <class Distribution>
  GRIDRAND_FN typename Distribution::result_type draw(const Distribution& law) {
    complaint.check(law);
    if constexpr (!is_distribution<Distribution>) {
      return refuse_to_draw<Distribution>();
    } else if constexpr (has_forms<Distribution>) {
      return law.is_short() ? draw(law.short_form()) : draw(law.long_form());
    } else {
      const mirrored_retries<Engine> retries{
          {original.key(), original.sequence(), original.position()}, flips};
      return evaluate(law, read_input<typename Distribution::input_type>(*this), retries);
    }
  }

  /// Writes the next row of a row law.
  template <class RowLaw>
  GRIDRAND_FN void draw(const RowLaw& law, typename RowLaw::result_type* row) {
    gridrand::detail::draw_row(*this, law, row, complaint.hear(law.check()));
  }

  [[nodiscard]] GRIDRAND_FN auto split() { return child_of<Engine>(*this, complaint.to_run()); }

  friend GRIDRAND_FN first_complaint& complaint_of(mirrored_source& source) {
    return source.complaint;
  }
};

}  // namespace gridrand::monte_carlo::detail
