// What distributions share in checking their parameters. One that finds a bad parameter goes on
// with a harmless one, so that a draw ends, and marks the result.
#pragma once

#include <gridrand/core/distribution.hpp>
#include <gridrand/core/lane.hpp>
#include <gridrand/core/real_format.hpp>

namespace gridrand::detail {

// The limits of locations and scales, which leave room for any tail.
template <class T>
inline constexpr T huge = by_width<T>(1e35F, 1e305);
template <class T>
inline constexpr T tiny = by_width<T>(1e-35F, 1e-305);

template <class T>
GRIDRAND_FN bool is_location(T x) {
  return within<T>(x, -huge<T>, huge<T>);
}
template <class T>
GRIDRAND_FN bool is_scale(T x) {
  return within<T>(x, tiny<T>, huge<T>);
}
template <class T>
GRIDRAND_FN bool is_shape(T x) {
  return within(x, static_cast<T>(1e-15), static_cast<T>(1e15));
}

class checked : public drawn_by_generator {
 public:
  /// Null, or which parameter is wrong.
  [[nodiscard]] GRIDRAND_FN const char* check() const { return fault_; }

 protected:
  /// Keeps the first complaint, and returns whether there is none so far.
  GRIDRAND_FN bool require(bool condition, const char* complaint) {
    if (!condition && fault_ == nullptr) fault_ = complaint;
    return fault_ == nullptr;
  }

  /// `value` if `condition` and all before it hold, and else 1.
  template <class T>
  GRIDRAND_FN T admit(T value, bool condition, const char* complaint) {
    return require(condition, complaint) ? value : T{1};
  }

  template <class F>
  [[nodiscard]] GRIDRAND_FN F unless_faulty(F x) const {
    return fault_ == nullptr ? x : F{not_a_number<lane::element<F>>()};
  }

 private:
  const char* fault_ = nullptr;
};

/// The base of a sampler of whole numbers. A sampler serves every result type, so fills compile it
/// once. With a bad parameter it must compute 0, which makes the result all ones.
template <class Self>
class whole_sampler : public checked {
 public:
  using sampler = Self;
  using result_type = u64;

  [[nodiscard]] GRIDRAND_FN u64 origin() const { return check() == nullptr ? origin_ : ~u64{0}; }

 protected:
  GRIDRAND_FN void start_at(u64 origin) { origin_ = origin; }

 private:
  u64 origin_ = 0;
};

template <class Sampler, class T>
struct narrowed : Sampler {
  using result_type = T;
};

}  // namespace gridrand::detail
