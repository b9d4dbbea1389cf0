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
  /// Returns whether there is nothing to complain of.
  GRIDRAND_FN bool hear(const char* complaint) {
    if (GRIDRAND_SELDOM(complaint != nullptr) && text_ == nullptr) text_ = complaint;
    return complaint == nullptr;
  }

  template <class Law>
  GRIDRAND_FN void check([[maybe_unused]] const Law& law) {
#if defined(__CUDA_ARCH__)
    if constexpr (checks_on_device<Law>) hear(law.check());
#else
    if constexpr (has_check<Law>) hear(law.check());
#endif
  }

  /// Null if there was none.
  [[nodiscard]] GRIDRAND_FN const char* text() const {
    return text_;
  }

 private:
  const char* text_ = nullptr;
};

}  // namespace gridrand::detail
