// A run's settings, checked and completed.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <gridrand/monte_carlo/task.hpp>

#include "../storage/wire.hpp"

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

/// The name and the value of each setting that a run's samples and their sums depend on.
using setting_texts = std::vector<std::pair<std::string, std::string>>;

/// Says how the first of `theirs` that differs does so.
std::optional<std::string> first_difference(const setting_texts& theirs, const setting_texts& own);

/// What is taken off each value before it is counted for quantiles.
struct quantile_origin {
  double value = 0;
  u64 moves = 0;
};

/// What only a checkpoint or the samples can tell. All ranks then start again with it.
struct revision {
  u64 batch_size;
  std::vector<i64> exponents;
  quantile_origin origin;
};

/// The kinds of device, as bits.
enum device_kind : u64 { on_a_cpu = 1, on_a_gpu = 2 };

class proposal;

/// Where a run stands in the series that the adaptive method makes.
struct adaptive_stage {
  const proposal* density = nullptr;
  u64 first_sequence = 0;
  bool keeps_records = false;
};

struct plan {
  /// Throws std::invalid_argument, naming the setting and its range.
  plan(const task& work, settings given, adaptive_stage place = {});

  void revise(const revision& better);

  [[nodiscard]] setting_texts settings_as_text() const;
  void write_settings(writer& out) const;

  /// What write_settings() wrote, or its first `count` settings. The others are then empty.
  [[nodiscard]] setting_texts read_settings(reader& in, std::size_t count = ~std::size_t{0}) const;

  [[nodiscard]] bool has_target() const {
    return how.target_error > 0 || how.target_relative_error > 0;
  }
  [[nodiscard]] bool has_quantiles() const { return !how.quantiles.empty(); }
  [[nodiscard]] int calls_per_sample() const;

  /// The standard error at which a run may stop, if the first output has that mean.
  [[nodiscard]] double wanted_error(double mean) const;

  /// What each output is multiplied by before it enters the moments; none if that is 1 for all.
  [[nodiscard]] std::vector<double> scales() const;
  [[nodiscard]] double in_users_units(double scaled, int output) const;

  /// None unless there is a tally or there are quantiles.
  [[nodiscard]] u64 groups() const;

  // How many words each takes.
  [[nodiscard]] u64 record_words(batch_range range) const;
  [[nodiscard]] u64 opening_words(batch_range range) const;

  /// With no memory yet.
  [[nodiscard]] batch_job job_for(batch_range range) const;

  settings how;
  method_description method;
  adaptive_stage stage;
  int outputs;   // of the function
  double* rows;  // for its samples, if the run keeps them
  moments_shape shape;
  layout cut;
  u64 batches;
  bin_rule histogram;
  std::vector<i64> exponents;  // of the scales
  quantile_origin origin;

  // Only a checkpoint needs these.
  bool is_batch_size_given;
  std::string label_of_format_2;
  std::function<void(const std::string&)> warn;
  device_kind device = on_a_cpu;  // of this rank
};

using plan_maker = std::function<plan()>;

}  // namespace gridrand::monte_carlo::detail
