#pragma once

#include "request.hpp"

namespace gridrand::cli {

void generate(const request& job);

}  // namespace gridrand::cli
