// A call's lanes are worked on a group of N at a time, which keeps the code short.
#pragma once

#include <gridrand/core/vector/lane_bits.hpp>

#include "lane_calls.hpp"

namespace gridrand::python {
namespace {

using namespace detail;

constexpr int call_lanes = lanes_in(own_isa);
static_assert(call_lanes % (2 * reg::width<u32>) == 0);

/// Calls action(the group's number, its own chosen lanes) for each group of N that has some.
template <int N, class Action>
GRIDRAND_FN void for_each_group(u64 chosen, const Action& action) {
  GRIDRAND_ROLLED
  for (int group = 0; group < call_lanes / N; ++group) {
    const u64 own = chosen >> group * N & all_lanes<N>;
    if (own != 0) action(group, own);
  }
}

template <class T, int N>
GRIDRAND_FN n_lanes<T, N> load(const void* row, int group) {
  n_lanes<T, N> loaded;
  GRIDRAND_UNROLL
  for (std::size_t k = 0; k < sizeof loaded / reg::bytes; ++k) {
    __builtin_memcpy(&loaded.r[k],
                     static_cast<const u8*>(row) + group * sizeof loaded + k * reg::bytes,
                     reg::bytes);
  }
  return loaded;
}

template <class Stored, class T, int K>
GRIDRAND_FN void store(void* row, int group, const lanes<T, K>& values) {
  using stored = reg::of<Stored, reg::width<T> * sizeof(Stored)>;
  GRIDRAND_UNROLL
  for (int k = 0; k < K; ++k) {
    const stored each = __builtin_convertvector(values.r[k], stored);
    __builtin_memcpy(static_cast<u8*>(row) + (group * K + k) * sizeof each, &each, sizeof each);
  }
}

}  // namespace
}  // namespace gridrand::python
