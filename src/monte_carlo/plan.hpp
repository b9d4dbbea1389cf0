// A run's settings, checked and completed.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <gridrand/monte_carlo/task.hpp>

#include "wire.hpp"

namespace gridrand::monte_carlo::detail {

/// The batches from `first` up to but not including `end`.
struct batch_range {
  u64 first;
  u64 end;

  [[nodiscard]] u64 size() const { return end - first; }
};

inline constexpr u64 most_samples = u64{1} << 53;  // a count is held in a double

/// Throws std::invalid_argument unless the condition holds.
void require(bool condition, const std::string& complaint);

/// Batches in a row that belong to one group.
struct stretch {
  u64 group;
  u64 end;
};

class warp_grid;

/// Where a run stands in the series that the adaptive method makes.
struct adaptive_stage {
  const warp_grid* grid = nullptr;
  u64 first_sequence = 0;
  bool keeps_records = false;
};

struct plan {
  /// Throws std::invalid_argument, naming the setting and its range.
  plan(const task& work, settings given, adaptive_stage place = {});

  /// Writes the name and value of each setting that the samples and their sums depend on.
  void describe(writer& out) const;

  /// Reads what describe() wrote, and says how the first setting that differs does so.
  [[nodiscard]] std::optional<std::string> difference(reader& theirs, u64 format = 2) const;

  [[nodiscard]] bool has_target() const {
    return how.target_error > 0 || how.target_relative_error > 0;
  }
  [[nodiscard]] bool has_quantiles() const { return !how.quantiles.empty(); }
  [[nodiscard]] int calls_per_sample() const;

  /// None unless there is a tally or there are quantiles. The run is then one stretch.
  [[nodiscard]] u64 groups() const;
  [[nodiscard]] stretch stretch_at(u64 batch) const;

  // How many words each kind of counter takes.
  [[nodiscard]] u64 tally_words() const;
  [[nodiscard]] u64 quantile_words() const;
  [[nodiscard]] u64 record_words(batch_range range) const;

  /// With no memory yet.
  [[nodiscard]] batch_job job_for(batch_range range) const;

  settings how;
  method_description method;
  adaptive_stage stage;
  moments_shape shape;
  layout cut;
  u64 batches;
  bin_rule histogram;

 private:
  [[nodiscard]] std::vector<std::pair<const char*, std::string>> fields() const;
};

using plan_maker = std::function<plan()>;

}  // namespace gridrand::monte_carlo::detail
