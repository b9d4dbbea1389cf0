// Lanes on a GPU. They are too few to occupy one, so a long call is cut into bands of rows, and
// the thread of each lane and band jumps to its place.
#include <algorithm>
#include <cstdint>

#include <gridrand/fill/kernels/start.cuh>

#include "lanes.hpp"

namespace gridrand::compat {
namespace {

constexpr unsigned most_block_threads = 128;

template <class State>
__global__ void start_lanes(const lane_origin origin, const lane_store<State> store) {
  const u32 lane = blockIdx.x * blockDim.x + threadIdx.x;
  store.save(lane, origin.of<State>(lane));
}

struct bands {
  u32 column_blocks;  // of each band
  u32 rows;           // of each band
  u32 full_rows;      // of the job; the first `more` columns have another
  u32 more;
  bool aligned;
};

template <class Values>
struct alignas(sizeof(Values) < 16 ? sizeof(Values) : 16) aligned_values {
  Values values;
};

template <class State, class Item>
__global__ void __launch_bounds__(most_block_threads)
    run_lanes(const lane_job job, const Item item, const bands cut, const lane_store<State> before,
              const lane_store<State> after) {
  using shape = item_shape<State, Item>;
  using stored = aligned_values<typename shape::values>;
  const u32 column = blockIdx.x % cut.column_blocks * blockDim.x + threadIdx.x;
  const u32 rows = cut.full_rows + (column < cut.more ? 1 : 0);
  const u32 first = blockIdx.x / cut.column_blocks * cut.rows;
  if (first >= rows) return;
  const u32 end = min(rows, first + cut.rows);
  const u32 lane = job.cursor + column - (job.cursor + column < job.lanes ? 0 : job.lanes);
  State s = before.load(job.seed, lane);
  if (first != 0) skip(s, 0, u64{first} * shape::words);

  // The items of these rows are stored whole.
  const bool has_last = column + u64{rows - 1} * job.lanes == job.items - 1;
  const u32 first_whole = column == 0 && job.skipped != 0 ? 1 : 0;
  const u32 end_of_whole =
      !cut.aligned ? 0 : rows - (has_last && (job.skipped + job.count) % shape::width != 0 ? 1 : 0);

  auto* const out =
      reinterpret_cast<stored*>(static_cast<typename shape::value*>(job.out) - job.skipped);
  u64 k = column + u64{first} * job.lanes;
  for (u32 row = first; row < end; ++row, k += job.lanes) {
    const auto values = item.from_lane(s);
    if (shape::width == 1 || (row >= first_whole && row < end_of_whole)) {
      out[k] = {values};
    } else {
      job.store_within(k, values);
    }
  }
  if (end != rows) return;
  if constexpr (is_philox<State>) {
    const u64 block = join(s.ctr.y, s.ctr.x) - (has_last && job.last_stays ? shape::words / 4 : 0);
    s.ctr = {low_word(block), high_word(block), 0, 0};
  }
  after.save(lane, s);
}

template <class State>
class device_side {
 public:
  void start(const lane_origin& origin, CUstream_st* queue) {
    detail::start(start_lanes<State>, on_cuda{queue}, origin.lanes / 32, 32, origin, store(0));
  }

  template <class Item>
  void run(const lane_job& job, const Item& item, CUstream_st* queue) {
    using shape = item_shape<State, Item>;
    constexpr u64 threads_to_fill_a_gpu = 1 << 18;
    // Fewer rows than this take less time than a jump and the copy below.
    constexpr u64 rows_of_one_band = (is_mrg<State> ? 4096 : 512) / Item::cost;
    // XORWOW's jump steps through the remainder of this.
    constexpr u64 granule = 128;

    const u64 rows = detail::divide_up(job.items, job.lanes);
    const u64 most_bands = rows <= rows_of_one_band ? 1 : threads_to_fill_a_gpu / job.lanes;
    // Philox jumps for nothing, and short bands keep the stores in the order of their addresses.
    const u64 band_rows = is_philox<State>
                              ? 16 * Item::cost
                              : detail::divide_up(rows, most_bands * granule) * granule;
    const u64 band_count = detail::divide_up(rows, band_rows);
    const u64 columns = std::min<u64>(job.items, job.lanes);
    const unsigned threads = columns * band_count <= 8192 ? 32 : most_block_threads;
    const auto address =
        reinterpret_cast<std::uintptr_t>(job.out) - job.skipped * sizeof(typename shape::value);
    const bands cut{low_word(detail::divide_up(columns, threads)), low_word(band_rows),
                    low_word(job.items / job.lanes), low_word(job.items % job.lanes),
                    address % alignof(aligned_values<typename shape::values>) == 0};

    // Other bands may be yet to read a lane when its last one ends. The places return to where they
    // were, so that each replay of a graph goes on from the last.
    const int spare = band_count > 1 ? 1 : 0;
    detail::start(run_lanes<State, Item>, on_cuda{queue}, cut.column_blocks * band_count, threads,
                  job, item, cut, store(0), store(spare));
    if (spare != 0) {
      detail::check_cuda(
          cudaMemcpyAsync(store(0).memory, store(1).memory, bytes, cudaMemcpyDeviceToDevice,
                          detail::stream_of(on_cuda{queue})),
          "keeping a generator's place");
    }
  }

 private:
  static constexpr std::size_t bytes = lane_store<State>::size * sizeof(u32);

  lane_store<State> store(int which) {
    return {static_cast<u32*>(memory_.get()) + which * lane_store<State>::size};
  }

  detail::device_memory memory_ = detail::device_allocate(2 * bytes);
};

}  // namespace

std::unique_ptr<stream> make_device_lanes(engine kind) {
  return make_lanes<device_side>(kind);
}

}  // namespace gridrand::compat
