// Finds where the filters cut a row, on CUDA. Nothing is sorted, and no memory is needed but the
// blocks' own. A first pass takes the chunks' tops. Each later one looks at a range of keys, in the
// chunks whose tops reach it. If the range has few logits, they are listed and compared with each
// other. Else a histogram of them narrows it.
//
// All the threads of a cluster call these functions together, and every block reaches the same cut.
#pragma once

#include "../logit_order.hpp"
#include "cluster.cuh"
#include "logit_warps.cuh"

namespace gridrand::detail {

/// A block needs at least so many threads, and a power of two.
inline constexpr u32 most_listed = 256;

/// What each block has in shared memory.
struct cut_space {
  /// Chunks that are this far apart share a top, and are read by the same warp.
  static constexpr u32 most_tops = 1024;
  static constexpr u32 bins = row_scale::bins;
  static_assert(bins == warp_size * warp_size);

  struct alignas(16) entry {
    u64 key;
    u64 value;
  };

  float tops[most_tops];
  // Of this block's logits. Shared memory has no atomic addition of 64 bits.
  u32 low_sums[bins];
  u32 high_sums[bins];
  u64 coarse_sums[warp_size];
  u64 keys[most_listed];
  u32 listed;
  // Of the whole cluster's.
  entry entries[most_listed];
  key_range narrowed;
  u64 target;
  u64 cut;
  i32 index;
  float log_probability;

  __device__ void add(u32 bin, u64 value) {
    if (value == 0) return;
    const u32 low = low_word(value);
    const u32 high = high_word(value) + (atomicAdd(low_sums + bin, low) + low < low ? 1 : 0);
    if (high != 0) atomicAdd(high_sums + bin, high);
  }

  [[nodiscard]] __device__ u64 sum(u32 bin) const {
    return u64{high_sums[bin]} << 32 | low_sums[bin];
  }
};

/// A cut, and the chunks that it leaves empty.
struct row_mask {
  logit_mask mask;
  const float* tops;

  [[nodiscard]] __device__ bool drops(u32 chunk) const {
    return tops[chunk % cut_space::most_tops] < mask.least();
  }
  __device__ void apply(warp_chunk& chunk, u32 number) const {
    GRIDRAND_UNROLL
    for (u32 i = 0; i < lane_logits; ++i) {
      chunk.logits[i] = mask(chunk.logits[i], warp_chunk::column(number, i));
    }
  }
};

class block_cut_finder {
 public:
  __device__ block_cut_finder(const logits_job& job, u64 row, float coldness, cut_space& space)
      : job_{job},
        row_{row},
        chunks_{low_word(divide_up(job.columns, chunk_logits))},
        scale_{chunk_summary::least_top(), coldness},
        space_{space} {}

  /// Returns false if the row holds NaN or +inf.
  __device__ bool find_tops() {
    GRIDRAND_ROLLED
    for (u32 i = warp_in_cluster(); i < chunks_; i += warps_in_cluster()) {
      const warp_chunk chunk{job_, row_, i};
      float top = chunk.top();
      if (!__all_sync(whole_warp, chunk.are_usable())) {
        top = lane::as_real(real_format<float>::infinity);
      }
      if (lane_in_warp() >= cluster::blocks()) continue;
      float& kept = cluster::in_block(lane_in_warp(), space_.tops)[i % cut_space::most_tops];
      kept = i < cut_space::most_tops ? top : lane::at_least(top, kept);
    }
    cluster::meet();
    scale_.top = warp_top(top_among(lane_in_warp(), warp_size));
    return is_usable(scale_.top);
  }

  __device__ void find_cut(const row_filters& filters) {
    cut_ = scale_.cut_of_min_p(filters);
    GRIDRAND_ROLLED
    for (int stage = 0; stage < 2; ++stage) {
      const bool by_mass = stage == 1;
      if (by_mass ? filters.has_top_p() : filters.has_top_k(job_.columns))
        raise_cut(filters, by_mass);
    }
  }

  [[nodiscard]] __device__ row_mask mask() const { return {logit_mask{cut_}, space_.tops}; }

  /// Whether the list has all that the cut keeps.
  [[nodiscard]] __device__ bool has_all_listed() const { return has_all_listed_; }

  /// Then one block can pick from it, and the row need not be read again.
  __device__ row_pick pick_listed(const array<u64, 2>& words) {
    const u32 column = column_of(key_);
    const u32 chunk = column / chunk_logits;
    const bool is_kept = key_ >= cut_;
    if (threadIdx.x == 0) space_.index = -1;

    u64 best = key_;
    compare(0, [&](cut_space::entry other) {
      if (column_of(other.key) / chunk_logits == chunk && other.key > best) best = other.key;
    });
    best = across_team(best, [](u64 a, u64 b) { return max(a, b); });
    const float logit = logit_of(key_);
    const u64 weight = is_kept ? weight_in_chunk(logit, logit_of(best), scale_.coldness) : 0;
    running_sum inner;
    compare(weight, [&](cut_space::entry other) {
      const u32 at = column_of(other.key);
      if (at / chunk_logits == chunk) inner.take(other.value, at < column);
    });
    inner = team_sum(inner);
    const u64 chunk_weight = chunk_summary{logit_of(best), static_cast<float>(inner.total)}.weight(
        scale_.top, scale_.coldness);
    running_sum outer;
    compare(is_kept && key_ == best ? chunk_weight : 0, [&](cut_space::entry other) {
      outer.take(other.value, column_of(other.key) / chunk_logits < chunk);
    });
    outer = team_sum(outer);
    if (is_kept && leads_team() && outer.passes(target_of(words[0], outer.total), chunk_weight) &&
        inner.passes(target_of(words[1], inner.total), weight)) {
      space_.index = static_cast<i32>(column);
      space_.log_probability = log_probability_of(logit, scale_.top, scale_.coldness, outer.total);
    }
    __syncthreads();
    return {space_.index, space_.log_probability};
  }

 private:
  /// The values of all entries, and of those before this thread's.
  struct running_sum {
    u64 total = 0;
    u64 before = 0;

    __device__ void take(u64 value, bool is_before) {
      total += value;
      if (is_before) before += value;
    }
    /// Whether this thread's entry is the first whose running sum is above the target.
    [[nodiscard]] __device__ bool passes(u64 target, u64 own) const {
      return before <= target && target - before < own;
    }
  };

  /// The first histogram of a search has row_scale's bins, and later ones equal numbers of keys.
  struct search {
    key_range range;
    u64 target;  // the cut is the first key whose running sum, within the range, is above this
    bool by_mass;
    bool is_first;

    [[nodiscard]] __device__ int shift() const {
      return max(54 - __clzll(static_cast<long long>(range.most - range.least)), 0);
    }
  };

  [[nodiscard]] __device__ float top_among(u32 first, u32 stride) const {
    float top = chunk_summary::least_top();
    GRIDRAND_ROLLED
    for (u32 i = first; i < lesser(chunks_, cut_space::most_tops); i += stride) {
      top = lane::at_least(top, space_.tops[i]);
    }
    return top;
  }

  /// A cut that k of the tops reach, and usually few more logits.
  [[nodiscard]] __device__ u64 cut_under_first(i64 k) const {
    float reached = chunk_summary::least_top();
    if (k > chunks_) return cut_at(reached);
    const float own = top_among(threadIdx.x, blockDim.x);
    float missed = scale_.top;
    GRIDRAND_ROLLED
    for (float step = 32; step > 0.01F; step /= 2) {
      const float tried = missed - step;
      (__syncthreads_count(own >= tried) >= k ? reached : missed) = tried;
    }
    return cut_at(reached);
  }

  __device__ void raise_cut(const row_filters& filters, bool by_mass) {
    const u64 least = by_mass ? cut_ : max(cut_, cut_under_first(filters.top_k));
    search at{{least, key_of(scale_.top, 0)}, static_cast<u64>(filters.top_k - 1), by_mass, true};
    while (!has_all_listed_) {
      const bool is_whole_row = at.is_first && least == cut_at(chunk_summary::least_top());
      if ((!is_whole_row || chunks_ == 1) && list(at.range)) {
        has_all_listed_ = at.is_first;
        break;
      }
      make_histogram(at);
      if (!narrow(at, filters)) return;
    }
    const u64 value = key_ < cut_ ? 0 : by_mass ? scale_.mass(logit_of(key_)) : 1;
    running_sum sum;
    compare(value, [&](cut_space::entry other) { sum.take(other.value, other.key > key_); });
    sum = team_sum(sum);
    const u64 target = by_mass && at.is_first ? filters.mass_target(sum.total) : at.target;
    const bool is_last = leads_team() && sum.passes(target, value);
    if (is_last) space_.cut = key_;
    if (__syncthreads_or(is_last) != 0) cut_ = space_.cut;
  }

  /// Calls visit(a chunk, its number) for this warp's chunks that reach the cut, while it says so.
  template <class Visit>
  __device__ void for_chunks(const row_mask& mask, const Visit& visit) const {
    GRIDRAND_ROLLED
    for (u32 number = warp_in_cluster(); number < chunks_; number += warps_in_cluster()) {
      if (mask.drops(number)) continue;
      warp_chunk chunk{job_, row_, number};
      if (!visit(chunk, number)) return;
    }
  }

  /// Calls visit(key, logit) for this lane's logits in the range.
  template <class Visit>
  __device__ static void for_keys(const warp_chunk& chunk, u32 number, key_range range,
                                  const Visit& visit) {
    const float least = logit_of(range.least);
    const float most = logit_of(range.most);
    u32 found = 0;
    GRIDRAND_UNROLL
    for (u32 i = 0; i < lane_logits; ++i) {
      if (chunk.logits[i] >= least && chunk.logits[i] <= most) found |= 1U << i;
    }
    for (; found != 0; found &= found - 1) {
      const float logit = chunk.at(lowest_bit(found));
      const u64 key = key_of(logit, warp_chunk::column(number, lowest_bit(found)));
      if (range.holds(key)) visit(key, logit);
    }
  }

  /// Gives each team of threads one key of the range, or 0. Returns false if they are too many.
  __device__ bool list(key_range range) {
    if (threadIdx.x == 0) space_.listed = 0;
    __syncthreads();
    for_chunks({logit_mask{range.least}, space_.tops}, [&](const warp_chunk& chunk, u32 number) {
      u32 place = 0;
      for_keys(chunk, number, range, [&](u64 key, float /*logit*/) {
        if (place < most_listed) place = atomicAdd(&space_.listed, 1);
        if (place < most_listed) space_.keys[place] = key;
      });
      return __all_sync(whole_warp, place < most_listed) != 0;
    });
    cluster::meet();
    const u32 lane = lane_in_warp();
    const u32 counts = lane < cluster::blocks() ? *cluster::in_block(lane, &space_.listed) : 0;
    listed_ = warp_sum(counts);
    if (listed_ > most_listed) return false;
    team_bits_ = 0;
    while (team_bits_ < 3 && listed_ << (team_bits_ + 1) <= blockDim.x) ++team_bits_;
    const u64* own = nullptr;
    u32 place = threadIdx.x >> team_bits_;
    GRIDRAND_ROLLED
    for (u32 block = 0; block < cluster::blocks(); ++block) {
      const u32 count = __shfl_sync(whole_warp, counts, block);
      if (place < count) own = cluster::in_block(block, space_.keys) + place;
      place -= count;
    }
    key_ = own != nullptr ? *own : 0;
    cluster::meet();  // no block may move on while its list is being read
    return true;
  }

  __device__ void make_histogram(const search& at) {
    GRIDRAND_ROLLED
    for (u32 i = threadIdx.x; i < cut_space::bins; i += blockDim.x) {
      space_.low_sums[i] = space_.high_sums[i] = 0;
    }
    __syncthreads();
    // A thread adds up a run of logits in one bin by itself, so that ties do not queue there.
    u32 run_bin = 0;
    u64 run_sum = 0;
    const auto add = [&](u32 bin, u64 value) {
      if (bin != run_bin) {
        space_.add(run_bin, run_sum);
        run_sum = 0;
      }
      run_bin = bin;
      run_sum += value;
    };
    const row_mask mask{logit_mask{at.range.least}, space_.tops};
    for_chunks(mask, [&](warp_chunk& chunk, u32 number) {
      if (!at.is_first) {
        for_keys(chunk, number, at.range, [&](u64 key, float logit) {
          add(low_word((at.range.most - key) >> at.shift()), at.by_mass ? scale_.mass(logit) : 1);
        });
        return true;
      }
      mask.apply(chunk, number);
      if (at.by_mass) {
        GRIDRAND_UNROLL
        for (const float each : chunk.logits.items) add(scale_.bin(each), scale_.mass(each));
      } else {
        GRIDRAND_UNROLL
        for (const float each : chunk.logits.items)
          add(scale_.bin(each), each >= mask.mask.least() ? 1 : 0);
      }
      return true;
    });
    space_.add(run_bin, run_sum);
    __syncthreads();
  }

  /// Makes the range that of the bin with the cut. Returns false if all together miss the target.
  __device__ bool narrow(search& at, const row_filters& filters) {
    const u32 lane = lane_in_warp();
    GRIDRAND_ROLLED
    for (u32 i = threadIdx.x; i < cut_space::bins; i += blockDim.x) {
      const u64 sum = warp_sum(space_.sum(i));
      if (lane == 0) space_.coarse_sums[i / warp_size] = sum;
    }
    cluster::meet();
    if (threadIdx.x < warp_size) {
      const u64 coarse = over_blocks([&](const cut_space& in) { return in.coarse_sums[lane]; });
      warp_search outer{at.by_mass && at.is_first ? filters.mass_target(warp_sum(coarse))
                                                  : at.target};
      outer.take(coarse);
      key_range found{1, 0};
      if (outer.is_done()) {
        const u32 first = outer.found() * warp_size;
        warp_search inner{outer.left()};
        inner.take(over_blocks([&](const cut_space& in) { return in.sum(first + lane); }));
        found = range_of(at, first + inner.found());
        if (lane == 0) space_.target = inner.left();
      }
      if (lane == 0) space_.narrowed = found;
    }
    cluster::meet();
    at = {space_.narrowed, space_.target, at.by_mass, false};
    return at.range.least <= at.range.most;
  }

  template <class Read>
  [[nodiscard]] __device__ u64 over_blocks(const Read& read) const {
    u64 sum = 0;
    // A hidden 0. Else every thread works out the blocks' addresses early, and spills them.
    const u32 first = __shfl_sync(whole_warp, lane_in_warp(), 0);
    GRIDRAND_UNROLL
    for (u32 block = 0; block < cluster::most_blocks; ++block) {
      if (block < cluster::blocks()) sum += read(*cluster::in_block(first + block, &space_));
    }
    return sum;
  }

  /// A warp calls this.
  [[nodiscard]] __device__ key_range range_of(const search& at, u32 bin) const {
    if (at.is_first) {
      const u64 cut = scale_.cut_of_bins(bin + lane_in_warp() % 2);
      return {max(at.range.least, __shfl_sync(whole_warp, cut, 1)),
              __shfl_sync(whole_warp, cut, 0) - 1};
    }
    const u64 most = at.range.most - (u64{bin} << at.shift());
    return {most - lesser(most - at.range.least, (u64{1} << at.shift()) - 1), most};
  }

  [[nodiscard]] __device__ u32 place_in_team() const {
    return threadIdx.x & ((1U << team_bits_) - 1);
  }
  [[nodiscard]] __device__ bool leads_team() const { return place_in_team() == 0; }

  /// Each team with a key shows it and `value` to the others, and its threads share out visits to
  /// them all.
  template <class Visit>
  __device__ void compare(u64 value, const Visit& visit) {
    const u32 own = threadIdx.x >> team_bits_;
    __syncthreads();
    if (own < listed_ && leads_team()) space_.entries[own] = {key_, value};
    __syncthreads();
    if (own >= listed_) return;
#pragma unroll 4
    for (u32 i = place_in_team(); i < listed_; i += 1U << team_bits_) visit(space_.entries[i]);
  }

  template <class Join>
  [[nodiscard]] __device__ u64 across_team(u64 x, const Join& join) const {
    // Whole warps that have no key would only take the others' turns.
    if (threadIdx.x / warp_size * warp_size >= listed_ << team_bits_) return x;
    GRIDRAND_ROLLED
    for (u32 bit = 0; bit < team_bits_; ++bit)
      x = join(x, __shfl_xor_sync(whole_warp, x, 1 << bit));
    return x;
  }

  [[nodiscard]] __device__ running_sum team_sum(running_sum own) const {
    const auto plus = [](u64 a, u64 b) { return a + b; };
    return {across_team(own.total, plus), across_team(own.before, plus)};
  }

  const logits_job& job_;
  u64 row_;
  u32 chunks_;
  row_scale scale_;
  cut_space& space_;
  u64 cut_ = 0;
  u64 key_ = 0;
  u32 listed_ = 0;
  u32 team_bits_ = 0;  // so many low bits of a thread's number are its place in the team of its key
  bool has_all_listed_ = false;
};

}  // namespace gridrand::detail
