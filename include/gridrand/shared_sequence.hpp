// One cursor that many threads draw from on demand. Each value goes out exactly once, with no
// gaps. Which thread gets which value depends on timing; take_turns is the repeatable way.
//
//   __shared__ gr::shared_sequence<> cursor;
//   if (threadIdx.x == 0) cursor.reset(rng);
//   __syncthreads();
//   while (hungry()) eat(cursor.draw(law));
//
// It may live in global or shared memory, for the threads of one GPU, or in host memory, for CPU
// threads. It is trivially copyable, so cudaMemcpy moves it between the two.
#pragma once

#include <gridrand/core/counters.hpp>
#include <gridrand/generator.hpp>

namespace gridrand {

template <class Engine = philox>
class shared_sequence {
  static_assert(!detail::by_jump<Engine>, "random access costs XORWOW a jump: use philox");
  static_assert(!detail::by_run<Engine>,
                "each value would cost this engine hundreds of steps through a run: use philox, or "
                "give each thread a sequence of its own");
  using key_type = typename Engine::key_type;

 public:
  /// Does nothing, as a __shared__ variable requires. Call reset before drawing.
  shared_sequence() = default;
  GRIDRAND_FN explicit shared_sequence(const generator<Engine>& rng) { reset(rng); }

  /// Starts from where `rng` stands. No thread may be drawing.
  GRIDRAND_FN void reset(const generator<Engine>& rng) {
    key_ = detail::words_of_key(rng.key());
    sequence_ = rng.sequence();
    position_ = rng.position();
  }

  /// The next value that no thread has had. Threads may mix distributions freely.
  template <class Distribution>
  GRIDRAND_FN typename Distribution::result_type draw(const Distribution& law) {
    if constexpr (!detail::is_distribution<Distribution>) {
      return detail::refuse_to_draw<Distribution>();
    } else if constexpr (detail::has_forms<Distribution>) {
      return law.is_short() ? draw(law.short_form()) : draw(law.long_form());
    } else {
      return generator_at(detail::claim<words_per_value<Distribution>>(&position_)).draw(law);
    }
  }

  /// Writes the next row of a row law.
  template <class RowLaw>
  GRIDRAND_FN void draw(const RowLaw& law, typename RowLaw::result_type* row) {
    detail::draw_row(*this, law, row, law.check() == nullptr);
  }

  /// A generator just past everything handed out. No thread may be drawing.
  [[nodiscard]] GRIDRAND_FN generator<Engine> rest() const { return generator_at(position_); }

 private:
  // Plain words, because neither kind of key may be left uninitialised.
  using key_words = array<u32, sizeof(key_type) / sizeof(u32)>;

  [[nodiscard]] GRIDRAND_FN generator<Engine> generator_at(u64 place) const {
    return generator<Engine>{detail::key_from_words<key_type>(key_), sequence{sequence_},
                             position{place}};
  }

  key_words key_;
  u64 sequence_;
  unsigned long long position_;
};

}  // namespace gridrand
