// A GPU block's own sums for a small tally, in shared memory, which adds only 32 bits at a time.
// A slot serves the first class of weights that reaches it. Others go straight to the run's words.
#pragma once

#include <gridrand/monte_carlo/tally_words.hpp>

namespace gridrand::monte_carlo::detail {

class block_tally {
 public:
  /// One that takes nothing.
  block_tally() = default;

  /// `words` start as zeros. There is a slot for each plane of a bin if they fit, and else one.
  GRIDRAND_FN block_tally(u32* words, u32 bins)
      : words_{slots_for(bins) > 0 ? words : nullptr},
        plane_stride_{slots_for(bins) > bins ? bins : 0} {}

  GRIDRAND_FN static u32 words_for(u32 bins) { return slot_words * slots_for(bins); }

  /// Returns whether it took all of the weight. If not, `weight` is what is left.
  GRIDRAND_FN bool take([[maybe_unused]] u32 bin, [[maybe_unused]] tally_weight& weight) const {
#if defined(__CUDA_ARCH__)
    if (words_ == nullptr) return false;
    u32* const slot = words_ + slot_words * (weight.size.plane * plane_stride_ + bin);
    const u32 number = weight.size.number();
    if (GRIDRAND_SELDOM((glance_in_block(slot) & class_mask) != number)) {
      const u32 rival = compare_and_swap_in_block(slot, 0, number | no_carries);
      if (rival != 0 && (rival & class_mask) != number) return false;
    }
    const int carries =
        static_cast<int>(weight.amount.high + add_in_block(slot + 1, weight.amount.low));
    if (GRIDRAND_USUALLY(carries == 0)) return true;
    const u32 step = static_cast<u32>(carries) << class_bits;
    const u32 before = fetch_add_in_block(slot, step);
    if ((before + step < before) == (carries < 0)) return true;
    weight.amount = {0, carries * (i64{1} << (32 - class_bits))};  // the count has wrapped round
#endif
    return false;
  }

  /// Adds every `stride`th slot to the run's words, from slot `first` on.
  GRIDRAND_FN void pass_on(const tally_words& sums, u32 first, u32 stride) const {
    GRIDRAND_ROLLED
    for (u32 i = first; i < slots_for(sums.bins); i += stride) {
      const u32* const slot = words_ + slot_words * i;
      if (slot[0] == 0) continue;
      const i64 carries = i64{slot[0] >> class_bits} - (no_carries >> class_bits);
      const u32 bin = i - (i >= sums.bins ? sums.bins : 0) - (i >= 2 * sums.bins ? sums.bins : 0);
      sums.add(bin,
               {weight_class::numbered(slot[0] & class_mask), {join(slot[2], slot[1]), carries}});
    }
  }

 private:
  // The class under a count of carries, and the two halves of the low word.
  static constexpr u32 slot_words = 3;
  static constexpr u32 class_bits = 7;
  static constexpr u32 class_mask = (1U << class_bits) - 1;
  static constexpr u32 no_carries = 1U << 31;
  static constexpr u32 most_slots = 2048;  // more would leave a multiprocessor few blocks

  GRIDRAND_FN static u32 slots_for(u32 bins) {
    if (bins > most_slots) return 0;
    return tally_planes * bins <= most_slots ? tally_planes * bins : bins;
  }

  u32* words_ = nullptr;
  u32 plane_stride_ = 0;
};

}  // namespace gridrand::monte_carlo::detail
