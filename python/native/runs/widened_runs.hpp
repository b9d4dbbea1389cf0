// Gives a task its way in lanes.
#pragma once

#include "lanes/runs.hpp"
#include "runs.hpp"

namespace gridrand::python {

/// `loaded` is the package's InLanes. It, the arguments and the flag must outlive the task.
void add_lanes(mc::detail::task& work, const run_request& request, nanobind::handle loaded,
               const void* arguments, const std::atomic<bool>& must_stop);

}  // namespace gridrand::python
