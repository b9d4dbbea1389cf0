// samplers.hpp for N batches at once: the words of each lane's samples, under each method.
// points.hpp has those on Sobol points.
//
// A distribution draws through these, in the lanes that are `active`:
//   take<Word>(active)             the input of a value that maps one u32 or u64
//   take(active, parts, count)     the input of any other value, in `count` parts
//   retry_block(later, j, wanted)  block j of that value's retry stream, or of one `later` words on
//
// lane_batches calls the rest. `end` has the outputs of the calls that have ended, and returns the
// lanes in which that ends a sample.
#pragma once

#include <vector>

#include <gridrand/monte_carlo/lanes/cursors.hpp>
#include <gridrand/monte_carlo/samplers.hpp>

namespace gridrand::monte_carlo::detail {
namespace {

template <class Method, int N>
class lane_sampler;

template <class Engine, int N, bool Mirrors>
class lane_generators {
 public:
  static constexpr int count = N;
  /// A lane that has no batch may be active, which saves masking.
  static constexpr bool lets_idle_lanes_draw = true;
  using U = n_lanes<u32, N>;
  using D = n_lanes<double, N>;

  GRIDRAND_FN explicit lane_generators(const typename Engine::key_type& key) : key_{key} {}

  template <class Word>
  GRIDRAND_FN n_lanes<Word, N> take(u64 active) {
    auto words = cursor_.template next<sizeof(Word) / sizeof(u32)>(key_, sequences_, active);
    GRIDRAND_UNROLL
    for (U& word : words.items) word = mirrored(word);
    if constexpr (is_same<Word, u32>) {
      return words[0];
    } else {
      return join_lanes(words[0], words[1]);
    }
  }

  template <class Word, int K>
  GRIDRAND_FN void take(u64 active, lanes<Word, K>* parts, int length) {
    GRIDRAND_ROLLED
    for (int i = 0; i < length; ++i) parts[i] = take<Word>(active);
    taken_ = length * sizeof(Word) / sizeof(u32);
  }

  [[nodiscard]] GRIDRAND_APART array<U, retry_block_words> retry_block(u64 later, u32 number,
                                                                       u64 /*wanted*/) const {
    const auto at = split_lanes(cursor_.position.value() + (later - taken_));
    const auto block = block_in_lanes(type_tag<typename Engine::retry_engine>{},
                                      Engine::retry_key(key_, number), sequences_, at.low, at.high);
    return {{mirrored(block[0]), mirrored(block[1]), mirrored(block[2]), mirrored(block[3])}};
  }

  GRIDRAND_FN void start_batch(const batch_job& /*job*/, u64 batch, int lane) {
    set_lane(sequences_.high, lane, high_word(batch));
    set_lane(sequences_.low, lane, low_word(batch));
    cursor_.restart(key_, batch, lane);
  }
  GRIDRAND_FN void finish_batch(const batch_job& /*job*/, int /*lane*/) const {}
  GRIDRAND_FN void start_samples(u64 /*chosen*/) const {}

 protected:
  lane_cursor<Engine, U> cursor_{};
  U flips_{0U};

 private:
  [[nodiscard]] GRIDRAND_FN U mirrored(U word) const { return Mirrors ? word ^ flips_ : word; }

  typename Engine::key_type key_;
  lane::wide_product<U> sequences_{};
  u64 taken_ = 0;  // words, by the last value that may retry
};

template <class Engine, int N>
class lane_sampler<plain<Engine>, N> : public lane_generators<Engine, N, false> {
 public:
  GRIDRAND_FN lane_sampler(const plain<Engine>& method, int /*outputs*/)
      : lane_generators<Engine, N, false>{method.key} {}

  template <class Count>
  GRIDRAND_FN u64 end(u64 ended, n_lanes<double, N>* /*values*/, Count /*outputs*/) const {
    return ended;
  }
};

template <class Engine, int N>
class lane_sampler<antithetic<Engine>, N> : public lane_generators<Engine, N, true> {
  using base = lane_generators<Engine, N, true>;
  using base::cursor_;
  using base::flips_;
  using typename base::D;
  using typename base::U;

 public:
  GRIDRAND_FN lane_sampler(const antithetic<Engine>& method, int outputs)
      : base{method.key}, firsts_(outputs, D{0.0}) {}

  GRIDRAND_FN void start_batch(const batch_job& job, u64 batch, int lane) {
    base::start_batch(job, batch, lane);
    set_lanes<U>(other_, u64{1} << lane, cursor_);
  }

  template <class Count>
  GRIDRAND_FN u64 end(u64 ended, D* values, Count outputs) {
    const u64 turning = ended & ~in_second_;
    const u64 paired = ended & in_second_;
    const u64 behind =
        lanes_where<relation::below>(cursor_.position.value(), other_.position.value());
    // A first call's cursors change places. After a second, both are where the further one is.
    for_each_pair<U>(
        cursor_, other_, [&](U & own, U & other) __attribute__((always_inline)) {
          const U reached = own;
          own = blend(turning | (paired & behind), other, own);
          other = blend(turning | (paired & ~behind), reached, other);
        });
    in_second_ ^= ended;
    flips_ = blend(in_second_, U{~0U}, 0U);
    for_each_output(outputs, [&](int i) {
      firsts_[i] = blend(turning, values[i], firsts_[i]);
      values[i] = mean_of_two(firsts_[i], values[i]);
    });
    return paired;
  }

 private:
  lane_cursor<Engine, U> other_{};  // where the pair starts, and then where its first call ended
  u64 in_second_ = 0;
  std::vector<D> firsts_;
};

}  // namespace
}  // namespace gridrand::monte_carlo::detail
