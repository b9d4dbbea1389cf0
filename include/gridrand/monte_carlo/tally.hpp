// Weights that a sample adds to bins: a dose by depth, a flux by energy, an image.
#pragma once

#include <gridrand/monte_carlo/block_tally.hpp>
#include <gridrand/monte_carlo/fault.hpp>
#include <gridrand/monte_carlo/tally_window.hpp>

namespace gridrand::monte_carlo {
namespace detail {

/// Where one thread's weights go.
struct tally_state {
  tally_words sums;
  block_tally block;
  fault* first_fault;  // its `where` is left to the watch
  tally_window window{};
  bool has_refused = false;

  GRIDRAND_FN void add(u64 bin, double weight) {
    const u64 bits = lane::as_bits(opaque(weight));
#if defined(__CUDA_ARCH__)
    add_any(bin, bits);
#else
    if (GRIDRAND_SELDOM(!add_usual(bin, bits))) add_apart(bin, bits);
#endif
  }

  /// For a CPU. Returns whether it added the weight; if not, add_any must.
  [[nodiscard]] GRIDRAND_FN bool add_usual(u64 bin, u64 bits) const {
    return bin < sums.bins && window.add_alone(bin, bits);
  }

  GRIDRAND_FN void add_any(u64 bin, u64 bits) {
    tally_weight whole = window.whole(bits);
    if (GRIDRAND_SELDOM(bin >= sums.bins || !window.holds(bits))) {
      const double weight = lane::as_real(bits);
      if (bin >= sums.bins || !is_finite(weight)) return refuse(bin, weight);
      if (bits << 1 == 0) return;
      whole = whole_weight(bits);
      window.move_to(sums, whole.size);
    }
    if (!block.take(low_word(bin), whole)) sums.add(low_word(bin), whole);
  }

 private:
#if !defined(__CUDA_ARCH__)
  GRIDRAND_OUT_OF_LINE void add_apart(u64 bin, u64 bits) {
    add_any(bin, bits);
  }
#endif

  GRIDRAND_FN void refuse(u64 bin, double weight) {
    if (sums.bins == 0) return;  // an adaptive run keeps no tally while it adapts
    has_refused = true;
    note_fault(first_fault, fault::tally, {}, static_cast<i64>(bin), weight);
  }
};

template <class Cell>
class full_watch;

}  // namespace detail

/// The second argument of a function that keeps a tally. The driver makes it, and a copy adds to
/// the same bins.
class tally {
 public:
  /// This one keeps nothing.
  tally() = default;

  /// A bin out of range, or a weight that is not finite, ends the run with tally_error.
  template <class Integer, class = gridrand::detail::if_integer<Integer>>
  GRIDRAND_FN void add(Integer bin, double weight) {
    if (factor_ != nullptr) weight = lane::mul(weight, *factor_);
    if (state_ != nullptr) state_->add(static_cast<u64>(bin), weight);
  }

  /// Only if the mask is set, as a function in lanes says it.
  template <class Integer, class = gridrand::detail::if_integer<Integer>>
  GRIDRAND_FN void add(Integer bin, double weight, bool mask) {
    if (mask) add(bin, weight);
  }

 private:
  template <class Cell>
  friend class detail::full_watch;

  detail::tally_state* state_ = nullptr;
  const double* factor_ = nullptr;  // the weight that the sample's draws have so far
};

}  // namespace gridrand::monte_carlo
