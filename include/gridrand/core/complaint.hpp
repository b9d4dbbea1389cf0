// A draw cannot throw. So a source remembers the first wrong parameter that it met, and the Monte
// Carlo driver asks it. In a kernel that never asks, none of this is left after compiling.
#pragma once

#include <gridrand/core/distribution.hpp>

namespace gridrand::detail {

/// A user's own check() need not be marked for a GPU. The library's distributions have a summary.
template <class Law, class = void>
inline constexpr bool checks_on_device = false;
template <class Law>
inline constexpr bool checks_on_device<Law, decltype(void(Law::summary))> = has_check<Law>;

class first_complaint {
 public:
  /// A generator's own.
  template <class Generator>
  GRIDRAND_FN static first_complaint of(const Generator& rng) {
    return rng.complaint_;
  }

  /// Returns whether there is nothing to complain of.
  GRIDRAND_FN bool hear(const char* complaint) {
    if (GRIDRAND_SELDOM(complaint != nullptr) && !is_heard_) text_ = complaint;
    is_heard_ |= complaint != nullptr;
    return complaint == nullptr;
  }

  template <class Law>
  GRIDRAND_FN void check([[maybe_unused]] const Law& law) {
#if defined(__CUDA_ARCH__)
    if constexpr (checks_on_device<Law>) ask(law, 0);
#else
    if constexpr (has_check<Law>) ask(law, 0);
#endif
  }

  [[nodiscard]] GRIDRAND_FN bool is_heard() const {
    return is_heard_;
  }
  [[nodiscard]] GRIDRAND_FN const char* text() const {
    return text_;
  }

 private:
  // nvcc does not know that a text's address is never null, and would test it in the user's loop.
  // So the cheapest distributions answer without one.
  template <class Law>
  GRIDRAND_FN auto ask(const Law& law, int /*first_choice*/) -> decltype(void(law.is_faulty())) {
    if (GRIDRAND_SELDOM(law.is_faulty()) && !is_heard_) text_ = law.check();
    is_heard_ |= law.is_faulty();
  }

  template <class Law>
  GRIDRAND_FN void ask(const Law& law, long /*second_choice*/) {
    hear(law.check());
  }

  const char* text_ = nullptr;
  bool is_heard_ = false;  // a loop that reads only this keeps no pointer
};

}  // namespace gridrand::detail
