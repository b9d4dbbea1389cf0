// Python's module is built for any x86-64, and compiled Python makes a call for each draw and each
// function. With FMA known to be there, a call takes a third fewer instructions for the same bits.
#pragma once

#include <gridrand/core/config.hpp>

namespace gridrand::python {

template <auto Function>
struct with_fma;

/// Function must be a GRIDRAND_FN.
template <class Result, class... Parameters, Result (*Function)(Parameters...)>
struct with_fma<Function> {
  static auto if_present() -> Result (*)(Parameters...) {
#if defined(__x86_64__)
    if (__builtin_cpu_supports("fma") != 0) return fused;
#endif
    return Function;
  }

#if defined(__x86_64__)
  __attribute__((target("fma"))) static Result fused(Parameters... given) {
    if (__builtin_cpu_supports("fma") == 0) __builtin_unreachable();
    return Function(given...);
  }
#endif
};

}  // namespace gridrand::python
