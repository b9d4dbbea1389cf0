// sample_logits on CUDA. A block takes a row, or a cluster of them if rows are few. Its warps
// summarise the chunks, in one pass and in registers, and then one warp picks a chunk and reads it
// again. It needs no memory but its own.
#include "../logit_weights.hpp"
#include "any_draws.cuh"
#include "cluster.cuh"

namespace gridrand::detail {
namespace {

constexpr u32 most_warps = 32;
constexpr int lane_logits = chunk_logits / warp_size;
// The summaries that shared memory holds. A longer row goes in stretches, and is read three times.
constexpr u32 stretch_chunks = 4096;

template <class T, class Join>
__device__ __forceinline__ T across_warp(T x, const Join& join) {
  GRIDRAND_UNROLL
  for (u32 reach = warp_size / 2; reach > 0; reach /= 2) {
    x = join(x, __shfl_xor_sync(whole_warp, x, reach));
  }
  return x;
}

template <class T>
__device__ __forceinline__ T warp_sum(T x) {
  return across_warp(x, [](T a, T b) { return a + b; });
}

__device__ __forceinline__ float warp_top(float x) {
  return across_warp(x, [](float a, float b) { return lane::at_least(a, b); });
}

/// A warp's search for the first item whose running sum of weights is above a target.
class warp_search {
 public:
  __device__ explicit warp_search(u64 target) : left_{target} {}

  [[nodiscard]] __device__ bool is_done() const { return is_done_; }
  [[nodiscard]] __device__ u32 found() const { return passed_; }

  /// Each lane gives the weight of one of the next 32 items.
  __device__ void take(u64 weight) {
    if (is_done_) return;
    GRIDRAND_UNROLL
    for (u32 reach = 1; reach < warp_size; reach *= 2) {
      const u64 before = __shfl_up_sync(whole_warp, weight, reach);
      if (lane_in_warp() >= reach) weight += before;
    }
    const u32 above = __ballot_sync(whole_warp, weight > left_);
    is_done_ = above != 0;
    passed_ += is_done_ ? lowest_bit(above) : warp_size;
    left_ -= __shfl_sync(whole_warp, weight, warp_size - 1);
  }

 private:
  u64 left_;
  u32 passed_ = 0;
  bool is_done_ = false;
};

__device__ __forceinline__ float as_float(float logit) {
  return logit;
}
__device__ __forceinline__ float as_float(bf16 logit) {
  return logit;
}
__device__ __forceinline__ float as_float(f16 logit) {
  float wide;
  asm("cvt.f32.f16 %0, %1;" : "=f"(wide) : "h"(logit.bits));
  return wide;
}

/// A chunk in a warp's registers. A lane holds logits that are 32 apart.
struct warp_chunk {
  array<float, lane_logits> logits;

  __device__ warp_chunk(const logits_job& job, u64 row, u32 chunk) {
    const u32 first = chunk * chunk_logits;
    const u32 count = low_word(job.columns) - first;
    const u32 lane = lane_in_warp();
    visit_type(logit_types{}, job.type, [&](auto tag) {
      const auto* own = static_cast<const typename decltype(tag)::type*>(job.logits) +
                        row * job.pitch + first + lane;
      if (GRIDRAND_USUALLY(count >= chunk_logits)) {
        GRIDRAND_UNROLL
        for (int i = 0; i < lane_logits; ++i) logits[i] = as_float(own[i * warp_size]);
      } else {
        GRIDRAND_UNROLL
        for (int i = 0; i < lane_logits; ++i) {
          logits[i] = i * warp_size + lane < count ? as_float(own[i * warp_size])
                                                   : lane::as_real(minus_infinity_bits);
        }
      }
    });
  }

  /// Of this lane's logits.
  [[nodiscard]] __device__ bool are_usable() const {
    bool all = true;
    GRIDRAND_UNROLL
    for (const float each : logits.items) all &= is_usable(each);
    return all;
  }

  [[nodiscard]] __device__ float top() const {
    float own = chunk_summary::least_top();
    GRIDRAND_UNROLL
    for (const float each : logits.items) own = lane::at_least(own, each);
    return warp_top(own);
  }

  [[nodiscard]] __device__ u64 sum(float top, float coldness) const {
    weight_digits<u32> own{0, 0};
    GRIDRAND_UNROLL
    for (const float each : logits.items) {
      const weight_digits<u32> digits = digits_of(relative_weight(each, top, coldness));
      own = {own.high + digits.high, own.low + digits.low};
    }
    return value_of({warp_sum(own.high), warp_sum(own.low)});
  }
};

/// Out of line, to keep the engines' registers from the loop over the logits.
__device__ __noinline__ array<u64, 2> words_of_row(const any_source<all_engines>& source, u64 row) {
  any_draws rng{source.sequence, source.position + row * words_per_pick};
  const words<words_per_pick> made = rng.next_words<words_per_pick>();
  return {{join(made[0], made[1]), join(made[2], made[3])}};
}

class row_picker {
 public:
  __device__ row_picker(const logits_job& job, u64 row, float temperature, chunk_summary* summaries)
      : job_{job},
        row_{row},
        chunks_{low_word(divide_up(job.columns, chunk_logits))},
        coldness_{coldness_of(temperature)},
        is_greedy_{ordinal(temperature) == 0},
        summaries_{summaries} {}

  /// The whole cluster calls this, and its first warp gets the answer.
  __device__ i64 pick(const array<u64, 2>& words) {
    enum { finding_top, adding_up, searching, steps };
    const bool leads = blockIdx.x % cluster::blocks() == 0 && threadIdx.x < warp_size;
    bool is_spoiled = false;
    float top = chunk_summary::least_top();
    u64 total = 0;
    warp_search search{0};
    GRIDRAND_ROLLED
    for (int step = finding_top; step < steps; ++step) {
      GRIDRAND_ROLLED
      for (u32 first = 0; first < chunks_; first += stretch_chunks) {
        const u32 count = lesser(chunks_ - first, stretch_chunks);
        if (chunks_ > stretch_chunks) cluster::meet();  // the summaries are still being read
        if (step == finding_top || chunks_ > stretch_chunks) summarise(first, count);
        GRIDRAND_ROLLED
        for (u32 done = 0; leads && done < count && !search.is_done(); done += warp_size) {
          const u32 i = done + lane_in_warp();
          const chunk_summary own =
              i < count ? summaries_[i] : chunk_summary{chunk_summary::least_top(), 0};
          if (step == finding_top) {
            top = lane::at_least(top, own.top);
            is_spoiled |= own.mass < 0;
            continue;
          }
          const u64 weight = is_greedy_ && own.top != top ? 0 : own.weight(top, coldness_);
          total += weight;
          if (step == searching) search.take(weight);
        }
      }
      if (step == finding_top) top = warp_top(top);
      if (step == adding_up && !is_greedy_)
        search = warp_search{target_of(words[0], warp_sum(total))};
    }
    if (!search.is_done() || __any_sync(whole_warp, is_spoiled)) return -1;
    return pick_in(search.found(), words[1]);
  }

 private:
  /// A chunk that holds NaN or +inf gets a negative mass.
  __device__ void summarise(u32 first, u32 count) {
    const u32 warps = blockDim.x / warp_size;
    chunk_summary* const gathered = cluster::in_first_block(summaries_);
    GRIDRAND_ROLLED
    for (u32 i = blockIdx.x % cluster::blocks() * warps + warp_in_block(); i < count;
         i += cluster::blocks() * warps) {
      const warp_chunk chunk{job_, row_, first + i};
      const bool is_usable = __all_sync(whole_warp, chunk.are_usable());
      const float top = chunk.top();
      const u64 sum = chunk.sum(top, coldness_);
      if (lane_in_warp() == 0) gathered[i] = {top, is_usable ? static_cast<float>(sum) : -1};
    }
    cluster::meet();
  }

  [[nodiscard]] __device__ i64 pick_in(u32 number, u64 word) const {
    warp_chunk chunk{job_, row_, number};
    const float top = chunk.top();
    warp_search search{is_greedy_ ? 0 : target_of(word, chunk.sum(top, coldness_))};
    GRIDRAND_ROLLED
    for (int turn = 0; turn < lane_logits && !search.is_done(); ++turn) {
      const float logit = chunk.logits[0];
      search.take(is_greedy_ && logit != top ? 0 : weight_in_chunk(logit, top, coldness_));
      GRIDRAND_UNROLL
      for (int i = 0; i + 1 < lane_logits; ++i) chunk.logits[i] = chunk.logits[i + 1];
    }
    return number * chunk_logits + search.found();
  }

  const logits_job& job_;
  u64 row_;
  u32 chunks_;
  float coldness_;
  bool is_greedy_;
  chunk_summary* summaries_;
};

__global__ void __launch_bounds__(most_warps* warp_size)
    pick_rows(const logits_job job, const any_source<all_engines> given, bool has_source) {
  extern __shared__ chunk_summary summaries[];
  __shared__ any_source<all_engines> source;
  __shared__ array<u64, 2> words;
  bool stores = false;
  const u64 row = blockIdx.x / cluster::blocks();
  cluster::meet();
  if (blockIdx.x % cluster::blocks() == 0 && threadIdx.x == 0) {
    source = given.current();
    stores = !has_source || job.rows * words_per_pick - 1 <= ~source.position;
    words = has_source ? words_of_row(source, row) : words_of_step(job, row);
  }
  const float temperature = job.temperature.at(row);
  i64 pick = -1;
  if (is_temperature(temperature)) pick = row_picker{job, row, temperature, summaries}.pick(words);
  if (stores) store_pick(job, row, pick);
}

}  // namespace

void pick_logits(on_cuda place, const logits_job& job, const listed_source* source) {
  const auto any = source != nullptr ? any_source_of(*source) : any_source<all_engines>{};
  const bool repeats = source != nullptr && any.on_device == nullptr;
  if (job.rows == 0) return check_cuda_fill(place, nullptr, repeats);
  check_cuda_fill(place, job.out, repeats,
                  {any.on_device, job.logits, job.temperature.each.values, job.seeds.each.values,
                   job.steps.each.values});
  const u64 chunks = divide_up(job.columns, chunk_logits);
  // Small blocks share a multiprocessor, so that one reads while another picks.
  const u64 warps = std::min<u64>(chunks, job.rows < 512 ? most_warps : 8);
  // Few rows share out the multiprocessors of a large GPU.
  const u64 blocks = floor_power_of_two(
      std::clamp<u64>(std::min(128 / job.rows, chunks / most_warps), 1, cluster::most_blocks));
  cluster::start(
      pick_rows, place, job.rows, low_word(blocks),
      {low_word(warps) * warp_size, std::min<u64>(chunks, stretch_chunks) * sizeof(chunk_summary)},
      job, any, source != nullptr);
}

}  // namespace gridrand::detail
