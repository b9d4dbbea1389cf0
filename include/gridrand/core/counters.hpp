// Counters that the threads of a GPU, or of a host, add to.
#pragma once

#include <gridrand/core/warp.hpp>

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 700
#error "gridrand needs compute capability 7.0 or later: compile with -arch=sm_70, or a later one"
#endif

namespace gridrand::detail {

/// Adds Amount to *counter atomically and returns the old value.
template <int Amount>
GRIDRAND_FN u64 claim(unsigned long long* counter) {
#if defined(__CUDA_ARCH__)
  // The lanes that are here together and hold the same counter elect one to claim for them all.
  const u32 team = __match_any_sync(__activemask(), reinterpret_cast<unsigned long long>(counter));
  const u32 rank = rank_among(team);
  // The two counts are equal in the elected lane. ptxas wraps an election of its own around an
  // amount that all lanes share, which costs 8% in shared memory. In global memory that keeps later
  // loads of the counter's cache line behind the addition, which more than doubles the speed.
  const u32 members = __isShared(counter) ? count_from_here(team) : __popc(team);
  unsigned long long first = 0;
  if (rank == 0) first = atomicAdd(counter, u64{members} * Amount);
  return __shfl_sync(team, first, static_cast<int>(lowest_bit(team))) + u64{rank} * Amount;
#else
  return __atomic_fetch_add(counter, Amount, __ATOMIC_RELAXED);
#endif
}

/// Adds one to a counter that a block of GPU threads shares, or that a host thread has to itself.
template <class Counter>
GRIDRAND_FN void count_one(Counter* counter) {
#if defined(__CUDA_ARCH__)
  atomicAdd(counter, 1);
#else
  ++*counter;
#endif
}

/// For a thread's own count. Left to itself, ptxas adds first and then chooses, in two
/// instructions.
GRIDRAND_FN void count_if(u32& count, bool is_so) {
#if defined(__CUDA_ARCH__)
  asm("{.reg .pred p; setp.ne.u32 p, %2, 0; mov.u32 %0, %1; @p add.u32 %0, %0, 1;}"
      : "=r"(count)
      : "r"(count), "r"(is_so ? 1U : 0U));
#else
  count += is_so ? 1 : 0;
#endif
}

/// Returns the old value. On a GPU it is always atomic, and on a host if the word `is_shared`.
GRIDRAND_FN u64 fetch_add(u64* word, u64 amount, [[maybe_unused]] bool is_shared) {
#if defined(__CUDA_ARCH__)
  return atomicAdd(reinterpret_cast<unsigned long long*>(word), amount);
#else
  return is_shared ? __atomic_fetch_add(word, amount, __ATOMIC_RELAXED)
                   : (*word += amount) - amount;
#endif
}

/// Returns the old value.
GRIDRAND_FN u64 exchange(u64* word, u64 value, [[maybe_unused]] bool is_shared) {
#if defined(__CUDA_ARCH__)
  return atomicExch(reinterpret_cast<unsigned long long*>(word), value);
#else
  if (is_shared) return __atomic_exchange_n(word, value, __ATOMIC_RELAXED);
  const u64 before = *word;
  *word = value;
  return before;
#endif
}

/// Stores `value` if the word is `expected`, and returns what it was.
GRIDRAND_FN u64 compare_and_swap(u64* word, u64 expected, u64 value,
                                 [[maybe_unused]] bool is_shared) {
#if defined(__CUDA_ARCH__)
  return atomicCAS(reinterpret_cast<unsigned long long*>(word), expected, value);
#else
  if (is_shared) {
    __atomic_compare_exchange_n(word, &expected, value, false, __ATOMIC_RELAXED, __ATOMIC_RELAXED);
    return expected;
  }
  const u64 before = *word;
  if (before == expected) *word = value;
  return before;
#endif
}

/// A value that the word has had. A GPU may take it from a cache that is out of date.
GRIDRAND_FN u64 glance_at(const u64* word) {
#if defined(__CUDA_ARCH__)
  return *word;
#else
  return __atomic_load_n(word, __ATOMIC_RELAXED);
#endif
}

/// Makes a word of 0 or 1 be 1. Of the many threads that may do so, few write.
GRIDRAND_FN void set_once(u64* word) {
#if defined(__CUDA_ARCH__)
  if (glance_at(word) == 0) *word = 1;
#else
  if (glance_at(word) == 0) __atomic_store_n(word, 1, __ATOMIC_RELAXED);
#endif
}

GRIDRAND_FN void raise_to(u64* word, u64 least, [[maybe_unused]] bool is_shared) {
#if defined(__CUDA_ARCH__)
  if (glance_at(word) < least) atomicMax(reinterpret_cast<unsigned long long*>(word), least);
#else
  for (u64 seen = glance_at(word); seen < least; seen = glance_at(word)) {
    compare_and_swap(word, seen, least, is_shared);
  }
#endif
}

#if defined(__CUDA_ARCH__)

// These four are for a GPU's shared memory.

__device__ __forceinline__ u32 fetch_add_in_block(u32* word, u32 amount) {
  GRIDRAND_ASSUME(__isShared(word));
  return atomicAdd(word, amount);
}

__device__ __forceinline__ u32 compare_and_swap_in_block(u32* word, u32 expected, u32 value) {
  GRIDRAND_ASSUME(__isShared(word));
  return atomicCAS(word, expected, value);
}

__device__ __forceinline__ u32 glance_in_block(const u32* word) {
  GRIDRAND_ASSUME(__isShared(word));
  return *static_cast<const volatile u32*>(word);
}

/// Adds to two halves, the low one first. Returns what they carry: 0 or 1.
__device__ __forceinline__ u32 add_in_block(u32* halves, u64 amount) {
  const u64 first = u64{fetch_add_in_block(halves, low_word(amount))} + low_word(amount);
  const u64 upper = u64{high_word(amount)} + high_word(first);
  return high_word(fetch_add_in_block(halves + 1, low_word(upper)) + upper);
}

#endif

}  // namespace gridrand::detail
