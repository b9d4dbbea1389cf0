// The vectors' overloads would hide those for one value from any header that is read after them.
// Include this before such a header.
#pragma once

#include <gridrand/core/vector/lanes.hpp>

namespace gridrand::detail {
namespace {

using lane::add, lane::sub, lane::mul, lane::div, lane::sqrt, lane::fma, lane::at_least,
    lane::at_most, lane::less, lane::same, lane::either, lane::both, lane::inverse, lane::any,
    lane::select, lane::when, lane::cast, lane::signed_to_real, lane::as_real,
    lane::as_bits, lane::spread_top_bit, lane::mul_wide, lane::widen, lane::round_to_float;

}  // namespace
}  // namespace gridrand::detail
