// Statistical checks. Each gives the probability that a fair sampler would look worse.
#pragma once

#include <functional>
#include <vector>

namespace test {

/// Below this a check fails. The few thousand seeded checks then pass together 99 times in 100.
inline constexpr double alarm_level = 1e-6;

double chi_square_tail(double statistic, double freedom);

/// Pearson's test. `expected` may have any sum.
double chi_square(const std::vector<double>& counts, const std::vector<double>& expected);

/// Pearson's test for equally likely cells.
double flatness(const std::vector<double>& counts);

/// P(value <= x).
using distribution_function = std::function<double(double)>;

/// Cells for Pearson's test, which end at quantiles of an independent pilot sample: a hundred in
/// the body and more in each tail. For whole numbers, each end has a cell to itself as well.
class cells {
 public:
  cells(std::vector<double> pilot, const distribution_function& cdf, bool whole,
        double sample_size);

  void add(const std::vector<double>& values);
  [[nodiscard]] double fit() const;

 private:
  std::vector<double> ends_;
  std::vector<double> probabilities_;
  std::vector<double> counts_;
};

/// Judges the second half of `values`, with the first as the pilot.
double fit(const std::vector<double>& values, const distribution_function& cdf, bool whole);

/// Whether two lists of one length vary independently, by the cells of their octiles.
double independence(const std::vector<double>& first, const std::vector<double>& second);

}  // namespace test
