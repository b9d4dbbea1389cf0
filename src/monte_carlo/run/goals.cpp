#include "goals.hpp"

#include <algorithm>
#include <cmath>

#include <gridrand/fill/slice.hpp>

#include "../statistics/summary.hpp"

namespace gridrand::monte_carlo::detail {

u64 first_goal(const plan& run) {
  constexpr u64 fewest_samples = 4096;  // fewer would tell the variance too roughly
  if (!run.has_target()) return run.batches;
  const u64 fewest_batches = std::max(divide_up(fewest_samples, run.cut.batch_size), run.groups());
  u64 goal = run.cut.replicates;
  while (goal < fewest_batches) goal *= 2;
  return std::min(goal, run.batches);
}

u64 next_goal(const plan& run, const subtotal& done) {
  const u64 end = done.range().end;
  if (end == run.batches) return end;
  const result so_far = summarise(run, done);
  if (so_far.met_target) return end;
  const double excess = so_far[0].std_error / run.wanted_error(so_far[0].mean);
  const double growth =
      run.method.points || !(excess > 1) ? 2 : std::min(16.0, 1.03125 * (excess * excess));
  return std::min(run.batches, static_cast<u64>(std::ceil(growth * static_cast<double>(end))));
}

}  // namespace gridrand::monte_carlo::detail
