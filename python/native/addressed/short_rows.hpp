// Many short rows of one distribution on a CPU. A vector lane makes each row's words. These are
// laid end to end, so that the fills' vector loops can map them together.
#pragma once

#include <functional>

#include "draw.hpp"

namespace gridrand::python {

struct short_rows {
  int listed_as;  // in detail::all_samplers
  const void* sampler;
  detail::value_shape value;
  u64 first;
  u64 end;
};

/// Calls `draw_alone` for each row that has a rejected value, or no room in its sequence. Returns
/// false, having done nothing, if no vector loop serves the sampler.
bool draw_together(const draw_job& job, const short_rows& rows,
                   const std::function<void(u64 row)>& draw_alone);

}  // namespace gridrand::python
