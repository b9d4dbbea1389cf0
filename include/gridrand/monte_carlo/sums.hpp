// What a thread keeps while it takes the samples of a batch.
#pragma once

#include <gridrand/core/rounded.hpp>

namespace gridrand::monte_carlo::detail {

template <int Outputs>
class counted_sums;

/// Sums deviations from the batch's first sample, which lies near the mean however large that is
/// (Chan, Golub and LeVeque, "Algorithms for computing the sample variance", 1983). A sample that
/// is not finite spoils the sums, so the loop need not look for one.
template <int Outputs>
class shifted_sums {
 public:
  GRIDRAND_FN explicit shifted_sums(const array<double, Outputs>& first) : shift_{first} {}

  GRIDRAND_FN void add(array<double, Outputs> x) {
    int k = 0;
    GRIDRAND_UNROLL
    for (int i = 0; i < Outputs; ++i) {
      x[i] = lane::sub(x[i], shift_[i]);
      sums_[i] = lane::add(sums_[i], x[i]);
      GRIDRAND_UNROLL
      for (int j = 0; j <= i; ++j, ++k) products_[k] = lane::fma(x[i], x[j], products_[k]);
    }
  }

  GRIDRAND_FN void write(double count, double* moments) const {
    moments[0] = count;
    int k = 0;
    GRIDRAND_UNROLL
    for (int i = 0; i < Outputs; ++i) {
      const double offset = lane::div(sums_[i], count);
      moments[1 + i] = lane::add(shift_[i], offset);
      GRIDRAND_UNROLL
      for (int j = 0; j <= i; ++j, ++k) {
        moments[1 + Outputs + k] = lane::fma(-offset, sums_[j], products_[k]);
      }
    }
  }

 private:
  friend class counted_sums<Outputs>;

  array<double, Outputs> shift_;
  array<double, Outputs> sums_{};
  array<double, Outputs*(Outputs + 1) / 2> products_{};
};

/// For outputs that are 0 or 1. Their shifted sums are whole numbers, so counting gives the same
/// bits, in less time.
template <int Outputs>
class counted_sums {
 public:
  GRIDRAND_FN explicit counted_sums(const array<double, Outputs>& first) : first_{first} {
    add(first);
  }

  GRIDRAND_FN void add(const array<double, Outputs>& x) {
    int k = 0;
    GRIDRAND_UNROLL
    for (int i = 0; i < Outputs; ++i) {
      GRIDRAND_UNROLL
      for (int j = 0; j <= i; ++j, ++k) together_[k] += x[i] != 0 && x[j] != 0 ? 1 : 0;
    }
  }

  // Every operation here is exact, so no flag can change one.
  GRIDRAND_FN void write(double count, double* moments) const {
    shifted_sums<Outputs> shifted{first_};
    int k = 0;
    GRIDRAND_UNROLL
    for (int i = 0; i < Outputs; ++i) {
      shifted.sums_[i] = ones(i) - count * first_[i];
      GRIDRAND_UNROLL
      for (int j = 0; j <= i; ++j, ++k) {
        shifted.products_[k] = together_[k] - first_[j] * ones(i) - first_[i] * shifted.sums_[j];
      }
    }
    shifted.write(count, moments);
  }

 private:
  [[nodiscard]] GRIDRAND_FN double ones(int i) const { return together_[i * (i + 3) / 2]; }

  array<double, Outputs> first_;
  array<u32, Outputs*(Outputs + 1) / 2> together_{};
};

}  // namespace gridrand::monte_carlo::detail
