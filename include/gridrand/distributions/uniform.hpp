// Uniform reals between low and high. An excluded end never appears, whatever the rounding.
//
// Resolution on the unit interval, with k the top p bits of the input (p = 24 or 53):
//   closed_open   k / 2^p                        0 to 1 - 2^-p
//   open          (k + 1/2) / 2^p, rounded down  about 2^-(p+1) to 1 - 2^-p
//   open_closed   f64: (k + 1) / 2^p             2^-53 to 1
//                 f32: cuRAND's formula, which uses all 32 bits: 2^-33 to 1
// Other ranges are low + u * (high - low), kept inside the interval.
// f16 and bf16 round the f32 value to nearest, and keep that inside the interval too.
// Words: two for double, else one. The value never falls as the input rises.
#pragma once

#include <gridrand/core/complaint.hpp>
#include <gridrand/core/half.hpp>

namespace gridrand {

/// Which ends belong to an interval, low end first.
enum class interval { closed_open, open_closed, open };

template <class Result = double>
class uniform {
  using T = detail::computed_as<Result>;
  using format = detail::real_format<T>;

 public:
  using result_type = Result;
  using input_type = typename format::word;
  static constexpr const char* name = "uniform";
  static constexpr const char* summary = "Reals spread evenly over an interval";

  GRIDRAND_FN uniform() : uniform{0, 1} {}
  GRIDRAND_FN explicit uniform(interval ends) : uniform{0, 1, ends} {}
  GRIDRAND_FN uniform(T low, T high, interval ends = interval::closed_open)
      : high_{high}, ends_{ends} {
    using namespace detail;
    constexpr int precision = format::fraction_bits + 1;
    if (ends == interval::open) {
      offset_ = from_ordinal<T>(ordinal(power_of_two<T>(-precision - 1)) - 1);
    } else if (ends == interval::open_closed) {
      offset_ = by_width<T>(0x1p-33F, 0x1p-53);
      if (is_same<T, float>) mask_ = ~input_type{0};
    }

    unit_ = !is_half<Result> && ordinal(low) == 0 && ordinal(high) == ordinal(T{1});
    if (unit_) return;
    span_ = lane::sub(high, low);
    if (fits<Result>(low) && fits<Result>(high) && is_finite(span_)) {
      low_ = from_ordinal<T>(ordinal(low));
      first_ = rounded_up<Result>(
          from_ordinal<T>(ordinal(low) + (ends == interval::closed_open ? 0 : 1)));
      last_ = rounded_down<Result>(
          from_ordinal<T>(ordinal(high) - (ends == interval::open_closed ? 0 : 1)));
      if (ordinal(first_) > ordinal(last_)) fault_ = fault::empty;
    } else {
      fault_ = fault::not_finite;
    }
    if (fault_ != fault::none) low_ = span_ = first_ = last_ = not_a_number<T>();
  }

  [[nodiscard]] GRIDRAND_FN T low() const { return low_; }
  [[nodiscard]] GRIDRAND_FN T high() const { return high_; }
  [[nodiscard]] GRIDRAND_FN interval ends() const { return ends_; }

  template <class Parameters>
  GRIDRAND_FN static uniform from_parameters(Parameters& get) {
    return {get("low", T{0}, "Lower end"), get("high", T{1}, "Upper end"),
            get("interval", interval::closed_open, "Which ends can appear, low end first")};
  }

  [[nodiscard]] GRIDRAND_FN const char* check() const {
    if (fault_ == fault::not_finite) return "low, high and high - low must be finite in the type";
    if (fault_ == fault::empty) return "low must be below high, with a value in the interval";
    return nullptr;
  }

  template <class U>
  GRIDRAND_FN auto operator()(U given) const {
    using namespace lane;
    const auto word = detail::as_word<input_type>(given);
    const auto u = fma(to_real(word & mask_), detail::power_of_two<T>(-format::width), offset_);
    return detail::round_to<Result>(unit_ ? u : clamp(fma(u, span_, low_), first_, last_));
  }

 private:
  friend class detail::first_complaint;

  enum class fault : u8 { none, not_finite, empty };

  [[nodiscard]] GRIDRAND_FN bool is_faulty() const { return fault_ != fault::none; }

  input_type mask_ = ~input_type{0} << (format::width - format::fraction_bits - 1);
  T offset_ = 0;
  T low_ = 0;
  T span_ = 1;
  T first_ = 0;
  T last_ = 1;
  bool unit_ = true;
  fault fault_ = fault::none;
  T high_;
  interval ends_;
};

}  // namespace gridrand
