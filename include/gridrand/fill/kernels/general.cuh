// The fill for any law on any engine: rejection samplers, parameters per element, and laws whose
// arithmetic dwarfs the cost of choosing the engine at run time.
//
// A warp takes a span of values. It gives each its first attempt, and queues those that are
// rejected. Then it goes round the queue, so that retries fill whole warps and share their key.
#pragma once

#include <gridrand/fill/cuda_source.hpp>
#include <gridrand/fill/kernels/warp.cuh>
#include <gridrand/fill/parameters.hpp>
#include <gridrand/fill/samplers.hpp>

namespace gridrand::detail {

struct general_shape {
  static constexpr int warps = 4;
  static constexpr int resident_blocks = 8;  // on a multiprocessor, to hide long chains of f64
  static constexpr u32 lane_words = 16;      // in a tile
  static constexpr u32 longest_span = 2048;

  u32 span_values = 128;
  u64 spans_per_row;

  explicit general_shape(const region& area) {
    // Long spans fill the queue better, once there are enough of them to occupy a large GPU.
    while (span_values < longest_span && area.rows * area.columns / span_values > 1 << 14) {
      span_values *= 2;
    }
    spans_per_row = divide_up(area.columns, span_values);
  }
};

/// One warp's words, a tile at a time. The value in slot s has its words at s * Words.
template <u32 Words>
class word_tiles {
 public:
  static constexpr u32 slots = general_shape::lane_words / Words * 32;

  struct alignas(16) memory {
    u32 words[32 * general_shape::lane_words + chacha20::block_words];
  };

  /// For `count` values, of which the first is at `start`.
  __device__ word_tiles(memory& tile, const any_sequence& from, u64 start, u32 count)
      : words_{tile.words}, from_{from}, start_{start}, steps_{(count + 31) / 32} {
    if (from.uses<xorwow>()) {
      first_value_ = lane_ * steps_;
      stride_ = 1;
      state_ = xorwow::origin(from.key<xorwow>());
      xorwow::jump(state_, from.number(), start + first_value_ * Words);
    }
  }

  [[nodiscard]] __device__ u32 first_slots() const { return 32 * steps_; }

  /// Which value this lane has at a step. XORWOW's lanes each take a run, to jump only once.
  [[nodiscard]] __device__ u32 value_at(u32 step) const { return first_value_ + step * stride_; }
  [[nodiscard]] __device__ u32 stride() const { return stride_; }

  /// The values' own words, for `count` slots from `first` on. Tiles must be made in order.
  __device__ const u32* make_own(u32 first, u32 count) {
    const u64 position = start_ + first * Words;
    if (from_.uses<philox>()) return make_blocks<philox>(position, count * Words);
    if (from_.uses<chacha20>()) return make_blocks<chacha20>(position, count * Words);
    GRIDRAND_ROLLED
    for (u32 slot = lane_; slot < count; slot += 32) {
      for (u32 i = 0; i < Words; ++i) words_[slot * Words + i] = xorwow::next(state_);
    }
    return words_;
  }

  /// The words of retry `retry`, counted from 0, for the `count` values that `values` numbers.
  __device__ const u32* make_retries(u32 retry, const u16* values, u32 count) {
    constexpr u32 blocks = (Words - 1) / retry_block_words + 1;
    GRIDRAND_ROLLED
    for (u32 block = 0; block < blocks; ++block) {
      const u32 number = retry * blocks + block;
      if (from_.uses<chacha20>()) {
        make_retry_blocks<chacha20>(chacha20::retry_key(from_.key<chacha20>(), number), block,
                                    values, count);
      } else {
        make_retry_blocks<philox>(from_.seeded_retry_key(number), block, values, count);
      }
    }
    return words_;
  }

 private:
  template <class Engine>
  __device__ const u32* make_blocks(u64 position, u32 count) {
    constexpr u32 size = Engine::block_words;
    const u32 skipped = low_word(position) % size;
    const auto key = from_.key<Engine>();
    const u64 sequence = from_.number();
    GRIDRAND_ROLLED
    for (u32 i = lane_; i * size < skipped + count; i += 32) {
      const auto block = block_at<Engine>(key, sequence, position / size + i);
      GRIDRAND_UNROLL
      for (int j = 0; j < Engine::block_words; j += 4) {
        reinterpret_cast<uint4*>(words_)[(i * size + j) / 4] = {block[j], block[j + 1],
                                                                block[j + 2], block[j + 3]};
      }
    }
    return words_ + skipped;
  }

  template <class Engine>
  __device__ void make_retry_blocks(const typename Engine::key_type& key, u32 block,
                                    const u16* values, u32 count) {
    GRIDRAND_ROLLED
    for (u32 slot = lane_; slot < count; slot += 32) {
      const auto made = retry_block<Engine>(key, from_.number(), start_ + values[slot] * Words);
      GRIDRAND_UNROLL
      for (int i = 0; i < retry_block_words; ++i) {
        const u32 word = block * retry_block_words + i;
        if (word < Words) words_[slot * Words + word] = made[i];
      }
    }
  }

  u32* words_;
  const any_sequence& from_;
  u64 start_;
  u32 steps_;
  u32 lane_ = threadIdx.x % 32;
  u32 first_value_ = lane_;
  u32 stride_ = 32;
  xorwow::state state_{};
};

template <class Laws>
__global__ void __launch_bounds__(32 * general_shape::warps, general_shape::resident_blocks)
    general_fill(const any_source given, const Laws laws, void* out, int bytes, const region area,
                 const general_shape shape) {
  using law = law_of_element<Laws>;
  constexpr u32 value_words = words_per_value<law>;
  static_assert(value_words <= general_shape::lane_words,
                "a rejection sampler or a law of fill_each may take at most 16 words");
  using tiles = word_tiles<value_words>;
  __shared__ any_source source;  // registers are too dear for ChaCha20's key
  __shared__ typename tiles::memory memories[general_shape::warps];
  __shared__ u16
      queues[general_shape::warps][repeats_attempts<law> ? general_shape::longest_span : 1];
  if (threadIdx.x == 0) source = given.current();
  __syncthreads();

  const u32 lane = threadIdx.x % 32;
  const u32 warp = warp_in_block();
  const u64 span = u64{blockIdx.x} * general_shape::warps + warp;
  const u64 row = area.rows == 1 ? 0 : span / shape.spans_per_row;
  const u64 column = (span - row * shape.spans_per_row) * shape.span_values;
  if (row >= area.rows || column >= area.columns || !area.fits_after(source.position)) return;
  const u64 start = source.position + area.first_word + row * area.row_words + column * value_words;
  const u32 count = low_word(lesser<u64>(area.columns - column, shape.span_values));
  const u64 element = row * area.columns + column;
  out = static_cast<u8*>(out) + (row * area.pitch + column) * bytes;

  tiles tile{memories[warp], source.sequence, start, count};
  u16* queue = held_in_a_register(queues[warp]);
  u32 waiting = tile.first_slots();
  GRIDRAND_ROLLED
  for (u32 round = 0; waiting > 0; ++round) {
    const bool retrying = repeats_attempts<law> && round > 0;
    u32 rejected = 0;
    GRIDRAND_ROLLED
    for (u32 first = 0; first < waiting; first += tiles::slots) {
      const u32 slots = lesser(waiting - first, tiles::slots);
      const u32* words = retrying ? tile.make_retries(round - 1, queue + first, slots)
                                  : tile.make_own(first, slots);
      __syncwarp();
      words += lane * value_words;
      u32 value = tile.value_at(first / 32);
      GRIDRAND_ROLLED
      for (u32 done = first; done < first + slots; done += 32) {
        if (retrying) value = done + lane < waiting ? queue[done + lane] : count;
        bool again = false;
        if (value < count) {
          const auto input = input_at<law>(words);
          if constexpr (repeats_attempts<law>) {
            const auto tried = try_once(laws(element + value), input);
            again = !tried.accepted;
            store_result<law>(out, value, bytes,
                              tried.value);  // whole sectors, even if it is redone
          } else {
            const any_retry_stream retries{source.sequence, start + value * value_words};
            store_result<law>(out, value, bytes, evaluate(laws(element + value), input, retries));
          }
        }
        if constexpr (repeats_attempts<law>) {
          __syncwarp();  // the queue shrinks in place, behind the slots that have been read
          const u32 lanes = __ballot_sync(~0U, again);
          if (again) queue[rejected + __popc(lanes & ((1U << lane) - 1))] = static_cast<u16>(value);
          rejected += __popc(lanes);
        }
        words += 32 * value_words;
        value += tile.stride();
      }
      __syncwarp();
    }
    waiting = rejected;
  }
}

}  // namespace gridrand::detail
