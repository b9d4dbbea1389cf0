// The fill for light laws on engines that step. Each thread jumps once and draws a run of
// successive values. A warp's runs lie far apart, so it turns each batch round in shared memory
// before storing.
#pragma once

#include <gridrand/fill/cuda_source.hpp>

namespace gridrand::detail {

template <class T>
struct runs_shape {
  static_assert(sizeof(T) <= 128, "a value of a CUDA fill may have at most 128 bytes");
  static constexpr int warps = 4;
  /// Values that a thread draws between stores: a cache line of them.
  static constexpr int batch = sizeof(T) < 4 ? 32 : 128 / sizeof(T);

  /// Long enough to pay for the jump, and short enough to occupy a large GPU. A power of two has
  /// few digits that are not zero, so its multiples are cheap jumps.
  static u64 run_values(u64 total) {
    u64 length = 128;
    while (length < total >> 17) length *= 2;
    return length;
  }
};

template <class Engine, class Distribution>
__global__ void __launch_bounds__(32 * runs_shape<typename Distribution::result_type>::warps)
    runs_fill(const cuda_source<Engine> source, const Distribution law,
              typename Distribution::result_type* out, const region area, u64 run_values,
              u64 runs_per_row) {
  using value = typename Distribution::result_type;
  using shape = runs_shape<value>;
  constexpr int batch = shape::batch;
  struct alignas(16) run {
    value* start;
    u64 length;
  };
  struct workspace {
    run runs[32];
    value batches[32][batch + 1];  // the extra column spreads a column over the banks
  };
  __shared__ __align__(alignof(workspace)) u8 memory[shape::warps][sizeof(workspace)];
  workspace& warp = *reinterpret_cast<workspace*>(memory[threadIdx.x / 32]);

  generator<Engine> rng = source.on_device ? source.on_device->rng : source.by_value;
  if (!area.fits_after(rng.position())) return;

  const u32 lane = threadIdx.x % 32;
  const u64 index = u64{blockIdx.x} * blockDim.x + threadIdx.x;
  const u64 row = index / runs_per_row;
  const u64 column = index % runs_per_row * run_values;
  run mine{out, 0};
  if (row < area.rows) {
    mine = {out + row * area.pitch + column, lesser(area.columns - column, run_values)};
    rng.discard(area.first_word + row * area.row_words + column * words_per_value<Distribution>);
  }
  warp.runs[lane] = mine;

  for (u64 done = 0; __any_sync(~0U, done < mine.length); done += batch) {
#pragma unroll 8
    for (int i = 0; i < batch; ++i) warp.batches[lane][i] = rng.draw(law);
    __syncwarp();
#pragma unroll 8
    for (u32 slot = lane; slot < 32 * batch; slot += 32) {
      const run theirs = warp.runs[slot / batch];
      const u64 i = done + slot % batch;
      if (i < theirs.length) theirs.start[i] = warp.batches[slot / batch][slot % batch];
    }
    __syncwarp();
  }
}

}  // namespace gridrand::detail
