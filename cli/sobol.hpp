#pragma once

#include <vector>

#include "laws.hpp"

namespace gridrand::cli {

/// Sobol points in each type: uniform on the unit cube, or the raw words.
std::vector<law> describe_sobol();

}  // namespace gridrand::cli
