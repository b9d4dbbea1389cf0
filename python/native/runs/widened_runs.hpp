// Gives a task its way in lanes.
#pragma once

#include "lanes/runs.hpp"
#include "runs.hpp"

namespace gridrand::python {

/// `bound` is the package's Bound function. It, the arguments and the flag must outlive the task.
void add_lanes(mc::detail::task& work, const run_request& request, nanobind::handle bound,
               const void* arguments, const std::atomic<bool>& must_stop);

}  // namespace gridrand::python
