// samplers.hpp for N batches at once: the words of each lane's samples, under each method.
//
// A distribution draws through these, in the lanes that are `active`:
//   take<Word>(active)             the input of a value that maps one u32 or u64
//   take(active, parts, count)     the input of any other value, in `count` parts
//   retry_block(later, j, wanted)  block j of that value's retry stream, or of one `later` words on
//
// lane_batches calls the rest. `end` has the outputs of the calls that have ended, and returns the
// lanes in which that ends a sample.
#pragma once

#include <optional>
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

  [[nodiscard]] GRIDRAND_FN array<U, retry_block_words> retry_block(u64 later, u32 number,
                                                                    u64 /*wanted*/) const {
    const auto at = split_lanes(cursor_.position.value() + (later - taken_));
    const auto block =
        Engine::retry_engine::block(Engine::retry_key(key_, number), sequences_, at.low, at.high);
    return {{mirrored(block[0]), mirrored(block[1]), mirrored(block[2]), mirrored(block[3])}};
  }

  GRIDRAND_FN void start_batch(const batch_job& /*job*/, u64 batch, int lane) {
    sequences_ = blend_words<U>(u64{1} << lane, {high_word(batch), low_word(batch)}, sequences_);
    cursor_.restart(key_, batch, lane);
  }
  GRIDRAND_FN void finish_batch(const batch_job& /*job*/, int /*lane*/) const {}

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

  GRIDRAND_FN void start_samples(u64 /*chosen*/) const {}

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

  GRIDRAND_FN void start_samples(u64 chosen) { other_ = blend_words<U>(chosen, cursor_, other_); }

  template <class Count>
  GRIDRAND_FN u64 end(u64 ended, D* values, Count outputs) {
    const u64 turning = ended & ~in_second_;
    const u64 paired = ended & in_second_;
    const u64 behind = lane_bits(less(cursor_.position.value(), other_.position.value()));
    const auto reached = cursor_;
    cursor_ = blend_words<U>(turning | (paired & behind), other_, cursor_);
    other_ = blend_words<U>(turning, reached, other_);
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

/// Sobol points come lane by lane, from the scalar sources.
template <class Method, int N>
class lane_sampler {
 public:
  static constexpr int count = N;

  lane_sampler(const Method& method, int /*outputs*/) : method_{method}, lanes_(N) {}

  template <class Word>
  GRIDRAND_APART n_lanes<Word, N> take(u64 active) {
    auto words = bit_cast<array<Word, N>>(n_lanes<Word, N>{Word{1} << (8 * sizeof(Word) - 2)});
    for_each_lane(active, [&](int i) { words[i] = point(i).template next_input<Word>(); });
    return bit_cast<n_lanes<Word, N>>(words);
  }

  template <class Word, int K>
  GRIDRAND_APART void take(u64 active, lanes<Word, K>* parts, int length) {
    parts[0] = take<Word>(active);
    for (int part = 1; part < length; ++part) parts[part] = parts[0];
    for_each_lane(active, [&](int i) {
      constexpr int words = sizeof(Word) / sizeof(u32);
      const spare_words spare = lanes_[i].spare = point(i).take_spare(length * words);
      generator<> rng{spare.key, spare.sequence, spare.position + words};
      for (int part = 1; part < length; ++part) set_lane(parts[part], i, read_input<Word>(rng));
    });
  }

  [[nodiscard]] GRIDRAND_APART array<n_lanes<u32, N>, retry_block_words> retry_block(
      u64 later, u32 number, u64 wanted) const {
    array<n_lanes<u32, N>, retry_block_words> blocks{};
    for_each_lane(wanted, [&](int i) {
      const auto block = lanes_[i].spare.retries().after(later).block(number);
      for (int word = 0; word < retry_block_words; ++word) set_lane(blocks[word], i, block[word]);
    });
    return blocks;
  }

  /// Of a lane's draws so far, under the adaptive method.
  [[nodiscard]] double weight(int lane) { return point(lane).weight(); }

  // NOLINTBEGIN(bugprone-unchecked-optional-access): a lane starts before it is used
  void start_batch(const batch_job& job, u64 batch, int lane) {
    lanes_[lane].samples.emplace(method_, job, batch);
  }
  void finish_batch(const batch_job& job, int lane) const { lanes_[lane].samples->finish(job); }

  GRIDRAND_APART void start_samples(u64 chosen) {
    for_each_lane(chosen, [&](int i) { lanes_[i].point.emplace(lanes_[i].samples->start()); });
  }

  template <class Count>
  u64 end(u64 ended, n_lanes<double, N>* values, Count /*outputs*/) {
    for_each_lane(ended, [&](int i) { lanes_[i].samples->end(point(i), lane_at(values[0], i)); });
    return ended;
  }

 private:
  source_of<Method>& point(int lane) { return *lanes_[lane].point; }
  // NOLINTEND(bugprone-unchecked-optional-access)

  struct one_lane {
    std::optional<sampler<Method>> samples;
    std::optional<source_of<Method>> point;
    spare_words spare;
  };

  Method method_;
  std::vector<one_lane> lanes_;
};

}  // namespace
}  // namespace gridrand::monte_carlo::detail
