// The lane samplers of the methods on Sobol points.
#pragma once

#include <optional>

#include <gridrand/monte_carlo/lanes/samplers.hpp>

namespace gridrand::monte_carlo::detail {
namespace {

/// The draws that take more than a coordinate. Each replicate has a seed of its own for them, so
/// they go lane by lane. Self has take<Word>(active), and point(lane), the lane's scalar source.
template <class Self, int N>
class lane_points {
 public:
  static constexpr int count = N;
  static constexpr bool lets_idle_lanes_draw = false;

  template <class Word, int K>
  GRIDRAND_APART void take(u64 active, lanes<Word, K>* parts, int length) {
    Self& self = *static_cast<Self*>(this);
    parts[0] = self.template take<Word>(active);
    for (int part = 1; part < length; ++part) parts[part] = parts[0];
    for_each_lane(active, [&](int i) {
      constexpr int words = sizeof(Word) / sizeof(u32);
      const spare_words spare = spares_[i] = self.point(i).take_spare(length * words);
      generator<> rng{spare.key, spare.sequence, spare.position + words};
      for (int part = 1; part < length; ++part) set_lane(parts[part], i, read_input<Word>(rng));
    });
  }

  [[nodiscard]] GRIDRAND_APART array<n_lanes<u32, N>, retry_block_words> retry_block(
      u64 later, u32 number, u64 wanted) const {
    array<n_lanes<u32, N>, retry_block_words> blocks{};
    for_each_lane(wanted, [&](int i) {
      const auto block = spares_[i].retries().after(later).block(number);
      for (int word = 0; word < retry_block_words; ++word) set_lane(blocks[word], i, block[word]);
    });
    return blocks;
  }

 private:
  array<spare_words, N> spares_{};
};

/// table[index], for indices below 16.
template <int K>
GRIDRAND_FN lanes<u32, K> one_of_sixteen(const u32* table, lanes<u32, K> index) {
#if GRIDRAND_VECTOR_BYTES == 64
  GRIDRAND_UNROLL
  for (auto& each : index.r) {
    each = reg::of<u32>(
        _mm512_maskz_permutexvar_epi32(0xFFFF, __m512i(each), _mm512_loadu_si512(table)));
  }
  return index;
#elif GRIDRAND_VECTOR_BYTES == 32
  const auto* const halves = reinterpret_cast<const __m256i*>(table);
  GRIDRAND_UNROLL
  for (auto& each : index.r) {
    const __m256 low = _mm256_permutevar8x32_ps(__m256(_mm256_loadu_si256(halves)), __m256i(each));
    const __m256 high =
        _mm256_permutevar8x32_ps(__m256(_mm256_loadu_si256(halves + 1)), __m256i(each));
    each = reg::of<u32>(_mm256_blendv_ps(low, high, __m256(each << 28)));
  }
  return index;
#else
  return gather(table, index);
#endif
}

template <int N>
class lane_sampler<quasi, N> : public lane_points<lane_sampler<quasi, N>, N> {
  using U = n_lanes<u32, N>;
  using L = n_lanes<u64, N>;

 public:
  using lane_points<lane_sampler, N>::take;

  GRIDRAND_FN lane_sampler(const quasi& /*method*/, int /*outputs*/) : sources_(N) {}

  template <class Word>
  GRIDRAND_APART n_lanes<Word, N> take(u64 active) {
    const auto code = split_lanes(points_ ^ points_ >> 1);
    const u64 usual = active & lanes_where<relation::below>(drawn_, view_.table.dimensions) &
                      lanes_where<relation::equal>(code.high, 0U);
    n_lanes<Word, N> digits{Word{2}};  // a quarter, which no distribution takes long over
    if (usual != 0) {
      const U dimension = blend(usual, cast<u32>(drawn_), 0U);
      const auto* const keys = reinterpret_cast<const lane::row<u32>*>(view_.keys);
      const auto key = make_owen_key<n_lanes<Word, N>>(
          [&](u32 half) { return lookup(keys, first_key_ + (dimension << 1) + half); });
      const U plain = plain_digits(usual, dimension, blend(usual, code.low, 0U));
      digits = blend(usual, owen_scramble(cast<Word>(plain), key), digits);
    }
    for_each_lane(active & ~usual, [&](int i) {
      set_lane(digits, i, point(i).template digits_of<Word>(lane_at(drawn_, i)));
    });
    drawn_ = blend(active, drawn_ + 1, drawn_);
    return lane::reverse_bits(digits);
  }

  /// Few samples need one, so it is made on demand. It is not told which coordinates are taken.
  GRIDRAND_FN quasi_source& point(int lane) {
    if ((has_source_ >> lane & 1) == 0) {
      sources_[lane].emplace(view_, replicates_[lane], lane_at(points_, lane));
      has_source_ |= u64{1} << lane;
    }
    return *sources_[lane];  // NOLINT(bugprone-unchecked-optional-access)
  }

  GRIDRAND_FN void start_batch(const batch_job& job, u64 batch, int lane) {
    const u64 bit = u64{1} << lane;
    const batch_place place = job.cut.place_of(batch);
    view_ = job.points;
    replicates_[lane] = place.replicate;
    first_key_ =
        blend(bit, U{low_word(place.replicate * view_.blocks_per_replicate())}, first_key_);
    points_ = blend(bit, L{place.number * job.cut.batch_size}, points_);
  }
  GRIDRAND_FN void finish_batch(const batch_job& job, int lane) const {
    raise_to(job.dimensions_drawn, lane_at(most_drawn_, lane), false);
  }
  GRIDRAND_FN void start_samples(u64 /*chosen*/) const {}

  template <class Count>
  GRIDRAND_FN u64 end(u64 ended, n_lanes<double, N>* /*values*/, Count /*outputs*/) {
    most_drawn_ = blend(lanes_where<relation::below>(most_drawn_, drawn_), drawn_, most_drawn_);
    drawn_ = blend(~ended, drawn_, 0);
    points_ = blend(ended, points_ + 1, points_);
    has_source_ &= ~ended;
    return ended;
  }

 private:
  /// As quasi/directions.hpp has it, from the Gray code.
  [[nodiscard]] GRIDRAND_FN U plain_digits(u64 chosen, const U& dimension, U code) const {
    const direction_sums* const rows = view_.table.data();
    const u32 first = lane_at(dimension, __builtin_ctzll(chosen));
    U digits = 0U;
    if ((chosen & ~lanes_where<relation::equal>(dimension, first)) != 0) {
      for_each_lane(chosen, [&](int i) {
        set_lane(digits, i, sum_of_groups(rows[lane_at(dimension, i)].early, lane_at(code, i)));
      });
      return digits;
    }
    for (int group = 0; lanes_below(code, 1U) != all_lanes<N>; ++group, code = code >> 4) {
      digits = digits ^ one_of_sixteen(rows[first].early[group], code & 15U);
    }
    return digits;
  }

  L points_{0U};
  L drawn_{0U};
  L most_drawn_{0U};
  U first_key_{0U};
  quasi_view view_{};
  array<u64, N> replicates_{};
  u64 has_source_ = 0;
  std::vector<std::optional<quasi_source>> sources_;
};

/// A draw searches the maps of every channel, so all of it goes lane by lane.
template <int N>
class lane_sampler<adaptive, N> : public lane_points<lane_sampler<adaptive, N>, N> {
 public:
  using lane_points<lane_sampler, N>::take;

  GRIDRAND_FN lane_sampler(const adaptive& method, int /*outputs*/) : method_{method}, lanes_(N) {}

  template <class Word>
  GRIDRAND_APART n_lanes<Word, N> take(u64 active) {
    n_lanes<Word, N> words{Word{1} << (8 * sizeof(Word) - 2)};
    for_each_lane(active, [&](int i) { set_lane(words, i, point(i).template next_input<Word>()); });
    return words;
  }

  // NOLINTBEGIN(bugprone-unchecked-optional-access): a lane starts before it is used
  GRIDRAND_FN adaptive_source& point(int lane) { return *lanes_[lane].point; }

  GRIDRAND_APART void start_batch(const batch_job& job, u64 batch, int lane) {
    lanes_[lane].samples.emplace(method_, job, batch);
  }
  GRIDRAND_FN void finish_batch(const batch_job& job, int lane) const {
    lanes_[lane].samples->finish(job);
  }

  GRIDRAND_APART void start_samples(u64 chosen) {
    for_each_lane(chosen, [&](int i) { lanes_[i].point.emplace(lanes_[i].samples->start()); });
  }

  template <class Count>
  GRIDRAND_FN u64 end(u64 ended, n_lanes<double, N>* values, Count /*outputs*/) {
    for_each_lane(ended, [&](int i) { lanes_[i].samples->end(point(i), lane_at(values[0], i)); });
    return ended;
  }
  // NOLINTEND(bugprone-unchecked-optional-access)

 private:
  struct one_lane {
    std::optional<sampler<adaptive>> samples;
    std::optional<adaptive_source> point;
  };

  adaptive method_;
  std::vector<one_lane> lanes_;
};

}  // namespace
}  // namespace gridrand::monte_carlo::detail
