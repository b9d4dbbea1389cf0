#include "isa_loops.hpp"

#include <stdexcept>
#include <string>
#include <vector>

namespace gridrand {
namespace {

struct offer {
  isa set;
  const detail::isa_loops* loops;  // null if this CPU lacks the set
};

// Best last. It takes no lock and no memory, so a forked child may call it.
auto offers() {
#if defined(__x86_64__)
  __builtin_cpu_init();
  const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
  const bool avx512 = avx2 && __builtin_cpu_supports("avx512f") &&
                      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw") &&
                      __builtin_cpu_supports("avx512vl");
  return array<offer, 3>{{{isa::scalar, &detail::scalar_loops},
                          {isa::avx2, avx2 ? &detail::avx2_loops : nullptr},
                          {isa::avx512, avx512 ? &detail::avx512_loops : nullptr}}};
#elif defined(__aarch64__)
  return array<offer, 2>{{{isa::scalar, &detail::scalar_loops}, {isa::neon, &detail::neon_loops}}};
#else
  return array<offer, 1>{{{isa::scalar, &detail::scalar_loops}}};
#endif
}

}  // namespace

std::vector<isa> available_isas() {
  std::vector<isa> sets;
  for (const offer& each : offers().items) {
    if (each.loops != nullptr) sets.push_back(each.set);
  }
  return sets;
}

const char* name_of(isa set) {
  switch (set) {
    case isa::scalar:
      return "scalar";
    case isa::avx2:
      return "avx2";
    case isa::avx512:
      return "avx512";
    case isa::neon:
      return "neon";
    case isa::automatic:
      break;
  }
  return "auto";
}

const detail::isa_loops& detail::loops_for(isa set) {
  const isa_loops* found = nullptr;
  for (const offer& each : offers().items) {
    if (each.loops != nullptr && (set == each.set || set == isa::automatic)) found = each.loops;
  }
  if (found == nullptr) {
    throw std::invalid_argument{std::string{"this CPU does not have "} + name_of(set)};
  }
  return *found;
}

}  // namespace gridrand
