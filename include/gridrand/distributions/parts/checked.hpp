// What distributions share in checking their parameters. One that finds a bad parameter goes on
// with a harmless one, so that a draw ends, and marks the result. In lanes, draw_in_lanes marks it,
// and waits for no such lane: what they compute there need only stay inside the tables.
#pragma once

#include <gridrand/core/complaint.hpp>
#include <gridrand/core/lane.hpp>
#include <gridrand/core/real_format.hpp>

namespace gridrand::detail {

// The limits of locations and scales, which leave room for any tail.
template <class T>
inline constexpr T huge = by_width<T>(1e35F, 1e305);
template <class T>
inline constexpr T tiny = by_width<T>(1e-35F, 1e-305);

template <class F, class E = lane::element<F>>
GRIDRAND_FN lane::mask_of<F> is_location(F x) {
  return within(x, -huge<E>, huge<E>);
}
template <class F, class E = lane::element<F>>
GRIDRAND_FN lane::mask_of<F> is_scale(F x) {
  return within(x, tiny<E>, huge<E>);
}
template <class F, class E = lane::element<F>>
GRIDRAND_FN lane::mask_of<F> is_shape(F x) {
  return within(x, static_cast<E>(1e-15), static_cast<E>(1e15));
}

template <class F>
GRIDRAND_FN F reciprocal(F x) {
  using namespace lane;
  return div(F{1}, x);
}

/// The base of a distribution whose parameters are a P each: a number, or one in each lane.
template <class P>
class checked : public drawn_by_generator {
 public:
  /// Null, or which parameter is wrong.
  [[nodiscard]] GRIDRAND_FN const char* check() const { return found_.first(); }
  [[nodiscard]] GRIDRAND_FN lane::mask_of<P> is_right() const { return found_.is_right(); }

 protected:
  /// Keeps the first complaint, and returns where there is none so far.
  GRIDRAND_FN lane::mask_of<P> require(lane::mask_of<P> condition, const char* complaint) {
    return found_.require(condition, complaint);
  }

  /// Starts from what has been found before the constructor.
  GRIDRAND_FN void take_over(const findings<const char*, P>& found) { found_ = found; }

  /// `value` where `condition` and all before it hold, and else 1.
  GRIDRAND_FN P admit(P value, lane::mask_of<P> condition, const char* complaint) {
    using namespace lane;
    return when(require(condition, complaint), value, 1);
  }

  template <class F>
  [[nodiscard]] GRIDRAND_FN F unless_faulty(F x) const {
    if constexpr (lane::is_single<P>) {
      return is_right() ? x : F{not_a_number<lane::element<F>>()};
    } else {
      return x;
    }
  }

 private:
  findings<const char*, P> found_;
};

/// The base of a sampler of whole numbers, with as many lanes as P. A sampler serves every result
/// type, so fills compile it once. With a bad parameter it must compute 0, which makes the result
/// all ones.
template <class Self, class P = double>
class whole_sampler : public checked<lane::like<double, P>> {
 public:
  using sampler = Self;
  using result_type = lane::like<u64, P>;

  [[nodiscard]] GRIDRAND_FN result_type origin() const {
    using namespace lane;
    return when(this->is_right(), origin_, ~u64{0});
  }

 protected:
  GRIDRAND_FN void start_at(result_type origin) { origin_ = origin; }

 private:
  result_type origin_ = 0;
};

/// An integer, or lanes of them, modulo 2^64.
template <class Integer>
GRIDRAND_FN lane::like<u64, Integer> as_count(Integer x) {
  using namespace lane;
  return cast<u64>(x);
}

template <class Sampler, class T>
struct narrowed : Sampler {
  using result_type = T;
};

}  // namespace gridrand::detail
