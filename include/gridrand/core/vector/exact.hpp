// core/exact.hpp for vectors.
#pragma once

#include <gridrand/core/exact.hpp>
#include <gridrand/core/vector/lane_bits.hpp>

namespace gridrand::detail {
namespace {

// The vectors' overloads would hide these from any header that is read after them.
using lane::add, lane::sub, lane::mul, lane::div, lane::sqrt, lane::fma, lane::at_least,
    lane::at_most, lane::less, lane::same, lane::either, lane::both, lane::inverse, lane::any,
    lane::select, lane::select_rare, lane::to_real, lane::signed_to_real, lane::as_real,
    lane::as_bits, lane::spread_top_bit, lane::mul_wide, lane::widen, lane::round_to_float,
    lane::gather, lane::lookup, lane::lookup_mostly;

}  // namespace
}  // namespace gridrand::detail
