// sums.hpp, for a batch in each lane.
#pragma once

#include <vector>

#include <gridrand/core/vector/lane_bits.hpp>
#include <gridrand/monte_carlo/kept_rows.hpp>
#include <gridrand/monte_carlo/sums.hpp>

namespace gridrand::monte_carlo::detail {
namespace {

/// Shifted sums, for moments of any shape.
template <class D, class Count>
class lane_sums {
 public:
  GRIDRAND_FN lane_sums(const moments_shape& shape, Count outputs)
      : shape_{shape}, outputs_{outputs}, room_(shape.size() + outputs, D{0.0}) {}

  /// The lanes in `fresh`, which are among the chosen, have their batch's first sample.
  GRIDRAND_FN void add(u64 chosen, u64 fresh, D* values) {
    D* const sums = room_.data();
    if (GRIDRAND_SELDOM(fresh != 0)) {
      for_each_output(outputs_, [&](int i) { shifts()[i] = blend(fresh, values[i], shifts()[i]); });
      for (int k = 1; k < shape().size(); ++k) sums[k] = blend(fresh, D{0.0}, sums[k]);
      chosen &= ~fresh;
    }
    for_each_output(outputs_, [&](int i) {
      values[i] = sub(values[i], shifts()[i]);
      sums[1 + i] = blend(chosen, gridrand::detail::add(sums[1 + i], values[i]), sums[1 + i]);
    });
    shape().for_each_product([&](int i, int j, int where) __attribute__((always_inline)) {
      sums[where] = blend(chosen, fma(values[i], values[j], sums[where]), sums[where]);
    });
  }

  GRIDRAND_FN void write_means(int lane, double count, double* means) {
    for_each_output(outputs_, [&](int i) {
      means[i] = lane::add(lane_at(shifts()[i], lane), lane::div(sum_at(1 + i, lane), count));
    });
  }

  GRIDRAND_FN void write(int lane, double count, double* moments) {
    moments[0] = count;
    write_means(lane, count, moments + 1);
    shape().for_each_product([&](int i, int j, int where) {
      const double offset = lane::div(sum_at(1 + i, lane), count);
      moments[where] = lane::fma(-offset, sum_at(1 + j, lane), sum_at(where, lane));
    });
  }

 private:
  /// With as much as possible known to the compiler.
  [[nodiscard]] GRIDRAND_FN moments_shape shape() const {
    return {outputs_, outputs_ <= most_paired_outputs ? 0 : shape_.controls, shape_.control};
  }
  GRIDRAND_FN D* shifts() { return room_.data() + shape().size(); }
  [[nodiscard]] GRIDRAND_FN double sum_at(int where, int lane) const {
    return lane_at(room_[where], lane);
  }

  moments_shape shape_;
  Count outputs_;
  std::vector<D> room_;  // laid out as moments are, and then the shifts
};

/// kept_rows.hpp, for a batch in each lane.
template <int N>
class lane_rows {
  using D = n_lanes<double, N>;

 public:
  GRIDRAND_FN void start_batch(const batch_job& job, u64 batch, int lane) {
    rows_[lane] = first_row_of(job, batch);
  }

  /// Returns those of the chosen lanes that have a value which is not finite.
  GRIDRAND_FN u64 add(u64 chosen, const D* values, int outputs) {
    constexpr int tile = 32;  // so many outputs of all lanes stay in the nearest cache
    u64 faulty = 0;
    for (int first = 0; first < outputs; first += tile) {
      const int count = lesser(tile, outputs - first);
      for_each_lane(
          chosen, [&](int lane) __attribute__((always_inline)) {
            double* const row = rows_[lane];
            bool is_faulty = false;
            for (int i = 0; i < count; ++i) {
              const double value = lane_at(values[first + i], lane);
              row[i] = value;
              is_faulty |= !is_finite(value);
            }
            faulty |= u64{is_faulty} << lane;
            rows_[lane] = row + count;
          });
    }
    return faulty;
  }

 private:
  array<double*, N> rows_{};
};

/// Counted sums. An output is the bits of the lanes in which it is 1.
template <int N, int Outputs>
class lane_counts {
  using scalar = counted_sums<Outputs>;

 public:
  GRIDRAND_FN lane_counts(const moments_shape& /*shape*/, int /*outputs*/) {}

  GRIDRAND_FN void add(u64 chosen, u64 fresh, const u64* values) {
    if (GRIDRAND_SELDOM(fresh != 0)) {
      for (int i = 0; i < Outputs; ++i) first_[i] ^= (first_[i] ^ values[i]) & fresh;
      for (auto& count : together_.items) count = blend(~fresh, count, 0U);
    }
    int k = 0;
    for_each_output(known_count<Outputs>{}, [&](int i) {
      for (int j = 0; j <= i; ++j, ++k) {
        together_[k] = blend(chosen & values[i] & values[j], together_[k] + 1U, together_[k]);
      }
    });
  }

  GRIDRAND_FN void write_means(int lane, double count, double* means) const {
    of_lane(lane).write_means(count, means);
  }
  GRIDRAND_FN void write(int lane, double count, double* moments) const {
    of_lane(lane).write(count, moments);
  }

 private:
  [[nodiscard]] GRIDRAND_FN scalar of_lane(int lane) const {
    array<double, Outputs> first;
    for (int i = 0; i < Outputs; ++i) first[i] = static_cast<double>(first_[i] >> lane & 1);
    array<u32, scalar::pairs> together;
    for (int k = 0; k < scalar::pairs; ++k) together[k] = lane_at(together_[k], lane);
    return {first, together};
  }

  array<u64, Outputs> first_{};
  array<n_lanes<u32, N>, scalar::pairs> together_{};
};

}  // namespace
}  // namespace gridrand::monte_carlo::detail
