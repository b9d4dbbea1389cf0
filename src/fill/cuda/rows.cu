// Row laws on CUDA. A thread finishes a row, and where it can it does so in shared memory. Long
// correlated rows have a kernel of their own.
#include <gridrand/fill/cuda.hpp>
#include <gridrand/fill/kernels/shared_normal.cuh>
#include <gridrand/fill/kernels/start.cuh>
#include <gridrand/fill/rows.hpp>

#include "any_draws.cuh"
#include "long_correlated_rows.cuh"

namespace gridrand::detail {
namespace {

/// How a job's runs of rows are cut into spans, one for each thread or warp.
struct row_spans {
  u64 run_rows;
  u64 span_rows;
  u64 spans_per_run;

  /// A span has from `fewest` to `most` rows, and no more than leave `enough` spans.
  row_spans(const region& area, int columns, u64 fewest, u64 most, u64 enough)
      : run_rows{area.columns / static_cast<u64>(columns)},
        span_rows{std::clamp(area.rows * run_rows / enough / fewest * fewest, fewest, most)},
        spans_per_run{divide_up(run_rows, span_rows)} {}

  struct span {
    u64 word;  // of its first row, past the generator
    u64 row;   // how many rows of the job come before it
    u32 count;
  };

  [[nodiscard]] __device__ span at(u64 index, const region& area, u64 row_words) const {
    const u64 run = area.rows == 1 ? 0 : index / spans_per_run;
    const u64 first = (index - run * spans_per_run) * span_rows;
    const bool exists = run < area.rows && first < run_rows;
    return {area.word_at(run, first, row_words), run * run_rows + first,
            exists ? low_word(lesser(run_rows - first, span_rows)) : 0};
  }
};

constexpr u32 row_threads = 128;

/// For any law, engine and length.
template <class Sampler>
__global__ void __launch_bounds__(row_threads)
    rows_in_place(const any_source<all_engines> given, const Sampler laws, void* out, int bytes,
                  const region area, const row_spans spans) {
  __shared__ any_source<all_engines> source;
  if (threadIdx.x == 0) source = given.current();
  __syncthreads();
  constexpr u64 part_words = words_per_value<typename Sampler::part_type>;
  const auto own =
      spans.at(u64{blockIdx.x} * row_threads + threadIdx.x, area, laws.columns() * part_words);
  if (own.count == 0 || !area.fits_after(source.position)) return;
  any_draws rng{source.sequence, source.position + own.word};
  GRIDRAND_ROLLED
  for (u64 row = own.row; row < own.row + own.count; ++row) {
    const Sampler law = laws.for_row(row);
    draw_row(rng, law, row_in<Sampler>(out, bytes, row, law.columns()), law.check() == nullptr);
  }
}

/// A warp's 32 rows in shared memory. They start an odd number of entries apart, so that the lanes
/// meet in no bank when each reads its own.
struct tile_layout {
  static constexpr u32 most_bytes = 32 << 10;
  static constexpr int shift = 23;

  u32 columns;
  u32 reciprocal;  // of the columns if rows are padded, exact for a tile; else 0

  explicit tile_layout(int count)
      : columns{static_cast<u32>(count)},
        reciprocal{count % 2 == 0 ? low_word(divide_up(1U << shift, columns)) : 0} {}

  [[nodiscard]] GRIDRAND_FN u32 pitch() const { return columns | 1; }
  [[nodiscard]] GRIDRAND_FN u64 entries() const { return u64{pitch()} * warp_size; }
  /// Where an entry is, that is numbered as in the output.
  [[nodiscard]] __device__ u32 place(u32 entry) const {
    return entry + (entry * reciprocal >> shift);
  }
};

/// The four words from `position` on.
__device__ __forceinline__ words<4> four_words(const generator<>& rng, u64 position) {
  words<4> made = block_at<philox>(rng.key(), rng.sequence(), position / 4);
  if (const u32 skipped = low_word(position) % 4; GRIDRAND_SELDOM(skipped != 0)) {
    words<4> next = block_at<philox>(rng.key(), rng.sequence(), position / 4 + 1);
    GRIDRAND_ROLLED
    for (u32 i = 0; i < skipped; ++i) {
      made = {{made[1], made[2], made[3], next[0]}};
      next = {{next[1], next[2], next[3], 0}};
    }
  }
  return made;
}

/// Fills a tile's first `count` entries with values of `part`, a Philox block to a lane. It may go
/// on to the end of a block, which is inside the tile.
template <class Part, class T>
__device__ __forceinline__ void draw_equal_parts(const generator<>& rng, u64 position,
                                                 const Part& part, u32 count, tile_layout layout,
                                                 T* tile) {
  constexpr u32 part_words = words_per_value<Part>;
  constexpr u32 width = 4 / part_words;
  GRIDRAND_ROLLED
  for (u32 first = lane_in_warp() * width; first < count; first += warp_size * width) {
    const words<4> made = four_words(rng, position + first * part_words);
    T values[width];
    GRIDRAND_UNROLL
    for (u32 i = 0; i < width; ++i) values[i] = part(input_at<Part>(made.items + i * part_words));
    GRIDRAND_UNROLL
    for (u32 i = 0; i < width; ++i) tile[layout.place(first + i)] = values[i];
  }
}

template <class Sampler>
constexpr bool has_equal_parts =
    is_same<decltype(declared<Sampler>().parts(true)), equal_parts<typename Sampler::part_type>>;

/// Whether a kernel with this source draws. If not, a fill has put the parts in the output.
template <class Source>
constexpr bool draws = !is_same<Source, any_source<all_engines>>;

__device__ __forceinline__ u64 position_of(const generator<>& rng) {
  return rng.position();
}
__device__ __forceinline__ u64 position_of(const any_source<all_engines>& source) {
  return source.position;
}

template <class Sampler, class Source>
__device__ __forceinline__ auto shared_part() {
  if constexpr (has_equal_parts<Sampler> && draws<Source>) {
    return with_shared_tables(typename Sampler::part_type{});
  } else {
    return 0;
  }
}

/// For reals, in rows that fit a tile.
template <class Sampler, class Source>
__global__ void __launch_bounds__(row_threads)
    rows_in_tiles(const Source source, const Sampler laws, typename Sampler::result_type* out,
                  const region area, const row_spans spans, const tile_layout layout) {
  using value = typename Sampler::result_type;
  extern __shared__ uint4 tiles[];
  [[maybe_unused]] const auto part = shared_part<Sampler, Source>();
  const auto rng = source.current();
  const u64 start = position_of(rng);
  const u32 warp = warp_in_block();
  const u32 lane = lane_in_warp();
  const u32 row_words = layout.columns * words_per_value<typename Sampler::part_type>;
  const auto own = spans.at(u64{blockIdx.x} * (blockDim.x / warp_size) + warp, area, row_words);
  if (own.count == 0 || !area.fits_after(start)) return;

  value* const tile = reinterpret_cast<value*>(tiles) + warp * layout.pitch() * warp_size;
  value* const row = tile + lane * layout.pitch();
  bool is_right = true;
  GRIDRAND_ROLLED
  for (u32 done = 0; done < own.count; done += warp_size) {
    const u32 rows = lesser(own.count - done, warp_size);
    const u32 entries = rows * layout.columns;
    [[maybe_unused]] const u64 position = start + own.word + done * row_words;
    value* const first = out + (own.row + done) * layout.columns;
    if constexpr (!draws<Source>) {
#if defined(__CUDA_ARCH__)
#pragma unroll 8
      for (u32 i = lane; i < entries; i += warp_size) tile[layout.place(i)] = __ldcs(first + i);
#endif
      __syncwarp();
    } else if constexpr (has_equal_parts<Sampler>) {
      draw_equal_parts(rng, position, part, entries, layout, tile);
      __syncwarp();
    }
    if (lane < rows) {
      const Sampler law = laws.for_row(own.row + done + lane);
      if (done == 0 || varies_by_row(laws)) is_right = law.check() == nullptr;
      if constexpr (!has_equal_parts<Sampler>) {
        generator<> own_rng{rng.key(), rng.sequence(), position + lane * row_words};
        draw_row(own_rng, law, row, is_right);
      } else if (is_right) {
        law.finish(row);
      } else {
        GRIDRAND_ROLLED
        for (u32 i = 0; i < layout.columns; ++i) row[i] = not_a_number<value>();
      }
    }
    __syncwarp();
    GRIDRAND_UNROLL_DRAWS
    for (u32 i = lane; i < entries; i += warp_size) first[i] = tile[layout.place(i)];
    __syncwarp();
  }
}

template <class Part>
void fill_with_parts(on_cuda place, const listed_source& source, const row_job& job) {
  const Part part;
  launch_listed(place, source, {listed_as<Part>, &part, job.out, job.bytes, job.area});
}

// Each `try_` returns false, having done nothing, if its kernel does not suit the job.

template <class Sampler>
bool try_panels(on_cuda /*place*/, const listed_source& /*source*/, const Sampler& /*law*/,
                const row_job& /*job*/) {
  return false;
}

template <class T>
bool try_panels(on_cuda place, const listed_source& source, const multivariate_normal<T>& law,
                const row_job& job) {
  const auto columns = static_cast<u64>(law.columns());
  if (law.factor().varies || columns <= row_panels<T>::width * 3 / 4) return false;
  fill_with_parts<normal<T>>(place, source, job);
  const u64 rows = job.area.rows * job.area.columns / columns;
  start(correlate_rows<T>, place, divide_up(rows, row_panels<T>::rows), row_panels<T>::threads,
        any_source_of(source), law, static_cast<T*>(job.out), job.area, rows);
  return true;
}

template <class Sampler>
bool try_tiles(on_cuda place, const listed_source& source, const Sampler& law, const row_job& job) {
  const tile_layout layout{law.columns()};
  const u64 tile_bytes = layout.entries() * static_cast<u64>(job.bytes);
  const bool is_philox = source.engine == all_engines::find<philox>();
  if (tile_bytes > tile_layout::most_bytes || !(is_philox || has_equal_parts<Sampler>)) {
    return false;
  }
  const u32 warps = low_word(std::min<u64>(tile_layout::most_bytes / tile_bytes, 4));
  // A warp's span of some thousands of entries pays for its block's tables.
  const u64 most_rows = divide_up(512, layout.columns) * warp_size;
  const row_spans spans{job.area, law.columns(), warp_size, most_rows, 1 << 15};
  const auto start_on = [&](auto from) {
    start(rows_in_tiles<Sampler, decltype(from)>, place,
          divide_up(spans.spans_per_run * job.area.rows, warps),
          {warps * warp_size, warps * tile_bytes}, from, law,
          static_cast<typename Sampler::result_type*>(job.out), job.area, spans, layout);
  };
  if (is_philox) {
    start_on(*static_cast<const cuda_source<philox>*>(source.source));
  } else if constexpr (has_equal_parts<Sampler>) {
    fill_with_parts<typename Sampler::part_type>(place, source, job);
    start_on(any_source_of(source));
  }
  return true;
}

template <class Sampler>
void launch_rows(on_cuda place, const listed_source& source, const row_job& job) {
  const auto& law = *static_cast<const Sampler*>(job.sampler);
  const any_source<all_engines> any = any_source_of(source);
  check_cuda_fill(place, job.area.empty() ? nullptr : job.out, any.on_device == nullptr,
                  {any.on_device, law.arrays()[0].values, law.arrays()[1].values});
  if (job.area.empty()) return;
  if constexpr (!deals_counts<Sampler>) {
    if (try_panels(place, source, law, job) || try_tiles(place, source, law, job)) return;
  }
  // An engine that steps pays for reaching each span.
  const u64 most_rows = any.sequence.steps() ? divide_up(1024, law.columns()) : 1;
  const row_spans spans{job.area, law.columns(), 1, most_rows, 1 << 17};
  start(rows_in_place<Sampler>, place, divide_up(spans.spans_per_run * job.area.rows, row_threads),
        row_threads, any, law, job.out, job.bytes, job.area, spans);
}

}  // namespace

void run_rows(on_cuda place, const listed_source& source, const row_job& job) {
  all_row_samplers::with_type_at(
      job.index, [&](auto tag) { launch_rows<typename decltype(tag)::type>(place, source, job); });
}

}  // namespace gridrand::detail
