// Skips a program that is built for the instruction set VECTOR_SET, on a CPU without it. This file
// has no such flags, and comes before all that the others construct.
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace {

__attribute__((constructor(101))) void leave_unless_the_cpu_has_them() {
#if defined(__x86_64__)
  __builtin_cpu_init();
  const bool has_avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
  const bool has_avx512 = __builtin_cpu_supports("avx512dq") &&
                          __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl");
  if (std::strcmp(VECTOR_SET, "avx2") == 0 ? has_avx2 : has_avx512) return;
  std::puts("skipped: this CPU lacks " VECTOR_SET);
  std::fflush(stdout);
  std::_Exit(77);
#endif
}

}  // namespace
