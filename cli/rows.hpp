#pragma once

#include <vector>

#include "laws.hpp"

namespace gridrand::cli {

/// The laws whose value is a row. Their arrays are lists between commas.
std::vector<law> describe_row_laws();

}  // namespace gridrand::cli
