// The words of a sequence, made ahead by the fills' vector loops. Compiled Python cannot
// have an engine inlined, and a call for each word would cost more than all the rest of a draw.
#pragma once

#include <algorithm>
#include <catalogue/any_generator.hpp>
#include <gridrand/fill.hpp>
#include <gridrand/monte_carlo/mirrored_source.hpp>

namespace gridrand::python {

/// A source with the values of a generator, or of its mirrored_source.
class word_window {
 public:
  template <class Engine>
  word_window(const generator<Engine>& start, u32* memory, u64 room)
      : ahead_{start}, words_{memory}, room_{room}, first_{start.position()}, position_{first_} {}

  GRIDRAND_FN u32 operator()() {
    if (GRIDRAND_SELDOM(position_ - first_ >= count_)) move_on();
    return words_[position_++ - first_] ^ flip_;
  }

  template <class Law>
  GRIDRAND_FN typename Law::result_type draw(const Law& law) {
    if constexpr (detail::has_forms<Law>) {
      return law.is_short() ? draw(law.short_form()) : draw(law.long_form());
    } else {
      const u64 start = position_;
      const auto input = detail::read_input<typename Law::input_type>(*this);
      return detail::evaluate(law, input, retries{this, start});
    }
  }

  /// Its position is of no use.
  [[nodiscard]] const catalogue::any_generator& source() const { return ahead_; }

  /// Compiled code may move it on in place.
  [[nodiscard]] const u64& position() const { return position_; }

  /// The words that are made from the position on, which must follow a draw. They are not mirrored.
  [[nodiscard]] const u32* next_words() const { return words_ + (position_ - first_); }
  [[nodiscard]] u64 words_left() const { return count_ - (position_ - first_); }

  /// Goes on in more memory.
  void move_into(u32* memory, u64 room) {
    std::copy_n(words_, count_, memory);
    words_ = memory;
    room_ = room;
  }

  /// The function that draws from it looks after its own parameters.
  friend detail::first_complaint complaint_of(const word_window& /*words*/) { return {}; }

  void go_to(u64 where, bool is_mirrored) {
    position_ = where;
    flip_ = is_mirrored ? ~u32{0} : 0;
  }

 private:
  struct retries {
    const word_window* from;
    u64 position;

    [[nodiscard]] GRIDRAND_OUT_OF_LINE words<detail::retry_block_words> block(u32 number) const {
      const auto of = [&](const auto& rng) {
        using engine = typename std::decay_t<decltype(rng)>::engine_type;
        const detail::retry_stream<engine> stream{rng.key(), rng.sequence(), position};
        return monte_carlo::detail::mirrored_retries<engine>{stream, from->flip_}.block(number);
      };
      return std::visit(of, from->ahead_);
    }
    [[nodiscard]] retries after(u64 count) const { return {from, position + count}; }
  };

  // It grows, so that few draws waste little. It ends where positions wrap round.
  GRIDRAND_OUT_OF_LINE void move_on() {
    first_ = position_;
    count_ = std::min(std::clamp<u64>(4 * count_, 16, room_) - 1, ~first_) + 1;
    std::visit([&](auto& rng) { make_words(rng); }, ahead_);
  }

  template <class Engine>
  void make_words(generator<Engine>& rng) {
    if (rng.position() != first_) rng = {rng.key(), rng.sequence(), first_};
    // A fill takes as long to start as a few blocks do. And until there are runs for its lanes, it
    // would step through their words twice.
    if (count_ >= (detail::by_block<Engine> ? 32 : 8192)) {
      fill(on_cpu{1}, rng, bits<u32>{}, words_, count_);
    } else {
      detail::write_words_one_by_one<Engine>(&rng, first_, words_, count_);
    }
  }

  catalogue::any_generator ahead_;
  u32* words_;
  u64 room_;
  u64 first_;
  u64 position_;
  u64 count_ = 0;
  u32 flip_ = 0;
};

}  // namespace gridrand::python
