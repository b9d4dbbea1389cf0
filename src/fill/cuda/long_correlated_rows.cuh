// The finish of long multivariate normal rows that share a factor, as a blocked matrix product in
// place. Each output still takes its terms in order, so it has the bits that `correlate` gives.
#pragma once

#include <cuda_pipeline_primitives.h>

#include <gridrand/distributions/multivariate_normal.hpp>
#include <gridrand/fill/kernels/any_source.cuh>

namespace gridrand::detail {

/// A block takes 64 rows, a panel of their columns at a time. A thread has one band of the panel's
/// outputs in several rows, so that whatever it reads serves four products or more.
template <class T>
class row_panels {
 public:
  static constexpr u32 threads = 128;
  static constexpr u32 rows = 64;
  static constexpr u32 width = 256 / sizeof(T);

  /// Of the rows from `first_row` on, of which `count` exist.
  __device__ row_panels(const multivariate_normal<T>& laws, T* out, u64 first_row, u32 count)
      : laws_{laws.for_row(first_row)},
        mean_pitch_{laws.mean().varies ? static_cast<u64>(laws.columns()) : 0},
        columns_{static_cast<u32>(laws.columns())},
        out_{out + first_row * columns_},
        count_{count} {}

  /// An output needs only the normals up to its own, so from the last panel on it takes their
  /// place.
  __device__ void correlate() {
    __shared__ shared_memory shared;
    const u64 wrong = rows_with_a_bad_mean(shared.wrong);
    for (u32 end = low_word(divide_up(columns_, width)) * width; end != 0; end -= width) {
      const u32 panel = end - width;
      const u32 first = panel + band_ * band;
      start_sums(first);
      for (u32 chunk = 0; chunk < end; chunk += width) {
        __syncthreads();
        load(shared, panel, chunk);
        __syncthreads();
        if (first >= columns_) continue;
        const u32 below = lesser(first - chunk, +width);
        GRIDRAND_ROLLED
        for (u32 j = 0; j < below; j += band) include_band<false>(shared, j);
        if (chunk == panel) include_band<true>(shared, below);
      }
      __syncthreads();
      GRIDRAND_UNROLL
      for (u32 r = 0; r < own_rows; ++r) shared.four(row_of(r), band_ * band).entries = sums_[r];
      __syncthreads();
      store(shared, panel, wrong);
    }
  }

 private:
  static constexpr u32 band = factor_block<T>::size;
  static constexpr u32 bands = width / band;
  static constexpr u32 teams = threads / bands;  // each has rows of its own
  static constexpr u32 own_rows = rows / teams;

  /// The padding spreads a warp's reads over the banks.
  struct shared_memory {
    factor_block<T> factor[bands][width + 1];
    T tile[rows][width + 16 / sizeof(T)];
    unsigned long long wrong;

    __device__ factor_block<T>& four(u32 row, u32 column) {
      return reinterpret_cast<factor_block<T>&>(tile[row][column]);
    }
  };

  [[nodiscard]] __device__ u32 row_of(u32 r) const { return team_ + r * teams; }
  [[nodiscard]] __device__ const T* means_of(u32 row) const {
    return laws_.mean().values + lesser(row, count_ - 1) * mean_pitch_;
  }

  /// A bit for each row. A bad mean that they share sets every bit.
  __device__ u64 rows_with_a_bad_mean(unsigned long long& found) const {
    if (threadIdx.x == 0) found = 0;
    __syncthreads();
    for (u32 row = 0; row < (mean_pitch_ != 0 ? count_ : 1); ++row) {
      for (u32 i = threadIdx.x; i < columns_; i += threads) {
        if (multivariate_normal<T>{means_of(row) + i, {}, 1}.check() == nullptr) continue;
        atomicOr(&found, mean_pitch_ != 0 ? u64{1} << row : ~u64{0});
      }
    }
    __syncthreads();
    return found;
  }

  __device__ void start_sums(u32 first) {
    GRIDRAND_UNROLL
    for (u32 r = 0; r < own_rows; ++r) {
      const T* means = means_of(row_of(r));
      GRIDRAND_UNROLL
      for (u32 i = 0; i < band; ++i) sums_[r][i] = means[lesser(first + i, columns_ - 1)];
    }
  }

  /// Where there is no such entry or block, a near one stands in, and feeds no output that is kept.
  __device__ void load(shared_memory& shared, u32 panel, u32 chunk) const {
    const u32 j = threadIdx.x % width;
    const u32 top = threadIdx.x / width;
    const T* const column = out_ + lesser(chunk + j, columns_ - 1);
#pragma unroll 4
    for (u32 row = top; row < rows; row += threads / width) {
      __pipeline_memcpy_async(&shared.tile[row][j],
                              column + u64{lesser(row, count_ - 1)} * columns_, sizeof(T));
    }
    __pipeline_commit();
    // Every block reads these few lines, so they must come through its L1 cache.
#pragma unroll 4
    for (u32 b = top; b < bands; b += threads / width) {
      const u32 first = lesser(panel + b * band, (columns_ - 1) / band * band);
      shared.factor[b][j] =
          laws_.factor()
              .values[factor_blocks(static_cast<int>(first)) + lesser(chunk + j, first + band - 1)];
    }
    __pipeline_wait_prior(0);
  }

  __device__ void store(const shared_memory& shared, u32 panel, u64 wrong) const {
    const u32 j = threadIdx.x % width;
    if (panel + j >= columns_) return;
    T* const column = out_ + panel + j;
#pragma unroll 4
    for (u32 row = threadIdx.x / width; row < count_; row += threads / width) {
      column[u64{row} * columns_] =
          (wrong >> row & 1) != 0 ? not_a_number<T>() : shared.tile[row][j];
    }
  }

  template <bool OnDiagonal>
  __device__ void include_band(shared_memory& shared, u32 column) {
    array<factor_block<T>, band> blocks;
    GRIDRAND_UNROLL
    for (u32 j = 0; j < band; ++j) blocks[j] = shared.factor[band_][column + j];
    GRIDRAND_UNROLL
    for (u32 r = 0; r < own_rows; ++r) {
      const factor_block<T> normals = shared.four(row_of(r), column);
      GRIDRAND_UNROLL
      for (int j = 0; j < factor_block<T>::size; ++j) {
        include_column(sums_[r], normals.entries[j], blocks[j], OnDiagonal ? j : 0);
      }
    }
  }

  multivariate_normal<T> laws_;
  u64 mean_pitch_;
  u32 columns_;
  T* out_;
  u32 count_;
  // Neighbouring threads read the same normals, and the next but one the same blocks. Shared memory
  // then serves a warp in half the time.
  u32 band_ = threadIdx.x / (2 * teams) * 2 + threadIdx.x % 2;
  u32 team_ = threadIdx.x / 2 % teams;
  array<T, band> sums_[own_rows];
};

/// `out` holds the standard normals.
template <class T>
__global__ void __launch_bounds__(row_panels<T>::threads, 6)
    correlate_rows(const any_source<all_engines> source, const multivariate_normal<T> laws, T* out,
                   const region area, u64 rows) {
  if (!area.fits_after(source.current().position)) return;
  const u64 first = u64{blockIdx.x} * row_panels<T>::rows;
  row_panels<T>{laws, out, first, low_word(lesser<u64>(rows - first, +row_panels<T>::rows))}
      .correlate();
}

}  // namespace gridrand::detail
