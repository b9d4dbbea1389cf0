// A row of logits of any type, as the CPU reads it: a chunk of floats at a time.
#pragma once

#include <algorithm>

#include "../logit_order.hpp"
#include "isa_loops.hpp"

namespace gridrand::detail {

struct logit_row {
  const logits_job& job;
  u64 row;

  [[nodiscard]] u32 chunks() const { return low_word(divide_up(job.columns, chunk_logits)); }

  void copy(u32 chunk, chunk_work& to) const {
    const u64 first = u64{chunk} * chunk_logits;
    const u64 count = std::min<u64>(job.columns - first, chunk_logits);
    logit_types::with_type_at(job.type, [&](auto tag) {
      const auto* logits = static_cast<const typename decltype(tag)::type*>(job.logits);
      std::copy_n(logits + row * job.pitch + first, count, to.logits);
    });
    to.make_up(low_word(count));
  }

  /// As copy, for `spare.count` logits that are only read. Floats stay where they are.
  const float* view(u32 chunk, chunk_work& spare) const {
    const u64 first = u64{chunk} * chunk_logits;
    if (job.type != logit_types::find<float>() || job.columns - first < chunk_logits) {
      copy(chunk, spare);
      return spare.logits;
    }
    spare.count = chunk_logits;
    return static_cast<const float*>(job.logits) + row * job.pitch + first;
  }
};

inline void apply(logit_mask mask, u32 number, chunk_work& chunk) {
  const u32 count = chunk.count;
  for (u32 i = 0; i < count; ++i)
    chunk.logits[i] = mask(chunk.logits[i], number * chunk_logits + i);
}

}  // namespace gridrand::detail
