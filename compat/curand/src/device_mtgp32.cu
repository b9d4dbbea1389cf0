// MTGP32 on a GPU. A block keeps one lane in shared memory for a whole call. It also keeps its own
// copy of the place in the round, so a graph's replays go on from one another.
#include <gridrand/fill/kernels/start.cuh>

#include "twisters.hpp"

namespace gridrand::compat {
namespace {

struct mtgp32_lane {
  u32 ring[mtgp32::ring_words];
  u32 place;  // of the steps that made the current round
  u32 given;  // words of that round
};

__global__ void start_mtgp32(mtgp32_lane* lanes, const mtgp32_params_fast* sets, u64 seed) {
  mtgp32_lane& lane = lanes[blockIdx.x];
  gridrand_seed_mtgp32(lane.ring, sets, blockIdx.x, seed);
  lane.place = 0 - mtgp32_order::run;
  lane.given = gridDim.x * mtgp32_order::run;
}

template <class Item>
__global__ void __launch_bounds__(mtgp32_order::run)
    run_mtgp32(mtgp32_lane* lanes, const mtgp32_params_fast* sets, const Item item,
               value_of<Item>* out, u64 count) {
  constexpr u32 run = mtgp32_order::run;
  __shared__ u32 ring[mtgp32::ring_words];
  __shared__ u32 twists[16];
  __shared__ u32 tempers[16];
  mtgp32_lane& lane = lanes[blockIdx.x];
  const mtgp32_params_fast& set = sets[blockIdx.x];
  for (u32 i = 0; i < mtgp32::ring_words; i += run)
    ring[i + threadIdx.x] = lane.ring[i + threadIdx.x];
  if (threadIdx.x < 16) {
    twists[threadIdx.x] = set.tbl[threadIdx.x];
    tempers[threadIdx.x] = set.tmp_tbl[threadIdx.x];
  }
  mtgp32 engine = mtgp32_order::engine_of(set);
  engine.twists = twists;
  u32 place = lane.place + threadIdx.x;
  const u32 given = lane.given;
  __syncthreads();

  const u32 round_words = gridDim.x * run;
  u64 k = u64{blockIdx.x * run + threadIdx.x} - given;  // huge, if an earlier call took it
  u64 made = round_words - given;
  u32 word = engine.output(ring, place, tempers);
  for (; made < count; made += round_words, k += round_words) {
    // The last word's value is worked out while this step waits for memory.
    place += run;
    engine.step(ring, place);
    if (k < count) out[k] = item.from_point(word);
    word = engine.output(ring, place, tempers);
    __syncthreads();
  }
  if (k < count) out[k] = item.from_point(word);

  for (u32 i = 0; i < mtgp32::ring_words; i += run)
    lane.ring[i + threadIdx.x] = ring[i + threadIdx.x];
  if (threadIdx.x == 0) {
    lane.place = place;
    lane.given = round_words - low_word(made - count);
  }
}

class device_mtgp32 {
 public:
  void start(const stream_settings& settings) {
    detail::start(start_mtgp32, on_cuda{settings.queue}, order::lanes(settings), 1, lanes(), sets(),
                  settings.seed);
  }

  template <class Item>
  void run(const stream_settings& settings, const Item& item, value_of<Item>* out, u64 count) {
    detail::start(run_mtgp32<Item>, on_cuda{settings.queue}, order::lanes(settings), order::run,
                  lanes(), sets(), item, out, count);
  }

 private:
  using order = mtgp32_order;

  mtgp32_lane* lanes() { return static_cast<mtgp32_lane*>(lanes_.get()); }
  const mtgp32_params_fast* sets() { return static_cast<mtgp32_params_fast*>(sets_.get()); }

  detail::device_memory lanes_ = detail::device_allocate(order::most_lanes * sizeof(mtgp32_lane));
  detail::device_memory sets_ = detail::device_copy(order::sets, sizeof order::sets);
};

}  // namespace

std::unique_ptr<stream> make_device_mtgp32() {
  return std::make_unique<twister_stream<device_mtgp32>>();
}

}  // namespace gridrand::compat
