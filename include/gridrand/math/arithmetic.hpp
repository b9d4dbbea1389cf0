// For users' own samplers: one IEEE 754 operation each, on floats or doubles, under any flags.
#pragma once

#include <gridrand/core/rounded.hpp>

namespace gridrand::math {

using lane::add;
using lane::div;
using lane::fma;
using lane::mul;
using lane::sqrt;
using lane::sub;

}  // namespace gridrand::math
