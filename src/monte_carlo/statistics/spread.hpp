// What the nodes of a run show of how an output's spread is shared out among its samples. So the
// tests of an error bar cost the samples' loop nothing.
#pragma once

#include <vector>

#include "../sums/subtotal.hpp"
#include "regression.hpp"

namespace gridrand::monte_carlo::detail {

class spread {
 public:
  /// `all` has the moments of the first nodes of `done`.
  spread(const subtotal& done, moments_view all, const combination& output);

  [[nodiscard]] std::size_t nodes() const { return nodes_.size(); }

  /// The relative variance of the sample variance: about 1 / k if k samples make all of the spread.
  [[nodiscard]] double variance_of_variance() const { return variance_of_variance_; }

  /// Both are mean logarithms of ratios between the variances of some fifty parts of the run.
  struct tails {
    /// The greatest quarter over the next: Hill's estimate, in "A simple general approach to
    /// inference about the tail of a distribution" (1975). It is over 1 if the variance is
    /// infinite.
    double upper;
    /// The upper quartile over the lower, which rare values of one size raise far more.
    double middle;
  };

  /// Nothing if the nodes are too few.
  [[nodiscard]] std::optional<tails> tail_weights() const;

  /// How many times the variance of the mean is what independent samples would give, if that is
  /// beyond chance. Else 1.
  [[nodiscard]] double inflation() const;

 private:
  /// Some samples: their shares of the run's count and sum of squares, and the sum of their
  /// deviations over the root of the latter.
  struct part {
    double count = 0;
    double squares = 0;
    double deviation = 0;
  };

  /// Nodes in a row, joined until each has at least this share of the samples.
  [[nodiscard]] std::vector<part> parts_of(double least_share) const;

  std::vector<part> nodes_;
  double variance_of_variance_;
};

}  // namespace gridrand::monte_carlo::detail
