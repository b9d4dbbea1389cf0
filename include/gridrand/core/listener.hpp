// How the Monte Carlo driver hears of a wrong parameter in a source that it does not hold: a copy
// of its own, or a child.
#pragma once

#include <gridrand/core/types.hpp>

namespace gridrand::detail {

/// Keeps the first complaint that reaches it, on the stack of the thread that runs a batch.
class listener {
 public:
  /// A source's way to a listener. A source may be stored, and so outlive the listener. The line is
  /// then dead, and nothing is written. A GPU tells that by the launch's number, so a child that
  /// goes to another context should be made again from its key(), sequence() and position().
  class line {
   public:
    line() = default;
    GRIDRAND_FN explicit line(listener& to) : to_{&to}, launch_{this_launch()} {}

    /// `text()` is called only if someone listens, and nothing is left of this where no one can.
    template <class Text>
    GRIDRAND_FN void tell(const Text& text) const {
      if (!is_live()) return;
      if (!to_->is_heard()) to_->text_ = text();
      to_->heard_ = 1;
    }

   private:
    /// It is 0 only on a host.
    GRIDRAND_FN static u32 this_launch() {
#if defined(__CUDA_ARCH__)
      u64 number;
      asm("mov.u64 %0, %%gridid;" : "=l"(number));
      return static_cast<u32>(number) << 1 | 1;
#else
      return 0;
#endif
    }

    [[nodiscard]] GRIDRAND_FN bool is_live() const {
      if (to_ == nullptr) return false;
#if defined(__CUDA_ARCH__)
      return launch_ == this_launch();
#else
      return to_ == innermost();
#endif
    }

    listener* to_ = nullptr;
    u32 launch_ = 0;
  };

  GRIDRAND_FN listener() : outer_{make_innermost(this)} {}
  GRIDRAND_FN ~listener() {
    make_innermost(outer_);
  }
  listener(const listener&) = delete;
  listener& operator=(const listener&) = delete;

  [[nodiscard]] GRIDRAND_FN bool is_heard() const {
    return heard_ != 0;
  }
  [[nodiscard]] GRIDRAND_FN const char* text() const {
    return text_;
  }

 private:
#if !defined(__CUDA_ARCH__)
  /// A function may itself make a run, or draw in a shared library that hides its other names.
  __attribute__((always_inline, visibility("default"))) static listener*& innermost() {
    thread_local listener* own = nullptr;
    return own;
  }
#endif

  /// Returns the one that was. A GPU's thread has only one.
  GRIDRAND_FN static listener* make_innermost([[maybe_unused]] listener* next) {
    listener* before = nullptr;
#if !defined(__CUDA_ARCH__)
    before = innermost();
    innermost() = next;
#endif
    return before;
  }

  const char* text_ = nullptr;
  u32 heard_ = 0;
  listener* outer_;
};

}  // namespace gridrand::detail
