// The multinomial law: each count is binomial, given the trials and the weight that are left.
//
// Words: those of a binomial value for each column.
#pragma once

#include <gridrand/core/row_law.hpp>
#include <gridrand/distributions/binomial.hpp>

namespace gridrand {
namespace detail {

/// A sum with its rounding errors (Knuth's two-sum), so that small weights outlast large ones.
class careful_sum {
 public:
  GRIDRAND_FN void include(double x) {
    using namespace lane;
    const double sum = add(sum_, x);
    const double part = sub(sum, sum_);
    error_ = add(error_, add(sub(sum_, sub(sum, part)), sub(x, part)));
    sum_ = sum;
  }

  [[nodiscard]] GRIDRAND_FN double value() const { return lane::add(sum_, error_); }

 private:
  double sum_ = 0;
  double error_ = 0;
};

class multinomial_parts {
 public:
  GRIDRAND_FN multinomial_parts(const double* weights, int count)
      : later_{weights}, last_{weights} {
    for (int i = 0; i < count; ++i) {
      if (ordinal(weights[i]) == 0) continue;
      sum_.include(weights[i]);
      last_ = weights + i;
    }
  }

  GRIDRAND_FN void next() {
    using namespace lane;
    const bool is_last = later_ == last_;
    const double weight = *later_++;
    rarer_ = 0;
    is_common_ = false;
    if (ordinal(weight) == 0) return;
    sum_.include(-weight);
    const double others = is_last ? 0 : at_least(sum_.value(), 0.0);
    is_common_ = less(others, weight);
    rarer_ = div(at_most(others, weight), add(others, weight));
  }

  /// A probability near 1 loses its precision, so the rarer side is the one that is counted.
  [[nodiscard]] GRIDRAND_FN binomial_sampler law(u64 left) const {
    binomial_sampler made{left, rarer_, largest<u64>};
    if (is_common_) made.count_the_rest(left);
    return made;
  }

  /// What `law` is made of.
  [[nodiscard]] GRIDRAND_FN double rarer() const { return rarer_; }
  [[nodiscard]] GRIDRAND_FN bool is_common() const { return is_common_; }

 private:
  const double* later_;
  const double* last_;  // of those that have weight
  careful_sum sum_;     // of the later weights
  double rarer_ = 0;
  bool is_common_ = false;
};

class multinomial_sampler {
 public:
  using sampler = multinomial_sampler;
  using result_type = u64;
  using part_type = binomial_sampler;

  GRIDRAND_FN multinomial_sampler(row_number<u64> trials, row_array<double> weights, int columns,
                                  u64 largest_result)
      : trials_{trials}, weights_{weights}, columns_{columns}, largest_result_{largest_result} {}

  [[nodiscard]] GRIDRAND_FN row_number<u64> trials() const { return trials_; }
  [[nodiscard]] GRIDRAND_FN row_array<double> weights() const { return weights_; }
  [[nodiscard]] GRIDRAND_FN int columns() const { return columns_; }
  [[nodiscard]] GRIDRAND_FN array<detail::array_use, 2> arrays() const {
    return {{weights_.use(), trials_.use()}};
  }
  [[nodiscard]] GRIDRAND_FN u64 total() const { return trials_.at(0); }

  [[nodiscard]] GRIDRAND_FN const char* check() const {
    if (total() > part_type::most_trials) return "trials must be from 0 to 9e15";
    if (total() > largest_result_) return "trials is too large for the type";
    bool are_inside = true;
    bool has_weight = false;
    for (int i = 0; i < columns_; ++i) {
      are_inside &= within(weights_.values[i], 0.0, 1e290);
      has_weight |= ordinal(weights_.values[i]) > 0;
    }
    return are_inside && has_weight ? nullptr : "weights must be from 0 to 1e290, and some above 0";
  }

  [[nodiscard]] GRIDRAND_FN multinomial_sampler for_row(u64 row) const {
    return {trials_.at(row), weights_.for_row(row, static_cast<u64>(columns_)), columns_,
            largest_result_};
  }

  [[nodiscard]] GRIDRAND_FN multinomial_parts parts(bool is_right) const {
    return {weights_.values, is_right ? columns_ : 0};
  }

 private:
  row_number<u64> trials_;
  row_array<double> weights_;
  int columns_;
  u64 largest_result_;
};

}  // namespace detail

template <class T = i64>
struct multinomial : detail::multinomial_sampler {
  using result_type = T;
  static constexpr const char* name = "multinomial";
  static constexpr const char* summary = "How often each outcome comes up, a row each";

  GRIDRAND_FN multinomial(row_number<u64> trials, row_array<double> weights, int columns)
      : multinomial_sampler{trials, weights, columns, detail::largest<T>} {}

  template <class Parameters>
  GRIDRAND_FN static multinomial from_parameters(Parameters& get) {
    return {get("trials", row_number<u64>{}, "Number of trials"),
            get("weights", row_array<double>{}, "A weight for each outcome, of any sum"),
            get.columns()};
  }
};

}  // namespace gridrand
