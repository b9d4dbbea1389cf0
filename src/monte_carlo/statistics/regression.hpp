// Moments as the host reads them, and least squares on the controls.
#pragma once

#include <optional>
#include <vector>

#include "../plan/plan.hpp"

namespace gridrand::monte_carlo::detail {

/// A weighted sum of the outputs: the terms that it has, in order.
struct term {
  int output;
  double weight;
};
using combination = std::vector<term>;

/// Of some samples. The shape and the values must outlive it.
struct moments_view {
  const moments_shape& shape;
  const double* values;

  [[nodiscard]] double count() const { return values[0]; }
  [[nodiscard]] double mean(int output) const { return values[1 + output]; }
  [[nodiscard]] double mean(const combination& a) const;

  /// The sum of products of deviations. It is NaN if the shape does not keep it.
  [[nodiscard]] double product(int i, int j) const;
  [[nodiscard]] double product(const combination& a, const combination& b) const;
};

/// Whether `squares`, what is left of an output's deviations in `seen`, could be rounding alone.
bool is_noise(double squares, int output, moments_view seen, moments_view all);

/// By Gram and Schmidt. The error of the corrected mean is that of a regression's intercept
/// (Lavenberg and Welch, "A perspective on the use of control variables to increase the efficiency
/// of Monte Carlo simulations", 1981).
struct regression {
  regression(moments_view seen, moments_view all, const std::vector<control>& controls);

  std::vector<combination> rows;  // each output, corrected
  std::vector<double> means;
  std::vector<bool> corrected;
  double leverage = 0;
  int used = 0;

  /// A control whose stated mean is too far from its samples to be true. It corrects nothing.
  struct refutation {
    int output;
    double errors;
  };
  std::optional<refutation> refuted;  // the first

 private:
  bool refutes(moments_view seen, int c, double pivot);
  void remove(moments_view seen, int c, double pivot);
};

}  // namespace gridrand::monte_carlo::detail
