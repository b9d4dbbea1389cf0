// The shifted sums of sums.hpp, for a batch in each lane and moments of any shape.
#pragma once

#include <vector>

#include <gridrand/core/vector/lane_bits.hpp>
#include <gridrand/monte_carlo/job.hpp>

namespace gridrand::monte_carlo::detail {
namespace {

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

}  // namespace
}  // namespace gridrand::monte_carlo::detail
