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
  asm("{.reg .pred p; setp.ne.u32 p, %1, 0; @p add.u32 %0, %0, 1;}"
      : "+r"(count)
      : "r"(is_so ? 1U : 0U));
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

/// Returns whether the word wrapped.
GRIDRAND_FN bool add_with_carry(u64* word, u64 amount, bool is_shared) {
  return fetch_add(word, amount, is_shared) + amount < amount;
}

/// The same for two halves, the low one first, in a GPU's shared memory, which adds only 32 bits at
/// a time.
GRIDRAND_FN bool add_in_block([[maybe_unused]] u32* halves, [[maybe_unused]] u64 amount) {
#if defined(__CUDA_ARCH__)
  GRIDRAND_ASSUME(__isShared(halves));
  const u64 first = u64{atomicAdd(halves, low_word(amount))} + low_word(amount);
  const u64 upper = u64{high_word(amount)} + high_word(first);
  return high_word(atomicAdd(halves + 1, low_word(upper)) + upper) != 0;
#else
  return false;
#endif
}

/// For a word that a GPU's threads share, or that a host thread has to itself.
GRIDRAND_FN void raise_to(u64* word, u64 least) {
  if (*word >= least) return;
#if defined(__CUDA_ARCH__)
  atomicMax(reinterpret_cast<unsigned long long*>(word), least);
#else
  *word = least;
#endif
}

}  // namespace gridrand::detail
