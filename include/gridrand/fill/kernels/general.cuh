// The fill for any law on any engine: rejection samplers, parameters per element, and laws whose
// arithmetic dwarfs the cost of choosing the engine at run time.
//
// A warp takes a span of a row's values. In round 0 it gives each its first attempt, and queues
// those that are rejected. Each later round goes through the queue, so that retries fill whole
// warps and share their key. One loop serves all rounds, so that a kernel holds one copy of the
// law.
#pragma once

#include <gridrand/fill/kernels/word_tiles.cuh>
#include <gridrand/fill/parameters.hpp>
#include <gridrand/fill/samplers.hpp>

namespace gridrand::detail {

struct general_shape {
  static constexpr int warps = 4;
  static constexpr int resident_blocks = 8;  // on a multiprocessor, to hide long chains of f64
  static constexpr u32 queue_size = 2048;

  u32 span_values = 128;
  u64 spans_per_row;

  /// Long spans fill the queue better, once there are enough of them to occupy a large GPU. An
  /// engine that `steps` pays for reaching each span, so its spans grow sooner and further.
  general_shape(const region& area, bool steps) {
    const u32 longest = steps ? 1U << 15 : queue_size;  // a queue numbers values in 16 bits
    const auto enough = [&] {
      return steps ? std::clamp(span_values, 1U << 10, 1U << 12) : 1U << 14;
    };
    while (span_values < longest && area.rows * area.columns / span_values > enough()) {
      span_values *= 2;
    }
    spans_per_row = divide_up(area.columns, span_values);
  }
};

/// The values of a span that need another attempt. A round reads the queue from the front while it
/// writes the next one in the same place, behind the slots that it has read.
class retry_queue {
 public:
  __device__ explicit retry_queue(u16* memory) : values_{held_in_a_register(memory)} {}

  [[nodiscard]] __device__ const u16* values() const { return values_; }

  /// The whole warp must call this.
  __device__ void add_if(bool rejected, u32 value) {
    __syncwarp();
    const u32 lanes = __ballot_sync(whole_warp, rejected);
    if (rejected) values_[added_ + rank_among(lanes)] = static_cast<u16>(value);
    added_ += __popc(lanes);
  }

  /// Returns how many values the next round has.
  __device__ u32 end_round() {
    const u32 count = added_;
    added_ = 0;
    return count;
  }

 private:
  u16* values_;
  u32 added_ = 0;
};

/// One warp's part of a fill.
template <class Engines, class Laws>
struct general_span {
  using law = law_of_element<Laws>;
  static constexpr u32 value_words = words_per_value<law>;
  using tiles = word_tiles<Engines, value_words>;

  const any_sequence<Engines>& from;
  const Laws& laws;
  u64 start;    // the position of its first value
  u64 element;  // how many values of the fill come before it
  u32 count;
  void* out;
  int bytes;  // of a value

  __device__ void fill(typename tiles::memory& tile_memory, u16* queue_memory) const {
    tiles tile{tile_memory, from, start, count};
    retry_queue queue{queue_memory};
    // Each pass settles as many slots as the queue could hold.
    GRIDRAND_ROLLED
    for (u32 pass = 0; pass < tile.own_slots(); pass += general_shape::queue_size) {
      u32 waiting = lesser(tile.own_slots() - pass, general_shape::queue_size);
      GRIDRAND_ROLLED
      for (u32 round = 0; waiting > 0; ++round) {
        const bool retrying = repeats_attempts<law> && round > 0;
        GRIDRAND_ROLLED
        for (u32 first = 0; first < waiting; first += tiles::slots) {
          const u32 slots = lesser(waiting - first, tiles::slots);
          const u16* queued = retrying ? queue.values() + first : nullptr;
          const u32* words = retrying ? tile.make_retries(round - 1, queued, slots)
                                      : tile.make_own(pass + first, slots);
          __syncwarp();
          attempt_tile(words, slots, retrying, queued, tile.first_value(pass + first),
                       tile.value_stride(), queue);
          __syncwarp();
        }
        waiting = queue.end_round();
      }
    }
  }

 private:
  /// The values in the slots are those that `queued` lists if `retrying`, and else this lane's are
  /// `value`, `value + stride` and so on.
  __device__ void attempt_tile(const u32* words, u32 slots, bool retrying, const u16* queued,
                               u32 value, u32 stride, retry_queue& queue) const {
    const u32 lane = lane_in_warp();
    words += lane * value_words;
    GRIDRAND_ROLLED
    for (u32 done = 0; done < slots; done += warp_size) {
      if (retrying) value = done + lane < slots ? queued[done + lane] : count;
      [[maybe_unused]] const bool rejected = value < count && !attempt(value, words);
      if constexpr (repeats_attempts<law>) queue.add_if(rejected, value);
      words += warp_size * value_words;
      value += stride;
    }
  }

  /// Returns whether the value is settled. It is stored either way, which keeps sectors whole.
  __device__ bool attempt(u32 value, const u32* words) const {
    const auto input = input_at<law>(words);
    if constexpr (repeats_attempts<law>) {
      const auto tried = try_once(laws(element + value), input);
      store_result<law>(out, value, bytes, tried.value);
      return tried.accepted;
    } else {
      const any_retry_stream<Engines> retries{from, start + value * value_words};
      store_result<law>(out, value, bytes, evaluate(laws(element + value), input, retries));
      return true;
    }
  }
};

template <class Engines, class Laws>
__global__ void __launch_bounds__(general_shape::warps* warp_size, general_shape::resident_blocks)
    general_fill(const any_source<Engines> given, GRIDRAND_UNCOPIED Laws laws, void* out, int bytes,
                 const region area, const general_shape shape) {
  using span_type = general_span<Engines, Laws>;
  constexpr u32 queue_size = repeats_attempts<law_of_element<Laws>> ? general_shape::queue_size : 1;
  __shared__ any_source<Engines> source;  // registers are too dear for a secret key
  __shared__ typename span_type::tiles::memory tiles[general_shape::warps];
  __shared__ u16 queues[general_shape::warps][queue_size];
  if (threadIdx.x == 0) source = given.current();
  __syncthreads();

  const u32 warp = warp_in_block();
  const u64 index = u64{blockIdx.x} * general_shape::warps + warp;
  const u64 row = area.rows == 1 ? 0 : index / shape.spans_per_row;
  const u64 column = (index - row * shape.spans_per_row) * shape.span_values;
  if (row >= area.rows || column >= area.columns || !area.fits_after(source.position)) return;

  const span_type span{source.sequence,
                       laws,
                       source.position + area.word_at(row, column, span_type::value_words),
                       row * area.columns + column,
                       low_word(lesser<u64>(area.columns - column, shape.span_values)),
                       static_cast<u8*>(out) + (row * area.pitch + column) * bytes,
                       bytes};
  span.fill(tiles[warp], queues[warp]);
}

}  // namespace gridrand::detail
