#pragma once

#include <gridrand/core/types.hpp>

#if defined(__x86_64__)
#include <xmmintrin.h>
#endif

namespace gridrand::detail {

/// Puts this thread in IEEE's default mode while it lives: round to nearest, keep subnormals, trap
/// nothing. Loading any library that was linked with -ffast-math can leave a process in another.
class default_float_mode {
 public:
  default_float_mode() {
    if (changed()) write(standard);
  }
  ~default_float_mode() {
    if (changed()) write(saved_);
  }
  default_float_mode(const default_float_mode&) = delete;
  default_float_mode& operator=(const default_float_mode&) = delete;

 private:
#if defined(__x86_64__)
  static constexpr u64 standard = 0x1F80;
  static constexpr u64 status_flags = 0x3F;
  static u64 read() {
    return _mm_getcsr();
  }
  static void write(u64 mode) {
    _mm_setcsr(low_word(mode));
  }
#elif defined(__aarch64__)
  static constexpr u64 standard = 0;
  static constexpr u64 status_flags = 0;
  static u64 read() {
    u64 mode = 0;
    __asm__ volatile("mrs %0, fpcr" : "=r"(mode));
    return mode;
  }
  static void write(u64 mode) {
    __asm__ volatile("msr fpcr, %0" : : "r"(mode) : "memory");
  }
#else
  static constexpr u64 standard = 0;
  static constexpr u64 status_flags = 0;
  static u64 read() {
    return standard;
  }
  static void write(u64 /*mode*/) {}
#endif

  [[nodiscard]] bool changed() const {
    return (saved_ & ~status_flags) != standard;
  }

  u64 saved_ = read();
};

}  // namespace gridrand::detail
