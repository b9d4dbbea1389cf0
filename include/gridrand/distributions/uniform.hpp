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

namespace detail {

/// An interval in each lane, by its number.
template <class U>
struct interval_in_lanes {
  U number;

  GRIDRAND_FN interval_in_lanes(interval all) : number{static_cast<lane::element<U>>(all)} {}
  GRIDRAND_FN explicit interval_in_lanes(U each) : number{each} {}
  template <class Other>
  GRIDRAND_FN interval_in_lanes(const interval_in_lanes<Other>& each) {
    using namespace lane;
    number = cast<element<U>>(each.number);
  }

  GRIDRAND_FN auto operator==(interval other) const {
    return same(number, static_cast<lane::element<U>>(other));
  }
};

}  // namespace detail

template <class Result = double>
class uniform {
  using T = detail::computed_as<Result>;
  using E = lane::element<T>;
  using R = lane::element<Result>;
  using format = detail::real_format<E>;
  using word = typename format::word;
  using ends_type = detail::conditional<lane::is_single<T>, interval,
                                        detail::interval_in_lanes<detail::word_for<T>>>;

 public:
  using result_type = Result;
  using input_type = detail::word_for<T>;
  static constexpr const char* name = "uniform";
  static constexpr const char* summary = "Reals spread evenly over an interval";

  GRIDRAND_FN uniform() : uniform{0, 1} {}
  GRIDRAND_FN explicit uniform(interval ends) : uniform{0, 1, ends} {}
  GRIDRAND_FN uniform(T low, T high, ends_type ends = interval::closed_open)
      : high_{high}, ends_{ends} {
    using namespace lane;
    using namespace detail;
    constexpr int precision = format::fraction_bits + 1;
    constexpr signed_like<E> none = 0;
    const auto has_low = ends == interval::closed_open;
    const auto has_high = ends == interval::open_closed;
    const E below_half_a_step = from_ordinal<E>(ordinal(power_of_two<E>(-precision - 1)) - 1);
    offset_ =
        when(has_low, E{0}, when(has_high, by_width<E>(0x1p-33F, 0x1p-53), below_half_a_step));
    if (detail::is_same<E, float>) mask_ = when(has_high, ~word{0}, mask_);

    // Among other ranges, the general formula gives the unit interval the same values.
    unit_ = !is_half<R> &&
            every(both(same(ordinal_of_size(low), none), same(true_bits(high), format::one)));
    if (unit_) return;
    span_ = sub(high, low);
    auto has_span = is_finite(span_);
    if constexpr (is_single<T>) {  // a compiler cannot work the span out, but this it can
      constexpr auto large = format::infinity - format::smallest_normal;
      has_span |=
          (true_bits(low) & ~format::sign) < large && (true_bits(high) & ~format::sign) < large;
    }
    if (any(found_.require(both(both(fits<R>(low), fits<R>(high)), has_span), fault::not_finite))) {
      low_ = with_plain_zero(low);
      const ordinal_of<T> first = ordinal(low) + when(has_low, none, 1);
      const ordinal_of<T> last = ordinal(high) - when(has_high, none, 1);
      first_ = rounded_up<R>(from_ordinal<T>(first));
      last_ = rounded_down<R>(from_ordinal<T>(last));
      found_.require(
          is_half<R> ? not_above(ordinal(first_), ordinal(last_)) : not_above(first, last),
          fault::empty);
    }
    if (!any(is_right())) low_ = span_ = first_ = last_ = not_a_number<E>();
  }

  [[nodiscard]] GRIDRAND_FN T low() const { return low_; }
  [[nodiscard]] GRIDRAND_FN T high() const { return high_; }
  [[nodiscard]] GRIDRAND_FN ends_type ends() const { return ends_; }

  template <class Parameters>
  GRIDRAND_FN static uniform from_parameters(Parameters& get) {
    return {get("low", E{0}, "Lower end"), get("high", E{1}, "Upper end"),
            get("interval", interval::closed_open, "Which ends can appear, low end first")};
  }

  [[nodiscard]] GRIDRAND_FN const char* check() const {
    if (found_.first() == fault::not_finite)
      return "low, high and high - low must be finite in the type";
    if (found_.first() == fault::empty)
      return "low must be below high, with a value in the interval";
    return nullptr;
  }

  template <class U>
  GRIDRAND_FN auto operator()(U given) const {
    using namespace lane;
    const auto input = detail::as_word<word>(given);
    const auto u = fma(to_real(input & mask_), detail::power_of_two<E>(-format::width), offset_);
    return detail::round_to<R>(unit_ ? u : clamp(fma(u, span_, low_), first_, last_));
  }

 private:
  friend class detail::first_complaint;

  enum class fault : u8 { none, not_finite, empty };

  [[nodiscard]] GRIDRAND_FN lane::mask_of<T> is_right() const { return found_.is_right(); }
  [[nodiscard]] GRIDRAND_FN lane::mask_of<T> is_faulty() const {
    using namespace lane;
    return inverse(is_right());
  }

  input_type mask_ = ~word{0} << (format::width - format::fraction_bits - 1);
  T offset_ = 0;
  T low_ = 0;
  T span_ = 1;
  T first_ = 0;
  T last_ = 1;
  bool unit_ = true;
  detail::findings<fault, T> found_;
  T high_;
  ends_type ends_;
};

}  // namespace gridrand
