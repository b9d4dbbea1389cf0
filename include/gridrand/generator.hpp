// A generator is a place in one sequence. Make it where you use it, and pass it by reference.
//
//   gr::generator<> rng{seed, gr::sequence{path}};
//   const float z = rng.draw(gr::normal<float>{0, 1});
//
// A copy repeats the original's values. Nothing here throws or allocates.
#pragma once

#include <gridrand/core/address.hpp>
#include <gridrand/core/complaint.hpp>
#include <gridrand/core/row_law.hpp>
#include <gridrand/engines/cursor.hpp>
#include <gridrand/engines/philox.hpp>
#include <gridrand/engines/retries.hpp>

namespace gridrand {

template <class Engine = philox>
class generator;

namespace detail {

/// The standard library calls a generator's `min` and `max`, and Thrust subtracts them.
template <u32 Value>
struct word_bound {
  GRIDRAND_FN constexpr u32 operator()() const { return Value; }
  GRIDRAND_FN constexpr operator u32() const { return Value; }
};

/// bits<u64>, which is in a layer of its own.
struct two_words {
  using input_type = u64;
  using result_type = u64;

  GRIDRAND_FN u64 operator()(u64 input) const { return input; }
};

template <class Engine, class Source>
GRIDRAND_FN auto generator_from_words(Source& rng) {
  if constexpr (is_secret<Engine>) {
    return generator<Engine>{key_from_words<secret_key>(read_input<words<8>>(rng))};
  } else {
    const seed key{rng.draw(two_words{})};
    return generator<conditional<true, philox, Engine>>{key, sequence{rng.draw(two_words{})}};
  }
}

/// The split() of any source of that engine's words, which has that line to a run.
template <class Engine, class Source>
GRIDRAND_FN auto child_of(Source& rng, listener::line to_run) {
  auto child = generator_from_words<Engine>(rng);
  first_complaint::of(child).to_run() = to_run;
  return child;
}

}  // namespace detail

/// Also a uniform random bit generator for the standard library and for Thrust.
template <class Engine>
class generator {
 public:
  using engine_type = Engine;
  using key_type = typename Engine::key_type;  // seed, or secret_key for chacha20
  using result_type = u32;

  GRIDRAND_FN explicit generator(const key_type& key, gridrand::sequence sequence = {},
                                 gridrand::position position = {})
      : key_{key},
        sequence_{sequence.value},
        position_{position.value},
        cursor_{key, sequence.value, position.value} {}

  /// From another generator's key(), sequence() and position(). It takes no other type than theirs,
  /// so two bare numbers must still say which is which.
  template <class Word, class = typename detail::only_if<detail::is_same<Word, u64>>::type>
  GRIDRAND_FN generator(const key_type& key, Word sequence, Word position)
      : key_{key}, sequence_{sequence}, position_{position}, cursor_{key, sequence, position} {}

  template <class Integer, class... Rest, class = detail::if_integer<Integer>>
  GRIDRAND_FN explicit generator(Integer /*number*/, Rest... /*rest*/)
      : generator{detail::declared<key_type>()} {
    static_assert(sizeof(Integer) == 0,
                  "a generator takes no bare number: write {gr::seed{1234}}, or {gr::seed{1234}, "
                  "gr::sequence{i}}");
  }

  static constexpr detail::word_bound<0> min{};
  static constexpr detail::word_bound<~u32{0}> max{};

  /// The next word.
  GRIDRAND_FN u32 operator()() { return cursor_.next(key_, sequence_, position_++); }

  /// The next value of `law`. It takes words_of(law) words, whatever the value.
  template <class Distribution>
  GRIDRAND_FN typename Distribution::result_type draw(const Distribution& law) {
    complaint_.check(law);
    if constexpr (!detail::is_distribution<Distribution>) {
      return detail::refuse_to_draw<Distribution>();
    } else if constexpr (detail::has_forms<Distribution>) {
      return law.is_short() ? draw(law.short_form()) : draw(law.long_form());
    } else {
      const detail::retry_stream<Engine> retries{key_, sequence_, position_};
      return detail::evaluate(law, next_input<Distribution>(), retries);
    }
  }

  /// Writes the next row of a row law.
  template <class RowLaw>
  GRIDRAND_FN void draw(const RowLaw& law, typename RowLaw::result_type* row) {
    detail::draw_row(*this, law, row, complaint_.hear(law.check()));
  }

  /// An independent generator, whose seed and sequence are the next four words. It is a
  /// generator<>, but chacha20's child is a chacha20 whose key is the next eight words.
  [[nodiscard]] GRIDRAND_FN auto split() {
    return detail::child_of<Engine>(*this, complaint_.to_run());
  }

  /// Skips words: at no cost, in up to 1,023 steps for philox_sfc32, or by a jump for XORWOW.
  GRIDRAND_FN void discard(u64 words) {
    position_ += words;
    cursor_.skip(key_, sequence_, words, position_);
  }

  [[nodiscard]] GRIDRAND_FN const key_type& key() const { return key_; }
  [[nodiscard]] GRIDRAND_FN gridrand::seed seed() const {
    static_assert(detail::is_same<key_type, gridrand::seed>, "chacha20 has a key, not a seed");
    return key_;
  }
  [[nodiscard]] GRIDRAND_FN u64 sequence() const { return sequence_; }
  /// The number of words before the next one, modulo 2^64.
  [[nodiscard]] GRIDRAND_FN u64 position() const { return position_; }

  friend GRIDRAND_FN bool operator==(const generator& a, const generator& b) {
    return a.key_ == b.key_ && a.sequence_ == b.sequence_ && a.position_ == b.position_;
  }
  friend GRIDRAND_FN bool operator!=(const generator& a, const generator& b) { return !(a == b); }

 private:
  friend class detail::first_complaint;

  template <class Distribution>
  GRIDRAND_FN typename Distribution::input_type next_input() {
    constexpr int count = words_per_value<Distribution>;
    if constexpr (detail::by_run<Engine> && count > 1 && count <= 16) {
      position_ += count;
      const words<count> taken = cursor_.template next_words<count>(key_, sequence_);
      return detail::input_at<Distribution>(taken.items);
    } else {
      return detail::read_input<typename Distribution::input_type>(*this);
    }
  }

  key_type key_;
  u64 sequence_;
  u64 position_;
  detail::cursor<Engine> cursor_;
  detail::first_complaint complaint_;
};

/// The value that `rng` would give after `index` other draws of `law`. Any number of threads may
/// call this on one generator. On philox_sfc32 it costs a block and up to 1,023 steps.
template <class Engine, class Integer, class Distribution, class = detail::if_integer<Integer>>
GRIDRAND_FN typename Distribution::result_type at(const generator<Engine>& rng, Integer index,
                                                  const Distribution& law) {
  static_assert(!detail::by_jump<Engine>, "random access costs XORWOW a jump: use philox");
  generator<Engine> there = rng;
  if constexpr (detail::is_distribution<Distribution>) {
    there.discard(static_cast<u64>(index) * words_of(law));
  }
  return there.draw(law);
}

/// Writes row `index` of the rows that a fill from `rng` would make.
template <class Engine, class Integer, class RowLaw, class = detail::if_integer<Integer>>
GRIDRAND_FN void at(const generator<Engine>& rng, Integer index, const RowLaw& law,
                    typename RowLaw::result_type* row) {
  static_assert(!detail::by_jump<Engine>, "random access costs XORWOW a jump: use philox");
  const u64 before = static_cast<u64>(index);
  generator<Engine> there = rng;
  there.discard(before * static_cast<u64>(law.columns()) *
                words_per_value<typename RowLaw::part_type>);
  const auto own = detail::law_of_row(law, before, 0);
  detail::draw_row(there, own, row, detail::first_complaint::of(there).hear(own.check()));
}

}  // namespace gridrand
