// A run's state in a file. docs/values-monte-carlo.md has the format.
#pragma once

#include <optional>

#include "subtotal.hpp"

namespace gridrand::monte_carlo::detail {

struct run_state {
  subtotal done;  // from batch 0 on
  group_sums groups;
  u64 goal;  // the batch at which the run ends, or its error is next looked at
};

/// Nothing if there is no such file. Both functions throw checkpoint_error.
std::optional<run_state> load_checkpoint(const plan& run);

/// At every moment the file is the old state or the new one, whole.
void save_checkpoint(const plan& run, const run_state& state);

}  // namespace gridrand::monte_carlo::detail
