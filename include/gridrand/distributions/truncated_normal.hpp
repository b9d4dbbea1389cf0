// The normal law restricted to an interval, by rejection from a normal, a uniform or an exponential
// proposal: Robert, "Simulation of truncated normal variables" (1995). At least 49% are accepted,
// wherever the interval lies. The last two proposals measure from the end nearer the mean, so a
// sliver or a far tail keeps its precision.
//
// Range: low to high, both included; either may be infinite. f16 and bf16 round the f32 value to
// nearest, and keep that inside the interval too.
// Words: four for double, else two.
#pragma once

#include <gridrand/core/half.hpp>
#include <gridrand/distributions/parts/checked.hpp>
#include <gridrand/math/midpoint.hpp>
#include <gridrand/math/normal_quantile.hpp>

namespace gridrand {

template <class Result = double>
class truncated_normal : public detail::checked<detail::computed_as<Result>> {
  using T = detail::computed_as<Result>;
  using E = lane::element<T>;
  using R = lane::element<Result>;
  using format = detail::real_format<E>;
  using word = typename format::word;

 public:
  using result_type = Result;
  using input_type = array<detail::word_for<T>, 2>;
  static constexpr const char* name = "truncated-normal";
  static constexpr const char* summary = "The Gaussian law between two bounds";

  truncated_normal() = default;
  GRIDRAND_FN truncated_normal(T mean, T stddev, T low, T high)
      : mean_{mean}, stddev_{stddev}, low_{low}, high_{high} {
    using namespace lane;
    using namespace detail;
    this->require(is_location(mean), "mean must be from -1e305 to 1e305 (f32: 1e35)");
    this->require(is_scale(stddev), "stddev must be from 1e-305 to 1e305 (f32: 1e-35 to 1e35)");
    this->require(within(low, as_real(format::sign | format::infinity), huge<E>),
                  "low must be from -inf to 1e305 (f32: 1e35)");
    this->require(within(high, -huge<E>, as_real(format::infinity)),
                  "high must be from -1e305 (f32: -1e35) to inf");
    if (!any(this->require(less(ordinal(low), ordinal(high)), "low must be below high"))) return;
    set_range(mean, stddev, low, high);
    if (any(this->is_right())) {
      set_proposal(mean, stddev, at_least(low, -beyond), at_most(high, beyond));
    }
  }

  [[nodiscard]] GRIDRAND_FN T mean() const { return mean_; }
  [[nodiscard]] GRIDRAND_FN T stddev() const { return stddev_; }
  [[nodiscard]] GRIDRAND_FN T low() const { return low_; }
  [[nodiscard]] GRIDRAND_FN T high() const { return high_; }

  template <class Parameters>
  GRIDRAND_FN static truncated_normal from_parameters(Parameters& get) {
    return {get("mean", E{0}, "Mean before truncation"),
            get("stddev", E{1}, "Standard deviation before truncation"),
            get("low", lane::as_real(format::sign | format::infinity), "Lower bound"),
            get("high", lane::as_real(format::infinity), "Upper bound")};
  }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto attempt(const array<U, 2>& input) const {
    using namespace lane;
    using namespace detail;
    const auto x = propose(input[0]);
    using F = decltype(as_real(input[0]));
    auto accepted = both(less(F{least_}, x), less(x, most_));
    if (const auto is_normal = uses(proposal::normal); !every(is_normal)) {
      const F penalty = fma(fma(F{penalty_[2]}, x, penalty_[1]), x, penalty_[0]);
      const auto is_under = less(penalty, math::exponential_quantile(input[1]));
      accepted = when(is_normal, accepted, both(accepted, is_under));
    }
    return outcome_of(
        round_to<R>(this->unless_faulty(clamp(fma(x, step_, origin_), first_, last_))), accepted);
  }

 private:
  struct proposal {
    enum : word { normal, uniform, exponential };
  };
  // No value reaches this, and no difference of two numbers within it overflows.
  static constexpr E beyond = detail::by_width<E>(1e37F, 1e307);

  GRIDRAND_FN void set_range(T mean, T stddev, T low, T high) {
    using namespace lane;
    using namespace detail;
    if constexpr (is_half<R>) {
      // A float lies within 8 stddev of the point of the interval that is nearest the mean.
      const T mode = clamp(mean, low, high);
      if (!any(this->require(both(fits<R>(at_least(low, fma(stddev, E{-8}, mode))),
                                  fits<R>(at_most(high, fma(stddev, E{8}, mode)))),
                             "low and high must keep values within 65504 for f16"))) {
        return;
      }
      constexpr E greatest = greatest_half<R>;
      low = at_least(low, -greatest);
      high = at_most(high, greatest);
    }
    first_ = rounded_up<R>(with_plain_zero(low));
    last_ = rounded_down<R>(with_plain_zero(high));
    this->require(not_above(ordinal(first_), ordinal(last_)),
                  "low and high must have a value of the type between them");
  }

  GRIDRAND_FN void set_proposal(T mean, T stddev, T low, T high) {
    using namespace lane;
    const T a = in_stddevs(sub(low, mean), stddev);
    const T b = in_stddevs(sub(high, mean), stddev);
    const T width = in_stddevs(sub(high, low), stddev);
    const auto downward = less(b, -a);
    const T gap = when(downward, -b, a);  // from the mean to the nearer end; negative inside
    if (!any(this->require(less(gap, static_cast<E>(1e15)),
                           "low and high must come within 1e15 stddev of the mean"))) {
      return;
    }
    const auto holds_mean = less(gap, E{0});
    const auto is_wide = both(holds_mean, inverse(less(width, E{2.5})));
    origin_ = when(is_wide, mean, when(downward, high, low));
    step_ = stddev;
    least_ = when(is_wide, a, least_);
    most_ = when(is_wide, b, most_);
    if (every(is_wide)) return;
    const T rate = mul(add(gap, sqrt(fma(gap, gap, E{4}))), E{0.5});
    const auto is_steep = inverse(either(holds_mean, less(mul(width, rate), E{1.25})));
    const auto is_flat = inverse(either(is_wide, is_steep));
    if (any(is_flat)) {
      proposal_ = when(is_flat, word{proposal::uniform}, proposal_);
      step_ = when(is_flat, when(downward, sub(low, high), sub(high, low)), step_);
      penalty_ = {{when(holds_mean, mul(mul(gap, gap), E{0.5}), 0), mul(gap, width),
                   mul(mul(width, width), E{0.5})}};
    }
    if (any(is_steep)) {
      proposal_ = when(is_steep, word{proposal::exponential}, proposal_);
      step_ = when(is_steep, div(when(downward, -stddev, stddev), rate), step_);
      most_ = when(is_steep, mul(width, rate), most_);
      const T curve = div(T{0.5}, mul(rate, rate));
      penalty_ = {{when(is_steep, curve, penalty_[0]),
                   when(is_steep, mul(curve, E{-2}), penalty_[1]),
                   when(is_steep, curve, penalty_[2])}};
    }
  }

  GRIDRAND_FN static T in_stddevs(T distance, T stddev) {
    using namespace lane;
    constexpr auto farthest = static_cast<E>(1e18);
    return clamp(div(distance, stddev), -farthest, farthest);
  }

  [[nodiscard]] GRIDRAND_FN lane::mask_of<T> uses(word which) const {
    using namespace lane;
    return same(proposal_, which);
  }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto propose(U input) const {
    using namespace lane;
    const auto is_normal = uses(proposal::normal);
    const auto is_steep = uses(proposal::exponential);
    decltype(as_real(input)) x{E{0}};
    if (any(is_normal)) x = math::normal_quantile(input);
    if (any(is_steep)) x = when(is_steep, math::exponential_quantile(input), x);
    const auto is_made = either(is_normal, is_steep);
    return every(is_made) ? x : when(is_made, x, detail::midpoint(input));
  }

  // A proposal x between least_ and most_ is accepted with probability e^-penalty(x), and gives
  // origin_ + step_ * x.
  T least_ = -64;
  T most_ = 64;
  array<T, 3> penalty_{};
  T origin_ = 0;
  T step_ = 1;
  T first_ = -64;
  T last_ = 64;
  detail::word_for<T> proposal_ = word{proposal::normal};

  T mean_ = 0;
  T stddev_ = 1;
  T low_ = lane::as_real(format::sign | format::infinity);
  T high_ = lane::as_real(format::infinity);
};

}  // namespace gridrand
