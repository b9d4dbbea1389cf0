// The normal law, by inversion: mean + stddev * z, where z is the quantile of the input's midpoint
// within 4 ulp of max(|z|, 1). math/normal_quantile.hpp has the methods and their sources.
//
// Range: |z| reaches 6.33 for float and 9.15 for double, and z is never zero.
// f16 and bf16 round the f32 value to nearest.
// Words: two for double, else one. z rises with the input, up to rounding, and the input's
// complement gives exactly -z.
#pragma once

#include <gridrand/core/complaint.hpp>
#include <gridrand/core/half.hpp>
#include <gridrand/math/normal_quantile.hpp>

namespace gridrand {
namespace detail {

/// Lets a back end give a normal its own way to the table's rows, or a standard value.
struct normal_access {
  template <class Normal, class U, class Table>
  GRIDRAND_FN static auto map(const Normal& law, U word, const Table& table) {
    return scaled(law, normal_quantile_with(word, table));
  }

  template <class Normal, class F>
  GRIDRAND_FN static auto scaled(const Normal& law, F standard) {
    using namespace lane;
    return round_to<element<typename Normal::result_type>>(fma(standard, law.stddev_, law.mean_));
  }
};

}  // namespace detail

template <class Result = double>
class normal {
  using T = detail::computed_as<Result>;
  using E = lane::element<T>;

 public:
  using result_type = Result;
  using input_type = detail::word_for<T>;
  static constexpr const char* name = "normal";
  static constexpr const char* summary = "The Gaussian law";

  normal() = default;
  GRIDRAND_FN normal(T mean, T stddev) : mean_{mean}, stddev_{stddev} {
    using namespace lane;
    using namespace detail;
    // Within these limits no value overflows.
    constexpr E largest_mean = by_width<E>(1e38F, 1e308);
    found_.require(within(mean, -largest_mean, largest_mean), fault::mean);
    found_.require(within(stddev, 0, by_width<E>(1e37F, 1e306)), fault::stddev);
    if constexpr (is_same<element<Result>, f16>) {
      found_.require(fits<f16>(fma(stddev, 6.34F, magnitude(mean))), fault::overflow);
    }
    if (!any(is_right())) mean_ = stddev_ = not_a_number<E>();
  }

  [[nodiscard]] GRIDRAND_FN T mean() const { return mean_; }
  [[nodiscard]] GRIDRAND_FN T stddev() const { return stddev_; }

  template <class Parameters>
  GRIDRAND_FN static normal from_parameters(Parameters& get) {
    return {get("mean", E{0}, "Mean"), get("stddev", E{1}, "Standard deviation")};
  }

  [[nodiscard]] GRIDRAND_FN const char* check() const {
    if (found_.first() == fault::mean) {
      return detail::by_width<T>("mean must be from -1e38 to 1e38 for f32",
                                 "mean must be from -1e308 to 1e308");
    }
    if (found_.first() == fault::stddev) {
      return detail::by_width<T>("stddev must be from 0 to 1e37 for f32",
                                 "stddev must be from 0 to 1e306");
    }
    return found_.first() == fault::overflow ? "|mean| + 6.34 stddev must be at most 65504 for f16"
                                             : nullptr;
  }

  template <class U>
  GRIDRAND_FN auto operator()(U given) const {
    const auto word = detail::as_word<lane::element<input_type>>(given);
    return detail::normal_access::map(*this, word, detail::normal_table<E>{});
  }

 private:
  friend struct detail::normal_access;
  friend class detail::first_complaint;

  enum class fault : u8 { none, mean, stddev, overflow };

  [[nodiscard]] GRIDRAND_FN lane::mask_of<T> is_right() const { return found_.is_right(); }
  [[nodiscard]] GRIDRAND_FN lane::mask_of<T> is_faulty() const {
    using namespace lane;
    return inverse(is_right());
  }

  T mean_ = 0;
  T stddev_ = 1;
  detail::findings<fault, T> found_;
};

}  // namespace gridrand
