// How the Monte Carlo driver hears of a wrong parameter in a source that it does not hold: a copy
// of its own, or a child.
#pragma once

#include <gridrand/core/types.hpp>

namespace gridrand::detail {

/// Keeps the first complaint that reaches it, on the stack of the thread that runs a batch.
class listener {
 public:
  /// A source's way to a listener, which the source may outlive. So a host tells whichever one its
  /// thread has now, and a GPU tells only within the launch that made the line. A child that goes
  /// to another CUDA context should be made again from its key(), sequence() and position().
  class line {
   public:
    line() = default;
    GRIDRAND_FN explicit line(listener& to) : to_{&to}, launch_{this_launch()} {}

    [[nodiscard]] GRIDRAND_FN bool is_laid() const { return to_ != nullptr; }

    /// `text()` is called only if someone listens, and nothing is left of this where no one can.
    template <class Text>
    GRIDRAND_FN void tell(const Text& text) const {
      if (!is_laid()) return;
#if defined(__CUDA_ARCH__)
      if (launch_ == this_launch()) to_->note(text);
#else
      tell_innermost(text);
#endif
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

    listener* to_ = nullptr;
    u32 launch_ = 0;
  };

  /// A loop that waits for a number may never end on NaN. So on a host, millions of complaints in
  /// one sample call `give_up`, which throws.
  GRIDRAND_FN explicit listener(void (*give_up)() = nullptr)
      : give_up_{give_up}, outer_{make_innermost(this)} {}
  GRIDRAND_FN ~listener() {
    make_innermost(outer_);
  }
  listener(const listener&) = delete;
  listener& operator=(const listener&) = delete;

  GRIDRAND_FN void start_sample() {
    patience_ = give_up_ != nullptr ? u32{1} << 22 : 0;
  }

#if !defined(__CUDA_ARCH__)
  template <class Text>
  GRIDRAND_FN static void tell_innermost(const Text& text) {
    listener* const own = innermost();
    if (own == nullptr) return;
    own->note(text);
    if (own->patience_ == 0) return;
    if (--own->patience_ == 0) {
      own->give_up_();
      __builtin_unreachable();  // so the user's loop need not read all of its memory again
    }
  }
#endif

  [[nodiscard]] GRIDRAND_FN bool is_heard() const {
    return heard_ != 0;
  }
  [[nodiscard]] GRIDRAND_FN const char* text() const {
    return text_;
  }

 private:
  template <class Text>
  GRIDRAND_FN void note(const Text& text) {
    if (!is_heard()) text_ = text();
    heard_ = 1;
  }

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
  u32 patience_ = 0;
  void (*give_up_)();
  listener* outer_;
};

}  // namespace gridrand::detail
