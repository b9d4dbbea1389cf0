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

struct plan {
  /// Throws std::invalid_argument, naming the setting and its range.
  plan(const task& work, const settings& given);

  /// Writes the name and value of each setting that the samples and their sums depend on.
  void describe(writer& out) const;

  /// Reads what describe() wrote, and says how the first setting that differs does so.
  [[nodiscard]] std::optional<std::string> difference(reader& theirs) const;

  const settings& how;
  method_description method;
  int outputs;
  layout cut;
  u64 batches;
  bin_rule histogram;

 private:
  [[nodiscard]] std::vector<std::pair<const char*, std::string>> fields() const;
};

}  // namespace gridrand::monte_carlo::detail
