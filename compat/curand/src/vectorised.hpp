#pragma once

namespace gridrand::compat {

#if defined(__x86_64__)
template <class Loop>
__attribute__((target("avx2"), flatten)) void run_with_avx2(const Loop& loop) {
  loop();
}

template <class Loop>
__attribute__((target("avx512f,avx512dq,avx512bw,avx512vl"), flatten)) void run_with_avx512(
    const Loop& loop) {
  loop();
}
#endif

/// Runs a loop that the compiler can vectorise, with the widest registers that the CPU has.
template <class Loop>
void run_vectorised(const Loop& loop) {
#if defined(__x86_64__)
  if (__builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw") &&
      __builtin_cpu_supports("avx512vl")) {
    return run_with_avx512(loop);
  }
  if (__builtin_cpu_supports("avx2")) return run_with_avx2(loop);
#endif
  loop();
}

}  // namespace gridrand::compat
