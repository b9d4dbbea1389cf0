// A draw cannot throw. So a source remembers the first wrong parameter that it met, and the Monte
// Carlo driver asks it. In a kernel that never asks, none of this is left after compiling.
#pragma once

#include <gridrand/core/distribution.hpp>
#include <gridrand/core/lane.hpp>
#include <gridrand/core/listener.hpp>

namespace gridrand::detail {

/// What a constructor finds wrong with parameters of the type P. Lanes keep only which are right.
template <class Code, class P, bool = lane::is_single<P>>
class findings {
  using mask = lane::mask_of<P>;

 public:
  /// Returns is_right().
  GRIDRAND_FN mask require(mask condition, Code /*fault*/) {
    return is_right_ = both(is_right_, condition);
  }

  [[nodiscard]] GRIDRAND_FN mask is_right() const { return is_right_; }

 private:
  mask is_right_ = lane::all_set<P>;
};

template <class Code, class P>
class findings<Code, P, true> {
 public:
  GRIDRAND_FN bool require(bool condition, Code fault) {
    if (!condition && is_right()) first_ = fault;
    return is_right();
  }

  [[nodiscard]] GRIDRAND_FN bool is_right() const { return first_ == Code{}; }
  /// Or Code{}.
  [[nodiscard]] GRIDRAND_FN Code first() const { return first_; }

 private:
  Code first_{};
};

/// A user's own check() need not be marked for a GPU. The library's distributions have a summary.
template <class Law, class = void>
inline constexpr bool checks_on_device = false;
template <class Law>
inline constexpr bool checks_on_device<Law, decltype(void(Law::summary))> = has_check<Law>;

/// Its complaints go down the line too, which copies and children keep. As a base, the line lends
/// its padding to a member.
class first_complaint : listener::line {
 public:
  /// A generator's own.
  template <class Generator>
  GRIDRAND_FN static auto& of(Generator& rng) {
    return rng.complaint_;
  }

  /// Where check() would find nothing, for one of the library's distributions, in lanes or not.
  template <class Law>
  GRIDRAND_FN static auto passes(const Law& law) {
    return passes(law, 0);
  }

  /// Where a draw from such a one would complain, and mark its value.
  template <class Law>
  GRIDRAND_FN static auto minds(const Law& law) {
    return minds(law, 0);
  }

  /// Returns whether there is nothing to complain of.
  GRIDRAND_FN bool hear(const char* complaint) {
    if (GRIDRAND_SELDOM(complaint != nullptr) && !is_heard()) text_ = complaint;
    heard_ |= complaint != nullptr ? 1 : 0;
    if (GRIDRAND_SELDOM(complaint != nullptr)) tell([&] { return complaint; });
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
    return heard_ != 0;
  }
  [[nodiscard]] GRIDRAND_FN const char* text() const {
    return text_;
  }

  GRIDRAND_FN listener::line& to_run() {
    return *this;
  }

 private:
  template <class Law>
  GRIDRAND_FN static auto passes(const Law& law, int /*first_choice*/) -> decltype(law.is_right()) {
    return law.is_right();
  }
  template <class Law>
  GRIDRAND_FN static bool passes(const Law& /*law*/, long /*second_choice*/) {
    static_assert(!has_check<Law>, "it needs is_right() too");
    return true;
  }

  template <class Law>
  GRIDRAND_FN static auto minds(const Law& law, int /*first_choice*/) -> decltype(law.is_faulty()) {
    return law.is_faulty();
  }
  template <class Law>
  GRIDRAND_FN static auto minds(const Law& law, long /*second_choice*/) {
    using namespace lane;
    return inverse(passes(law));
  }

  // nvcc does not know that a text's address is never null, and would test it in the user's loop.
  // So the cheapest distributions answer without one.
  template <class Law>
  GRIDRAND_FN auto ask(const Law& law, int /*first_choice*/) -> decltype(void(law.is_faulty())) {
    if (GRIDRAND_SELDOM(law.is_faulty()) && !is_heard()) text_ = law.check();
    heard_ |= law.is_faulty() ? 1 : 0;
    if (GRIDRAND_SELDOM(law.is_faulty())) tell([&] { return law.check(); });
  }

  template <class Law>
  GRIDRAND_FN void ask(const Law& law, long /*second_choice*/) {
    hear(law.check());
  }

  // A loop that reads only this keeps no pointer. nvcc would keep a bool even where none is wrong.
  u32 heard_ = 0;
  const char* text_ = nullptr;
};

}  // namespace gridrand::detail
