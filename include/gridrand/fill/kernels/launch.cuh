// Chooses the kernel and the grid for a CUDA fill.
#pragma once

#include <cstdint>

#include <gridrand/fill/kernels/fused.cuh>
#include <gridrand/fill/kernels/general.cuh>
#include <gridrand/fill/kernels/shifted.cuh>
#include <gridrand/fill/kernels/staged.cuh>
#include <gridrand/fill/kernels/start.cuh>
#include <gridrand/fill/kernels/stepped.cuh>

namespace gridrand::detail {

template <int BlocksPerThread, class Distribution>
void launch_fused(on_cuda place, const generator<philox>& rng, const Distribution& law,
                  typename Distribution::result_type* out, const region& area) {
  using shape = fused_shape<Distribution>;
  const u64 tile_values = shape::threads * BlocksPerThread * shape::values_per_block;
  start(fused_fill<BlocksPerThread, Distribution>, place, divide_up(area.columns, tile_values),
        shape::threads, rng.seed(), rng.sequence(),
        (rng.position() + area.first_word) / philox::block_words, law, out, area.columns);
}

/// Returns false, having done nothing, if that kernel does not suit the fill.
template <int BlocksPerLane, class Distribution>
bool try_shifted(on_cuda place, const cuda_source<philox>& source, const Distribution& law,
                 typename Distribution::result_type* out, const region& area) {
  using shape = shifted_shape<BlocksPerLane, Distribution>;
  // A span that is nearly empty costs as much as a full one.
  if (area.rows > 1 && area.columns < 4 * shape::span_values) return false;
  if (reinterpret_cast<std::uintptr_t>(out) % sizeof *out != 0) return false;
  const u64 per_row = shape::thread_blocks_per_row(area.columns);
  start(shifted_fill<BlocksPerLane, Distribution>, place, per_row * area.rows,
        shape::warps * warp_size, source, law, out, area, low_word(per_row));
  return true;
}

template <class Engine, class Distribution>
void launch_staged(on_cuda place, const cuda_source<Engine>& source, const Distribution& law,
                   typename Distribution::result_type* out, const region& area, bool aligned) {
  const staged_shape shape{area, words_per_value<Distribution>,
                           aligned && staged_shape::tile_words % words_per_value<Distribution> == 0
                               ? 0U
                               : Engine::block_words - 1U};
  start(staged_fill<Engine, Distribution>, place,
        divide_up(shape.spans_per_row * area.rows, staged_shape::warps),
        staged_shape::warps * warp_size, source, law, out, area, shape);
}

template <class Engine, class Distribution>
void launch_stepped(on_cuda place, const cuda_source<Engine>& source, const Distribution& law,
                    typename Distribution::result_type* out, const region& area) {
  const stepped_shape<Engine, Distribution> shape{area};
  constexpr u32 threads = stepped_shape<Engine, Distribution>::warps * warp_size;
  start(stepped_fill<Engine, Distribution>, place,
        divide_up(shape.pieces_per_row * area.rows, threads), threads, source, law, out, area,
        shape);
}

template <class Engines, class Laws>
void launch_general(on_cuda place, const any_source<Engines>& source, const Laws& laws, void* out,
                    int bytes, const region& area) {
  const general_shape shape{area, source.sequence.steps()};
  start(general_fill<Engines, Laws>, place,
        divide_up(shape.spans_per_row * area.rows, general_shape::warps),
        general_shape::warps * warp_size, source, laws, out, bytes, area, shape);
}

/// Whether every row is known to begin at the start of a block.
template <class Engine>
bool starts_on_blocks(const cuda_source<Engine>& source, const region& area) {
  return source.on_device == nullptr &&
         (source.by_value.position() + area.first_word) % Engine::block_words == 0 &&
         (area.rows == 1 || area.row_words % Engine::block_words == 0);
}

template <class Distribution>
bool suits_fused(const cuda_source<philox>& source, const void* out, const region& area) {
  using shape = fused_shape<Distribution>;
  const u64 first = (source.by_value.position() + area.first_word) / philox::block_words;
  const u64 last = first + divide_up(area.columns, shape::values_per_block) - 1;
  return starts_on_blocks(source, area) && area.rows == 1 && high_word(first) == high_word(last) &&
         reinterpret_cast<std::uintptr_t>(out) % shape::store_bytes == 0;
}

/// For a law that needs no retries.
template <class Engine, class Distribution>
void launch_kernel(on_cuda place, const cuda_source<Engine>& source, const Distribution& law,
                   typename Distribution::result_type* out, const region& area) {
  if constexpr (is_same<Engine, philox> && fused_shape<Distribution>::possible) {
    if (suits_fused<Distribution>(source, out, area)) {
      // Several blocks a thread share its set-up, once there are enough to occupy a large GPU.
      const bool few = area.columns / fused_shape<Distribution>::values_per_block < (1 << 20);
      const auto launch = few ? launch_fused<1, Distribution> : launch_fused<8, Distribution>;
      launch(place, source.by_value, law, out, area);
      return;
    }
    if (try_shifted<8>(place, source, law, out, area)) return;
  }
  if constexpr (by_block<Engine>) {
    launch_staged(place, source, law, out, area, starts_on_blocks(source, area));
  } else {
    launch_stepped(place, source, law, out, area);
  }
}

}  // namespace gridrand::detail
