// The Sobol fill. A thread keeps to one dimension and takes a run of points a power of two apart.
// Digits are linear in the index, so each point costs it one XOR of numbers held in registers.
#pragma once

#include <gridrand/core/warp.hpp>
#include <gridrand/fill/kernels/start.cuh>
#include <gridrand/fill/sobol_job.hpp>

namespace gridrand::detail {

/// A tile is `gap * run` points in every dimension, and starts at a multiple of that.
struct sobol_shape {
  static constexpr u32 threads = 256;
  static constexpr int unrolled_bits = 3;
  static constexpr int longest_run_bits = 8;

  explicit sobol_shape(const sobol_job& job) {
    constexpr u64 threads_to_fill_a_gpu = 1 << 19;
    const u64 dimensions = job.points.dimensions();
    // By dimension, memory is fastest when each warp writes a short stretch by itself.
    const bool by_point = job.order == sobol_order::by_point;
    const u32 longest_run = by_point ? 1 << longest_run_bits : 64;
    const u32 longest_gap = by_point ? threads : warp_size;
    while (run < longest_run && 2 * run <= job.count &&
           job.count * dimensions / (2 * run) >= threads_to_fill_a_gpu) {
      run *= 2;
    }
    while (gap < longest_gap && u64{2} * gap * run <= job.count) gap *= 2;
    tile_blocks = low_word(divide_up(gap * dimensions, threads));
    const u64 tile = u64{gap} * run;
    first = job.first / tile * tile;
    blocks = ((job.first + job.count - 1 - first) / tile + 1) * tile_blocks;
  }

  u32 run = 1 << unrolled_bits;
  u32 gap = 1;
  u32 tile_blocks;
  u64 first;  // of the first tile
  u64 blocks;
};

template <class Law>
__global__ void __launch_bounds__(sobol_shape::threads)
    sobol_fill(const sobol_job job, const Law law, const sobol_shape shape) {
  using word = unsigned_like<typename Law::input_type>;
  constexpr int unrolled_bits = sobol_shape::unrolled_bits;
  const u32 dimensions = job.points.dimensions();
  const u32 member = blockIdx.x % shape.tile_blocks * sobol_shape::threads + threadIdx.x;
  if (member >= shape.gap * dimensions) return;
  const bool by_point = job.order == sobol_order::by_point;
  const u32 dimension = by_point ? member % dimensions : member / shape.gap;
  const u64 index = shape.first + u64{blockIdx.x / shape.tile_blocks} * shape.gap * shape.run +
                    (by_point ? member / dimensions : member % shape.gap);

  // The steps of the run that the fill asks for.
  const u64 last = job.first + (job.count - 1);
  if (index > last) return;
  const u32 begin = index < job.first ? low_word(job.first - index - 1) / shape.gap + 1 : 0;
  const u32 end = low_word(lesser<u64>(last - index, shape.gap * shape.run - 1)) / shape.gap + 1;

  const direction_sums& row = sobol_access::table(job.points).data()[dimension];
  array<u32, sobol_shape::longest_run_bits> units;
  GRIDRAND_UNROLL
  for (int bit = 0; bit < sobol_shape::longest_run_bits; ++bit) {
    units[bit] = plain_digits_of_power(row, __ffs(static_cast<int>(shape.gap)) - 1 + bit);
  }
  const word origin = plain_digits<word>(row, index);
  const bool scrambled = job.points.is_scrambled();
  owen_key<word> key{};
  if (scrambled) key = sobol_access::key<word>(job.points, dimension);

  auto* out = static_cast<typename Law::result_type*>(job.out) +
              static_cast<i64>(job.place_of(index, dimension));
  const u32 stride = by_point ? shape.gap * dimensions : shape.gap;
  GRIDRAND_ROLLED
  for (u32 step = 0; step < end; step += 1 << unrolled_bits) {
    array<word, 1 << unrolled_bits> digits{{origin}};
    GRIDRAND_UNROLL
    for (int bit = unrolled_bits; bit < sobol_shape::longest_run_bits; ++bit) {
      if ((step >> bit & 1) != 0) digits[0] ^= units[bit];
    }
    GRIDRAND_UNROLL
    for (int i = 1; i < 1 << unrolled_bits; ++i) {
      digits[i] = digits[i & (i - 1)] ^ units[__ffs(i) - 1];
    }
    if (scrambled) {
      GRIDRAND_UNROLL
      for (word& each : digits.items) each = owen_scramble(each, key);
    }
    const auto value = [&](int i) { return law(lane::reverse_bits(digits[i])); };
    if (step >= begin && step + (1 << unrolled_bits) <= end) {
      GRIDRAND_UNROLL
      for (int i = 0; i < 1 << unrolled_bits; ++i) out[i * stride] = value(i);
    } else {
      GRIDRAND_UNROLL
      for (int i = 0; i < 1 << unrolled_bits; ++i) {
        if (step + i >= begin && step + i < end) out[i * stride] = value(i);
      }
    }
    out += stride << unrolled_bits;
  }
}

template <class Law>
void launch_sobol(on_cuda place, const sobol_job& job, const Law& law) {
  if (job.count == 0) return;
  const sobol_shape shape{job};
  start(sobol_fill<Law>, place, shape.blocks, sobol_shape::threads, job, law, shape);
}

}  // namespace gridrand::detail
