#pragma once

#include "worker.hpp"

namespace gridrand::monte_carlo::detail {

/// This rank's part in a run of `how.team`. If one rank throws, they all do.
result run_among_ranks(const task& work, const settings& how, const back_end_maker& make);

}  // namespace gridrand::monte_carlo::detail
