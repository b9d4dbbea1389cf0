// One sequence dealt round a team of threads, like cards: repeatable, and with no communication.
//
//   gr::take_turns turns{rng, rank, size};
//   turns.draw(law);  // value rank, then rank + size, then rank + 2 * size ...
#pragma once

#include <gridrand/generator.hpp>

namespace gridrand {

/// Every member must start from an equal generator, have its own rank below `size`, and draw the
/// same distributions in the same order. A round then equals `size` draws from that generator.
template <class Engine = philox>
class take_turns {
  static_assert(!detail::by_jump<Engine>, "random access costs XORWOW a jump: use philox");
  static_assert(!detail::by_run<Engine>,
                "each value would cost this engine hundreds of steps through a run: use philox, or "
                "give each thread a sequence of its own");

 public:
  template <class Rank, class Size, class = detail::if_integer<Rank>,
            class = detail::if_integer<Size>>
  GRIDRAND_FN take_turns(const generator<Engine>& rng, Rank rank, Size size)
      : round_{rng}, rank_{static_cast<u64>(rank)}, size_{static_cast<u64>(size)} {}

  template <class Distribution>
  GRIDRAND_FN typename Distribution::result_type draw(const Distribution& law) {
    const auto value = at(round_, rank_, law);
    if constexpr (detail::is_distribution<Distribution>) round_.discard(size_ * words_of(law));
    return value;
  }

  /// Writes the next row of a row law.
  template <class RowLaw>
  GRIDRAND_FN void draw(const RowLaw& law, typename RowLaw::result_type* row) {
    detail::draw_row(*this, law, row, detail::first_complaint::of(round_).hear(law.check()));
  }

  /// A generator just past the rounds that this member has drawn.
  [[nodiscard]] GRIDRAND_FN generator<Engine> rest() const { return round_; }

 private:
  generator<Engine> round_;
  u64 rank_;
  u64 size_;
};

}  // namespace gridrand
