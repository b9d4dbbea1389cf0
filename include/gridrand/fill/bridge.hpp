// The plan that brownian_bridge draws with. It has the same bits on every machine.
#pragma once

#include <vector>

#include <gridrand/distributions/brownian_bridge.hpp>

namespace gridrand {

/// T is float or double. Throws std::invalid_argument unless there are 1 to 2^20 times, which rise
/// from 0 or later and end by 1e30.
template <class T = double>
std::vector<bridge_step<T>> plan_bridge(const std::vector<double>& times);

}  // namespace gridrand
