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
class truncated_normal : public detail::checked {
  using T = detail::computed_as<Result>;
  using format = detail::real_format<T>;

 public:
  using result_type = Result;
  using input_type = array<typename format::word, 2>;
  static constexpr const char* name = "truncated-normal";
  static constexpr const char* summary = "The Gaussian law between two bounds";

  truncated_normal() = default;
  GRIDRAND_FN truncated_normal(T mean, T stddev, T low, T high)
      : mean_{mean}, stddev_{stddev}, low_{low}, high_{high} {
    using namespace detail;
    constexpr auto infinity = static_cast<signed_like<T>>(format::infinity);
    require(is_location(mean), "mean must be from -1e305 to 1e305 (f32: 1e35)");
    require(is_scale(stddev), "stddev must be from 1e-305 to 1e305 (f32: 1e-35 to 1e35)");
    require(-infinity <= ordinal(low) && ordinal(low) <= ordinal(T{huge<T>}),
            "low must be from -inf to 1e305 (f32: 1e35)");
    require(ordinal(-T{huge<T>}) <= ordinal(high) && ordinal(high) <= infinity,
            "high must be from -1e305 (f32: -1e35) to inf");
    if (!require(ordinal(low) < ordinal(high), "low must be below high")) return;
    set_range(mean, stddev, low, high);
    if (check() == nullptr) {
      set_proposal(mean, stddev, lane::at_least(low, -beyond), lane::at_most(high, beyond));
    }
  }

  [[nodiscard]] GRIDRAND_FN T mean() const { return mean_; }
  [[nodiscard]] GRIDRAND_FN T stddev() const { return stddev_; }
  [[nodiscard]] GRIDRAND_FN T low() const { return low_; }
  [[nodiscard]] GRIDRAND_FN T high() const { return high_; }

  template <class Parameters>
  GRIDRAND_FN static truncated_normal from_parameters(Parameters& get) {
    return {get("mean", T{0}, "Mean before truncation"),
            get("stddev", T{1}, "Standard deviation before truncation"),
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
    if (proposal_ != proposal::normal) {
      accepted = both(accepted, less(horner(penalty_, x), math::exponential_quantile(input[1])));
    }
    return outcome_of(round_to<Result>(unless_faulty(clamp(fma(x, step_, origin_), first_, last_))),
                      accepted);
  }

 private:
  enum class proposal : u8 { normal, uniform, exponential };
  // No value reaches this, and no difference of two numbers within it overflows.
  static constexpr T beyond = detail::by_width<T>(1e37F, 1e307);

  GRIDRAND_FN void set_range(T mean, T stddev, T low, T high) {
    using namespace lane;
    using namespace detail;
    if constexpr (is_half<Result>) {
      // A float lies within 8 stddev of the point of the interval that is nearest the mean.
      const T mode = clamp(mean, low, high);
      if (!require(fits<Result>(at_least(low, fma(stddev, T{-8}, mode))) &&
                       fits<Result>(at_most(high, fma(stddev, T{8}, mode))),
                   "low and high must keep values within 65504 for f16")) {
        return;
      }
      constexpr T greatest = greatest_half<Result>;
      low = at_least(low, -greatest);
      high = at_most(high, greatest);
    }
    first_ = rounded_up<Result>(from_ordinal<T>(ordinal(low)));
    last_ = rounded_down<Result>(from_ordinal<T>(ordinal(high)));
    require(ordinal(first_) <= ordinal(last_),
            "low and high must have a value of the type between them");
  }

  GRIDRAND_FN void set_proposal(T mean, T stddev, T low, T high) {
    using namespace lane;
    const T a = in_stddevs(sub(low, mean), stddev);
    const T b = in_stddevs(sub(high, mean), stddev);
    const T width = in_stddevs(sub(high, low), stddev);
    const bool downward = less(b, -a);
    const T gap = downward ? -b : a;  // from the mean to the nearer end; negative inside
    if (!require(less(gap, static_cast<T>(1e15)),
                 "low and high must come within 1e15 stddev of the mean")) {
      return;
    }
    const bool holds_mean = less(gap, T{0});
    if (holds_mean && !less(width, T{2.5})) {
      origin_ = mean;
      step_ = stddev;
      least_ = a;
      most_ = b;
      return;
    }
    origin_ = downward ? high : low;
    const T rate = mul(add(gap, sqrt(fma(gap, gap, T{4}))), T{0.5});
    if (holds_mean || less(mul(width, rate), T{1.25})) {
      proposal_ = proposal::uniform;
      step_ = downward ? sub(low, high) : sub(high, low);
      penalty_ = {{holds_mean ? mul(mul(gap, gap), T{0.5}) : T{0}, mul(gap, width),
                   mul(mul(width, width), T{0.5})}};
    } else {
      proposal_ = proposal::exponential;
      step_ = div(downward ? -stddev : stddev, rate);
      most_ = mul(width, rate);
      const T curve = div(T{0.5}, mul(rate, rate));
      penalty_ = {{curve, mul(curve, T{-2}), curve}};
    }
  }

  GRIDRAND_FN static T in_stddevs(T distance, T stddev) {
    constexpr auto far = static_cast<T>(1e18);
    return lane::clamp(lane::div(distance, stddev), -far, far);
  }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto propose(U word) const {
    if (proposal_ == proposal::normal) return math::normal_quantile(word);
    if (proposal_ == proposal::exponential) return math::exponential_quantile(word);
    return detail::midpoint(word);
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
  proposal proposal_ = proposal::normal;

  T mean_ = 0;
  T stddev_ = 1;
  T low_ = lane::as_real(format::sign | format::infinity);
  T high_ = lane::as_real(format::infinity);
};

}  // namespace gridrand
