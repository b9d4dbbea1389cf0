// What a warp does with logits: it holds a chunk, adds up, and searches running sums.
#pragma once

#include <gridrand/core/warp.hpp>

#include "../logit_weights.hpp"
#include "cluster.cuh"

namespace gridrand::detail {

inline constexpr int lane_logits = chunk_logits / warp_size;

__device__ __forceinline__ u32 warps_in_cluster() {
  return cluster::blocks() * (blockDim.x / warp_size);
}

__device__ __forceinline__ u32 warp_in_cluster() {
  return blockIdx.x % cluster::blocks() * (blockDim.x / warp_size) + warp_in_block();
}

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

#if __CUDA_ARCH__ >= 800
__device__ __forceinline__ u32 warp_sum(u32 x) {
  return __reduce_add_sync(whole_warp, x);
}
#endif

__device__ __forceinline__ float warp_top(float x) {
  return across_warp(x, [](float a, float b) { return lane::at_least(a, b); });
}

/// A warp's search for the first item whose running sum of weights is above a target.
class warp_search {
 public:
  __device__ explicit warp_search(u64 target) : left_{target} {}

  [[nodiscard]] __device__ bool is_done() const { return is_done_; }
  [[nodiscard]] __device__ u32 found() const { return passed_; }
  /// The target, less the weights before the item that was found.
  [[nodiscard]] __device__ u64 left() const { return left_; }

  /// Each lane gives the weight of one of the next 32 items.
  __device__ void take(u64 own) {
    if (is_done_) return;
    u64 weight = own;
    GRIDRAND_UNROLL
    for (u32 reach = 1; reach < warp_size; reach *= 2) {
      const u64 before = __shfl_up_sync(whole_warp, weight, reach);
      if (lane_in_warp() >= reach) weight += before;
    }
    const u32 above = __ballot_sync(whole_warp, weight > left_);
    is_done_ = above != 0;
    passed_ += is_done_ ? lowest_bit(above) : warp_size;
    left_ -= __shfl_sync(whole_warp, is_done_ ? weight - own : weight,
                         is_done_ ? lowest_bit(above) : warp_size - 1);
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
    const auto load = [&](auto tag) {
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
    };
    // visit_type has a way past all three, so the logits would hold their registers in every loop.
    if (job.type == logit_types::find<float>()) {
      load(type_tag<float>{});
    } else if (job.type == logit_types::find<f16>()) {
      load(type_tag<f16>{});
    } else {
      load(type_tag<bf16>{});
    }
  }

  /// Of this lane's logit `i`.
  __device__ static u32 column(u32 chunk, u32 i) {
    return chunk * chunk_logits + i * warp_size + lane_in_warp();
  }

  /// Indexing by a variable would move the logits out of their registers.
  [[nodiscard]] __device__ float at(u32 place) const {
    float found = logits[0];
    GRIDRAND_UNROLL
    for (u32 i = 1; i < lane_logits; ++i) found = place == i ? logits[i] : found;
    return found;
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

}  // namespace gridrand::detail
