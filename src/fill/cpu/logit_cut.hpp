// Finds where the filters cut a row, on the CPU. Nothing is sorted: the chunks' tops or a histogram
// say roughly where the cut is, and the logits there are listed and halved until one is left.
#pragma once

#include <functional>
#include <vector>

#include "logit_row.hpp"

namespace gridrand::detail {

class cut_finder {
 public:
  explicit cut_finder(const isa_loops& loops) : loops_{loops} {}

  /// Returns 0 if the row has no index.
  u64 find(const logit_row& row, float coldness, const row_filters& filters) {
    scale_ = {chunk_summary::least_top(), coldness};
    tops_.resize(row.chunks());
    for (u32 i = 0; i < tops_.size(); ++i) {
      const float* const logits = row.view(i, chunk_);
      tops_[i] = loops_.top_logit(logits, chunk_.count);
      if (!is_usable(tops_[i])) return 0;
      scale_.top = std::max(scale_.top, tops_[i]);
    }
    scale_.fit_bins(*std::min_element(tops_.begin(), tops_.end()));
    const key_range allowed{scale_.cut_of_min_p(filters), key_of(scale_.top, 0)};
    if (filters.has_top_k(row.job.columns)) return cut_of_top_k(row, allowed, filters);
    return filters.has_top_p() ? cut_of_top_p(row, allowed, filters) : allowed.least;
  }

  /// Of the row that was last cut.
  [[nodiscard]] float top_of(u32 chunk) const { return tops_[chunk]; }

 private:
  struct entry {
    u64 key;
    u64 mass;

    bool operator<(const entry& other) const { return key > other.key; }
  };

  u64 cut_of_top_k(const logit_row& row, key_range range, const row_filters& filters) {
    const auto k = static_cast<u32>(filters.top_k);
    range.least = std::max(range.least, cut_under_first(row, k));
    list(row, range);
    if (entries_.size() > k) {
      std::nth_element(entries_.begin(), entries_.begin() + k - 1, entries_.end());
      entries_.resize(k);
      range.least = entries_.back().key;
    }
    return filters.has_top_p() ? first_above(filters.mass_target(weigh_entries())) : range.least;
  }

  /// A cut that keeps the first k, and usually few more.
  u64 cut_under_first(const logit_row& row, u32 k) {
    if (k <= tops_.size()) {
      ranked_tops_ = tops_;
      const auto last = ranked_tops_.begin() + k - 1;
      std::nth_element(ranked_tops_.begin(), last, ranked_tops_.end(), std::greater{});
      return cut_at(*last);
    }
    if (tops_.size() == 1) return 0;
    histogram_.assign(row_scale::bins, 0);
    for (u32 i = 0; i < tops_.size(); ++i) {
      row.copy(i, chunk_);
      add_to_histogram([](u32 /*place*/) { return 1; });
    }
    u64 target = k - 1;
    return scale_.cut_of_bins(bin_above(target) + 1);
  }

  u64 cut_of_top_p(const logit_row& row, key_range range, const row_filters& filters) {
    if (tops_.size() == 1) {
      list(row, range);
      return first_above(filters.mass_target(weigh_entries()));
    }
    const logit_mask mask{range.least};
    histogram_.assign(row_scale::bins, 0);
    for (u32 i = 0; i < tops_.size(); ++i) {
      if (tops_[i] < mask.least()) continue;
      row.copy(i, chunk_);
      if (filters.has_min_p()) apply(mask, i, chunk_);
      loops_.weigh_logits(chunk_, scale_.top, scale_.coldness);
      add_to_histogram([&](u32 place) { return mass_of(chunk_.weight(place)); });
    }
    u64 total = 0;
    for (const u64 each : histogram_) total += each;
    if (total == 0) return 0;
    u64 target = filters.mass_target(total);
    const u32 bin = bin_above(target);
    list(row, {std::max(range.least, scale_.cut_of_bins(bin + 1)), scale_.cut_of_bins(bin) - 1});
    weigh_entries();
    return first_above(target);
  }

  template <class Measure>
  void add_to_histogram(const Measure& measure) {
    array<u32, chunk_logits> bins;
    const row_scale scale = scale_;
    const u32 count = chunk_.count;
    for (u32 i = 0; i < count; ++i) bins[i] = scale.bin(chunk_.logits[i]);
    u64* const histogram = histogram_.data();
    for (u32 i = 0; i < count; ++i) histogram[bins[i]] += measure(i);
  }

  /// The first bin whose running sum is above `target`, from which the earlier ones are taken off.
  u32 bin_above(u64& target) const {
    u32 bin = 0;
    while (histogram_[bin] <= target) target -= histogram_[bin++];
    return bin;
  }

  void list(const logit_row& row, key_range range) {
    const float least = logit_of(range.least);
    const float most = logit_of(range.most);
    entries_.clear();
    for (u32 i = 0; i < tops_.size(); ++i) {
      if (tops_[i] < least) continue;
      const float* const logits = row.view(i, chunk_);
      for (u32 first = 0; first < chunk_.count; first += chunk_work::multiple) {
        u32 found = loops_.logits_within(logits + first, least, most);
        for (; found != 0; found &= found - 1) {
          const u32 place = first + __builtin_ctz(found);
          entries_.push_back({key_of(logits[place], i * chunk_logits + place), 0});
        }
      }
    }
  }

  /// Returns the sum of their masses.
  u64 weigh_entries() {
    u64 total = 0;
    for (std::size_t first = 0; first < entries_.size(); first += chunk_logits) {
      const u32 count = low_word(std::min<u64>(entries_.size() - first, chunk_logits));
      for (u32 i = 0; i < count; ++i) chunk_.logits[i] = logit_of(entries_[first + i].key);
      chunk_.make_up(count);
      loops_.weigh_logits(chunk_, scale_.top, scale_.coldness);
      for (u32 i = 0; i < count; ++i) total += entries_[first + i].mass = mass_of(chunk_.weight(i));
    }
    return total;
  }

  /// The key of the first entry, in the order, whose running sum of masses is above `target`; or 0.
  u64 first_above(u64 target) {
    if (entries_.empty()) return 0;
    auto first = entries_.begin();
    for (auto end = entries_.end(); end - first > 1;) {
      const auto middle = first + (end - first) / 2;
      std::nth_element(first, middle, end);
      u64 before = 0;
      for (auto each = first; each != middle; ++each) before += each->mass;
      if (before > target) {
        end = middle;
      } else {
        target -= before;
        first = middle;
      }
    }
    return first->key;
  }

  const isa_loops& loops_;
  row_scale scale_{};
  std::vector<float> tops_;
  std::vector<float> ranked_tops_;
  std::vector<u64> histogram_;
  std::vector<entry> entries_;
  chunk_work chunk_;
};

}  // namespace gridrand::detail
