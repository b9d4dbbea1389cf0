// Weights that a sample adds to bins: a dose by depth, a flux by energy, an image.
//
// Each is rounded to a multiple of 2^-56 and added to an integer of three words, so no order of
// threads can change a sum, and no number of them can overflow it. The words lie in three planes.
// A weight near 1 seldom reaches the second, so it usually costs one atomic addition.
#pragma once

#include <gridrand/core/counters.hpp>
#include <gridrand/core/exact.hpp>
#include <gridrand/monte_carlo/job.hpp>

namespace gridrand::monte_carlo {
namespace detail {

inline constexpr int tally_planes = 3;
inline constexpr double tally_resolution = 0x1p-56;
inline constexpr double tally_weight_limit = 0x1p63;

/// low + 2^64 * high, in units of the resolution.
struct fixed_weight {
  u64 low;
  i64 high;
};

/// Whether a weight is from 0 to below 64. Its whole value then lies in the low word.
GRIDRAND_FN bool is_usual_weight(double weight) {
  return high_word(lane::as_bits(opaque(weight))) < high_word(lane::as_bits(64.0));
}

/// Of a weight below 64 in size.
GRIDRAND_FN i64 units_of(double weight, bool is_negative) {
  return static_cast<i64>(lane::fma(weight, 1 / tally_resolution, is_negative ? -0.5 : 0.5));
}

GRIDRAND_FN fixed_weight fixed_point_of(double weight) {
  using namespace lane;
  const auto coarse = static_cast<i64>(mul(weight, 0x1p-6));  // in units of 64
  const double rest = fma(static_cast<double>(coarse), -64.0, weight);
  const i64 fine = units_of(rest, has_sign(rest));
  const u64 low = (static_cast<u64>(coarse) << 62) + static_cast<u64>(fine);
  return {low, (coarse >> 2) + (fine >> 63) + (low < static_cast<u64>(fine) ? 1 : 0)};
}

/// Whoever makes a word wrap carries to the next, so the words need not change together.
GRIDRAND_FN void add_to_upper_planes(const counters& sums, u64 bins, u64 bin, i64 high) {
  if (GRIDRAND_USUALLY(high == 0)) return;
  const bool carries =
      add_with_carry(sums.words + bins + bin, static_cast<u64>(high), sums.is_shared);
  const i64 top = (high >> 63) + (carries ? 1 : 0);
  if (top != 0) fetch_add(sums.words + 2 * bins + bin, static_cast<u64>(top), sums.is_shared);
}

GRIDRAND_FN void add_to_planes(const counters& sums, u64 bins, u64 bin, fixed_weight weight) {
  const bool carries = add_with_carry(sums.words + bin, weight.low, sums.is_shared);
  add_to_upper_planes(sums, bins, bin, weight.high + (carries ? 1 : 0));
}

template <class Cell>
class full_watch;

}  // namespace detail

/// The second argument of a function that keeps a tally. The driver makes it, and a copy adds to
/// the same bins.
class tally {
 public:
  /// This one keeps nothing.
  tally() = default;

  /// A bin out of range, or a weight that is not below 2^63 in size, ends the run with tally_error.
  template <class Integer, class = gridrand::detail::if_integer<Integer>>
  GRIDRAND_FN void add(Integer bin, double weight) {
    using namespace detail;
    if (factor_ != nullptr) weight = lane::mul(weight, *factor_);
    const auto index = static_cast<u64>(bin);
    if (GRIDRAND_USUALLY(index < bins_ && is_usual_weight(weight))) {
      add_fixed(low_word(index), {static_cast<u64>(units_of(weight, false)), 0});
    } else if (index < bins_ && lane::is_below(lane::absolute(weight), +tally_weight_limit)) {
      add_fixed(low_word(index), fixed_point_of(weight));
    } else if (bins_ != 0) {
      *is_refused_ = true;
      if (first_fault_ != nullptr && !first_fault_->found) {
        *first_fault_ = {true, true, where_, static_cast<i64>(bin), weight};
      }
    }
  }

 private:
  template <class Cell>
  friend class detail::full_watch;

  GRIDRAND_FN void add_fixed(u32 bin, detail::fixed_weight weight) const {
    using namespace detail;
    const bool carries = block_plane_ != nullptr
                             ? add_in_block(block_plane_ + 2 * bin, weight.low)
                             : add_with_carry(sums_.words + bin, weight.low, sums_.is_shared);
    add_to_upper_planes(sums_, bins_, bin, weight.high + (carries ? 1 : 0));
  }

  u32 bins_ = 0;
  detail::counters sums_{};
  u32* block_plane_ = nullptr;      // a GPU block's own first plane, if that fits its shared memory
  const double* factor_ = nullptr;  // the weight that the sample's draws have so far
  detail::fault* first_fault_ = nullptr;
  sample_address where_{};
  bool* is_refused_ = nullptr;
};

}  // namespace gridrand::monte_carlo
