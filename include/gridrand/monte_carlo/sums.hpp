// What a thread keeps while it takes the samples of a batch: `start` has the first, `add` the
// others, and `write` leaves their moments. `write_means` may be called on the way.
#pragma once

#include <gridrand/core/counters.hpp>
#include <gridrand/core/rounded.hpp>
#include <gridrand/monte_carlo/job.hpp>

// Told to unroll a loop that ends at another's index, Clang takes a minute over it under UBSan.
#if defined(__CUDA_ARCH__)
#define GRIDRAND_UNROLL_PAIRS GRIDRAND_UNROLL
#else
#define GRIDRAND_UNROLL_PAIRS
#endif

namespace gridrand::monte_carlo::detail {

template <int Outputs>
class counted_sums;

/// Sums deviations from the batch's first sample, which lies near the mean however large that is
/// (Chan, Golub and LeVeque, "Algorithms for computing the sample variance", 1983). A sample that
/// is not finite spoils the sums, so the loop need not look for one.
template <int Room, class Count = known_count<Room>>
class shifted_sums {
 public:
  GRIDRAND_FN explicit shifted_sums(Count outputs = {}) : outputs_{outputs} {}

  template <class Outputs>
  GRIDRAND_FN void start(const Outputs& first) {
    for_each_output(outputs_, [&](int i) { shift_[i] = first[i]; });
  }

  template <class Outputs>
  GRIDRAND_FN void add(Outputs x) {
    int k = 0;
    for_each_output(outputs_, [&](int i) {
      x[i] = lane::sub(x[i], shift_[i]);
      sums_[i] = lane::add(sums_[i], x[i]);
      GRIDRAND_UNROLL_PAIRS
      for (int j = 0; j <= i; ++j, ++k) products_[k] = lane::fma(x[i], x[j], products_[k]);
    });
  }

  GRIDRAND_FN void write_means(double count, double* means) const {
    for_each_output(outputs_,
                    [&](int i) { means[i] = lane::add(shift_[i], lane::div(sums_[i], count)); });
  }

  GRIDRAND_FN void write(double count, double* moments) const {
    moments[0] = count;
    int k = 0;
    for_each_output(outputs_, [&](int i) {
      const double offset = lane::div(sums_[i], count);
      moments[1 + i] = lane::add(shift_[i], offset);
      GRIDRAND_UNROLL_PAIRS
      for (int j = 0; j <= i; ++j, ++k) {
        moments[1 + outputs_ + k] = lane::fma(-offset, sums_[j], products_[k]);
      }
    });
  }

 private:
  friend class counted_sums<Room>;

  Count outputs_;
  array<double, Room> shift_{};
  array<double, Room> sums_{};
  array<double, Room*(Room + 1) / 2> products_{};
};

/// For outputs that are 0 or 1. Their shifted sums are whole numbers, so counting gives the same
/// bits, in less time.
template <int Outputs>
class counted_sums {
 public:
  static constexpr int pairs = Outputs * (Outputs + 1) / 2;

  counted_sums() = default;
  /// From the first sample, and how often both of each pair have been 1.
  GRIDRAND_FN counted_sums(const array<double, Outputs>& first, const array<u32, pairs>& together)
      : first_{first}, together_{together} {}

  GRIDRAND_FN void start(const array<double, Outputs>& first) {
    first_ = first;
    add(first);
  }

  GRIDRAND_FN void add(const array<double, Outputs>& x) {
    int k = 0;
    GRIDRAND_UNROLL
    for (int i = 0; i < Outputs; ++i) {
      GRIDRAND_UNROLL_PAIRS
      for (int j = 0; j <= i; ++j, ++k) count_if(together_[k], x[i] != 0 && x[j] != 0);
    }
  }

  GRIDRAND_FN void write_means(double count, double* means) const {
    as_shifted(count).write_means(count, means);
  }

  GRIDRAND_FN void write(double count, double* moments) const {
    as_shifted(count).write(count, moments);
  }

 private:
  // Every operation here is exact, so no flag can change one.
  [[nodiscard]] GRIDRAND_FN shifted_sums<Outputs> as_shifted(double count) const {
    shifted_sums<Outputs> shifted;
    shifted.start(first_);
    int k = 0;
    GRIDRAND_UNROLL
    for (int i = 0; i < Outputs; ++i) {
      shifted.sums_[i] = ones(i) - count * first_[i];
      GRIDRAND_UNROLL_PAIRS
      for (int j = 0; j <= i; ++j, ++k) {
        shifted.products_[k] = together_[k] - first_[j] * ones(i) - first_[i] * shifted.sums_[j];
      }
    }
    return shifted;
  }

  [[nodiscard]] GRIDRAND_FN double ones(int i) const { return together_[i * (i + 3) / 2]; }

  array<double, Outputs> first_{};
  array<u32, pairs> together_{};
};

/// shifted_sums for too many outputs to pair them all. Which ones are controls is known only at run
/// time, so their products add up where they will be written.
template <int Room, class Count = known_count<Room>>
class wide_sums {
 public:
  GRIDRAND_FN wide_sums(const moments_shape& shape, double* moments, Count outputs = {})
      : outputs_{outputs}, shape_{shape}, products_{moments + 1 + 2 * outputs} {}

  template <class Outputs>
  GRIDRAND_FN void start(const Outputs& first) {
    for_each_output(outputs_, [&](int i) { shift_[i] = first[i]; });
    for (int k = 0; k < shape_.controls * outputs_; ++k) products_[k] = 0;
  }

  template <class Outputs>
  GRIDRAND_FN void add(Outputs x) {
    using namespace lane;
    for_each_output(outputs_, [&](int i) {
      x[i] = sub(x[i], shift_[i]);
      sums_[i] = lane::add(sums_[i], x[i]);
      squares_[i] = fma(x[i], x[i], squares_[i]);
    });
    for_each_control(
        x, [&](int i, double control, double& product) { product = fma(x[i], control, product); });
  }

  GRIDRAND_FN void write_means(double count, double* means) const {
    for_each_output(outputs_,
                    [&](int i) { means[i] = lane::add(shift_[i], lane::div(sums_[i], count)); });
  }

  GRIDRAND_FN void write(double count, double* moments) const {
    using namespace lane;
    for_each_output(outputs_, [&](int i) {
      const double offset = div(sums_[i], count);
      moments[1 + i] = lane::add(shift_[i], offset);
      moments[1 + outputs_ + i] = fma(-offset, sums_[i], squares_[i]);
    });
    for_each_control(sums_, [&](int i, double control, double& product) {
      product = fma(-div(sums_[i], count), control, product);
    });
    moments[0] = count;
  }

 private:
  template <class Outputs, class Action>
  GRIDRAND_FN void for_each_control(const Outputs& x, const Action& action) const {
    GRIDRAND_ROLLED
    for (int c = 0; c < shape_.controls; ++c) {
      double control = 0;
      for_each_output(outputs_, [&](int i) { control = i == shape_.control[c] ? x[i] : control; });
      for_each_output(outputs_, [&](int i) { action(i, control, products_[c * outputs_ + i]); });
    }
  }

  Count outputs_;
  const moments_shape& shape_;
  double* products_;
  array<double, Room> shift_{};
  array<double, Room> sums_{};
  array<double, Room> squares_{};
};

}  // namespace gridrand::monte_carlo::detail

#undef GRIDRAND_UNROLL_PAIRS
