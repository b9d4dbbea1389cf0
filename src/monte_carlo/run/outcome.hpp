// What a run ends with, and its form as a message to the other ranks.
#pragma once

#include "../plan/plan.hpp"

namespace gridrand::monte_carlo::detail {

struct run_outcome {
  result found;
  std::vector<u64> records;
  std::optional<revision> revised;  // if there is one, there is nothing else
};

void write_outcome(writer& out, const run_outcome& outcome);
run_outcome read_outcome(reader& in);

}  // namespace gridrand::monte_carlo::detail
