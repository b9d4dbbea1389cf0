#pragma once

#include "ledger.hpp"
#include "worker.hpp"

namespace gridrand::monte_carlo::detail {

/// This rank's part in a run. If one rank throws, they all do.
run_outcome run_among_ranks(team& ranks, const plan_maker& make_plan, const runner_maker& make,
                            ledger::clock::time_point start);

}  // namespace gridrand::monte_carlo::detail
