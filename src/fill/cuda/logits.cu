// sample_logits on CUDA. A block takes a row, or a cluster of them if rows are few. Its warps
// summarise the chunks, in one pass and in registers, and then one warp picks a chunk and reads it
// again. It needs no memory but its own. With filters, the row's cut is found first.
#include "any_draws.cuh"
#include "logit_cut.cuh"

namespace gridrand::detail {
namespace {

constexpr u32 most_warps = 32;

/// The summaries that shared memory holds. A longer row goes in stretches, and is read three times.
template <class Mask>
constexpr u32 most_summaries = is_same<Mask, row_mask> ? 2048 : 4096;

/// Out of line, to keep the engines' registers from the loop over the logits.
__device__ __noinline__ array<u64, 2> words_of_row(const any_source<all_engines>& source, u64 row) {
  any_draws rng{source.sequence, source.position + row * words_per_pick};
  const words<words_per_pick> made = rng.next_words<words_per_pick>();
  return {{join(made[0], made[1]), join(made[2], made[3])}};
}

struct no_mask {
  [[nodiscard]] __device__ static bool drops(u32 /*chunk*/) { return false; }
  __device__ static void apply(warp_chunk& /*chunk*/, u32 /*number*/) {}
};

template <class Mask>
class row_picker {
 public:
  __device__ row_picker(const logits_job& job, u64 row, float temperature, chunk_summary* summaries,
                        Mask mask)
      : job_{job},
        row_{row},
        chunks_{low_word(divide_up(job.columns, chunk_logits))},
        coldness_{coldness_of(temperature)},
        is_greedy_{ordinal(temperature) == 0},
        summaries_{summaries},
        mask_{mask} {}

  /// The whole cluster calls this, and its first warp gets the answer.
  __device__ row_pick pick(const array<u64, 2>& words) {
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
          if (step == adding_up) total += weight;
          if (step == searching) search.take(weight);
        }
      }
      if (step == finding_top) top = warp_top(top);
      if (step == adding_up && !is_greedy_) {
        total = warp_sum(total);
        search = warp_search{target_of(words[0], total)};
      }
    }
    if (!search.is_done() || __any_sync(whole_warp, is_spoiled)) return {};
    float logit = 0;
    const u32 column = pick_in(search.found(), words[1], logit);
    const bool needs_log = !is_greedy_ && job_.log_probabilities != nullptr;
    return {static_cast<i32>(column),
            needs_log ? log_probability_of(logit, top, coldness_, total) : 0};
  }

 private:
  static constexpr u32 stretch_chunks = most_summaries<Mask>;

  /// A chunk that holds NaN or +inf gets a negative mass.
  __device__ void summarise(u32 first, u32 count) {
    chunk_summary* const gathered = cluster::in_block(0, summaries_);
    GRIDRAND_ROLLED
    for (u32 i = warp_in_cluster(); i < count; i += warps_in_cluster()) {
      if (mask_.drops(first + i)) {
        if (lane_in_warp() == 0) gathered[i] = {chunk_summary::least_top(), 0};
        continue;
      }
      warp_chunk chunk{job_, row_, first + i};
      mask_.apply(chunk, first + i);
      const bool is_usable = __all_sync(whole_warp, chunk.are_usable());
      const float top = chunk.top();
      const u64 sum = chunk.sum(top, coldness_);
      if (lane_in_warp() == 0) gathered[i] = {top, is_usable ? static_cast<float>(sum) : -1};
    }
    cluster::meet();
  }

  [[nodiscard]] __device__ u32 pick_in(u32 number, u64 word, float& logit) const {
    warp_chunk chunk{job_, row_, number};
    mask_.apply(chunk, number);
    const float top = chunk.top();
    // Lane i gets the weight of the ith 32 logits. One search finds those, and one the logit.
    weight_digits<u32> own{0, 0};
    GRIDRAND_UNROLL
    for (u32 i = 0; i < lane_logits; ++i) {
      if (is_greedy_ && chunk.logits[i] != top)
        chunk.logits[i] = lane::as_real(minus_infinity_bits);
      const weight_digits<u32> digits = digits_of(relative_weight(chunk.logits[i], top, coldness_));
      const weight_digits<u32> sums{warp_sum(digits.high), warp_sum(digits.low)};
      if (lane_in_warp() == i) own = sums;
    }
    const u64 total = value_of({warp_sum(own.high), warp_sum(own.low)});
    warp_search outer{is_greedy_ ? 0 : target_of(word, total)};
    outer.take(value_of(own));
    logit = chunk.at(outer.found());
    warp_search inner{outer.left()};
    inner.take(weight_in_chunk(logit, top, coldness_));
    logit = __shfl_sync(whole_warp, logit, inner.found());
    return number * chunk_logits + outer.found() * warp_size + inner.found();
  }

  const logits_job& job_;
  u64 row_;
  u32 chunks_;
  float coldness_;
  bool is_greedy_;
  chunk_summary* summaries_;
  Mask mask_;
};

/// The whole cluster calls this, and its first thread gets the answer.
__device__ __forceinline__ row_pick pick_filtered(const logits_job& job, u64 row, float temperature,
                                                  chunk_summary* summaries,
                                                  const array<u64, 2>& words) {
  __shared__ cut_space space;
  const row_filters filters = row_filters::of(job.filters, row);
  block_cut_finder finder{job, row, coldness_of(temperature), space};
  if (filters.check() != nullptr || !finder.find_tops()) return {};
  const bool is_greedy = ordinal(temperature) == 0;
  finder.find_cut(is_greedy ? row_filters{1, 1, 0} : filters);
  if (!finder.has_all_listed()) {
    return row_picker{job, row, temperature, summaries, finder.mask()}.pick(words);
  }
  return blockIdx.x % cluster::blocks() == 0 ? finder.pick_listed(words) : row_pick{};
}

template <bool Filters>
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
  row_pick pick;
  if (is_temperature(temperature)) {
    if constexpr (Filters) {
      pick = pick_filtered(job, row, temperature, summaries, words);
    } else {
      pick = row_picker{job, row, temperature, summaries, no_mask{}}.pick(words);
    }
  }
  if (stores) store_pick(job, row, pick);
}

}  // namespace

void pick_logits(on_cuda place, const logits_job& job, const listed_source* source) {
  const auto any = source != nullptr ? any_source_of(*source) : any_source<all_engines>{};
  const bool repeats = source != nullptr && any.on_device == nullptr;
  const logit_filters& filters = job.filters;
  if (job.rows == 0) return check_cuda_fill(place, nullptr, repeats);
  check_cuda_fill(place, job.out, repeats,
                  {any.on_device, job.logits, job.temperature.each.values, job.seeds.each.values,
                   job.steps.each.values, filters.top_k.each.values, filters.top_p.each.values,
                   filters.min_p.each.values, job.log_probabilities});
  const u64 chunks = divide_up(job.columns, chunk_logits);
  // Small blocks share a multiprocessor, so that one reads while another picks.
  u64 warps = std::min<u64>(chunks, job.rows <= 132 ? most_warps : job.rows < 512 ? 16 : 8);
  const bool has_filters = filters.top_k.each.varies || filters.top_p.each.varies ||
                           filters.min_p.each.varies ||
                           row_filters::of(filters, 0).has_any(job.columns);
  if (has_filters) warps = std::max<u64>(floor_power_of_two(warps), most_listed / warp_size);
  // Few rows share out the multiprocessors of a large GPU. Clusters of over two blocks cannot fill
  // it, since each must lie within one group of them.
  const u64 room = job.rows <= 32 ? 64 : 128;
  const u64 blocks = floor_power_of_two(std::clamp<u64>(
      std::min(room / job.rows, divide_up(chunks, most_warps)), 1, cluster::most_blocks));
  const u64 summaries =
      std::min<u64>(chunks, has_filters ? most_summaries<row_mask> : most_summaries<no_mask>);
  cluster::start(has_filters ? pick_rows<true> : pick_rows<false>, place, job.rows,
                 low_word(blocks), {low_word(warps) * warp_size, summaries * sizeof(chunk_summary)},
                 job, any, source != nullptr);
}

}  // namespace gridrand::detail
