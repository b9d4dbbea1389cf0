// The multivariate hypergeometric law: how many items of each colour a sample holds that is drawn
// without replacement. Each count is hypergeometric, given what is left of the sample.
//
// Words: those of a hypergeometric value for each colour.
#pragma once

#include <gridrand/core/row_law.hpp>
#include <gridrand/distributions/hypergeometric.hpp>

namespace gridrand {
namespace detail {

struct urn_parts {
  const u64* later;
  u64 others = 0;  // the items of the later colours
  u64 own = 0;

  GRIDRAND_FN void next() {
    own = *later++;
    others -= own;
  }
  [[nodiscard]] GRIDRAND_FN hypergeometric_sampler law(u64 left) const {
    return {own, others, left, largest<u64>};
  }
};

class urn_sampler {
 public:
  using sampler = urn_sampler;
  using result_type = u64;
  using part_type = hypergeometric_sampler;

  GRIDRAND_FN urn_sampler(row_array<u64> colors, row_number<u64> nsample, int columns,
                          u64 largest_result)
      : colors_{colors}, nsample_{nsample}, columns_{columns}, largest_result_{largest_result} {}

  [[nodiscard]] GRIDRAND_FN row_array<u64> colors() const { return colors_; }
  [[nodiscard]] GRIDRAND_FN row_number<u64> nsample() const { return nsample_; }
  [[nodiscard]] GRIDRAND_FN int columns() const { return columns_; }
  [[nodiscard]] GRIDRAND_FN array<detail::array_use, 2> arrays() const {
    return {{colors_.use(), nsample_.use()}};
  }
  [[nodiscard]] GRIDRAND_FN u64 total() const { return nsample_.at(0); }

  [[nodiscard]] GRIDRAND_FN const char* check() const {
    const u64 all = items();
    if (all > part_type::most_items) return "colors must not be negative, or add up to over 9e15";
    if (total() > all) return "nsample must be from 0 to the sum of colors";
    return total() > largest_result_ ? "nsample is too large for the type" : nullptr;
  }

  [[nodiscard]] GRIDRAND_FN urn_sampler for_row(u64 row) const {
    return {colors_.for_row(row, static_cast<u64>(columns_)), nsample_.at(row), columns_,
            largest_result_};
  }

  [[nodiscard]] GRIDRAND_FN urn_parts parts(bool is_right) const {
    return {colors_.values, is_right ? items() : 0};
  }

 private:
  /// It stops just above the most that there may be.
  [[nodiscard]] GRIDRAND_FN u64 items() const {
    constexpr u64 too_many = part_type::most_items + 1;
    u64 sum = 0;
    for (int i = 0; i < columns_; ++i) {
      sum = lesser(sum + lesser(colors_.values[i], too_many), too_many);
    }
    return sum;
  }

  row_array<u64> colors_;
  row_number<u64> nsample_;
  int columns_;
  u64 largest_result_;
};

}  // namespace detail

template <class T = i64>
struct multivariate_hypergeometric : detail::urn_sampler {
  using result_type = T;
  static constexpr const char* name = "multivariate-hypergeometric";
  static constexpr const char* summary = "Items of each colour in a sample, a row each";

  GRIDRAND_FN multivariate_hypergeometric(row_number<u64> nsample, row_array<u64> colors,
                                          int columns)
      : urn_sampler{colors, nsample, columns, detail::largest<T>} {}

  template <class Parameters>
  GRIDRAND_FN static multivariate_hypergeometric from_parameters(Parameters& get) {
    return {get("nsample", row_number<u64>{}, "How many items are drawn, without replacement"),
            get("colors", row_array<u64>{}, "How many there are of each colour"), get.columns()};
  }
};

}  // namespace gridrand
