// Cholesky's method with complete pivoting, which is stable on singular matrices too (Higham,
// "Analysis of the Cholesky decomposition of a semi-definite matrix", 1990), and then Givens's
// rotations, which make the factor triangular again. spec/rows.md specifies each step.
//
// The library's flags make each operator round once, and no loop here sums across elements.
#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <stdexcept>
#include <string>

#include <gridrand/fill/covariance.hpp>

#include "cpu/float_mode.hpp"

namespace gridrand {
namespace {

[[noreturn]] void refuse_entry(const char* complaint, std::size_t row, std::size_t column) {
  throw std::invalid_argument{std::string{"the covariance must "} + complaint + "; see row " +
                              std::to_string(row) + ", column " + std::to_string(column)};
}

[[noreturn]] void refuse_column(std::size_t column) {
  throw std::invalid_argument{"the covariance must be positive semidefinite; its column " +
                              std::to_string(column) + " does not agree with the rest"};
}

class factoring {
 public:
  /// An entry may be off by `tolerance` of its own size, or by `noise`.
  factoring(const double* given, std::size_t size, double tolerance, double noise)
      : given_{given}, size_{size}, rest_(size * size), transposed_(size * size), left_(size) {
    for (std::size_t i = 0; i < size; ++i) {
      leeway_.push_back(lane::sqrt(std::max(tolerance * given[i * size + i], noise)));
    }
    std::iota(left_.begin(), left_.end(), 0);
    for (std::size_t i = 0; i < size; ++i) {
      for (std::size_t j = 0; j <= i; ++j) {
        const double entry = rest_[i * size + j] = given[i * size + j];
        if (std::abs(entry - given[j * size + i]) > slack(i, j)) refuse_entry("be symmetric", i, j);
      }
    }
  }

  void run() {
    std::vector<std::size_t> candidates = left_;
    std::vector<double> column(size_);
    for (;;) {
      const auto is_spent = [&](std::size_t i) {
        return rest(i, i) <= 0x1p-50 * static_cast<double>(size_) * std::abs(given_[i * size_ + i]);
      };
      candidates.erase(std::remove_if(candidates.begin(), candidates.end(), is_spent),
                       candidates.end());
      if (candidates.empty()) break;
      const auto greatest =
          std::max_element(candidates.begin(), candidates.end(),
                           [&](std::size_t a, std::size_t b) { return rest(a, a) < rest(b, b); });
      const std::size_t pivot = *greatest;
      candidates.erase(greatest);
      if (!find_column(pivot, column)) continue;
      eliminate(pivot, column);
      rotate_in(column);
    }
    // A negative variance keeps sound columns from being pivots, so it is named before them.
    for (const std::size_t i : left_) {
      if (rest(i, i) < -slack(i, i)) refuse_column(i);
    }
    for (const std::size_t i : left_) {
      for (const std::size_t j : left_) {
        if (j <= i && std::abs(rest(i, j)) > slack(i, j)) refuse_column(i);
      }
    }
    for (const std::size_t i : left_) restore_variance(i, column);
  }

  [[nodiscard]] double factor(std::size_t row, std::size_t column) const {
    return transposed_[column * size_ + row];
  }

 private:
  [[nodiscard]] double rest(std::size_t i, std::size_t j) const {
    return rest_[std::max(i, j) * size_ + std::min(i, j)];
  }

  [[nodiscard]] double slack(std::size_t i, std::size_t j) const { return leeway_[i] * leeway_[j]; }

  /// Fails for a pivot that is only noise, and would take more variance than another column has.
  bool find_column(std::size_t pivot, std::vector<double>& column) const {
    std::fill(column.begin(), column.end(), 0);
    const double root = lane::sqrt(rest(pivot, pivot));
    for (const std::size_t i : left_) {
      column[i] = i == pivot ? root : rest(i, pivot) / root;
      if (i != pivot && column[i] * column[i] > rest(i, i) + slack(i, i) / 4) return false;
    }
    return true;
  }

  void eliminate(std::size_t pivot, const std::vector<double>& column) {
    left_.erase(std::find(left_.begin(), left_.end(), pivot));
    for (const std::size_t i : left_) {
      double* const row = &rest_[i * size_];
      const double own = column[i];
      if (own == 0) continue;
      for (std::size_t j = left_.front(); j <= i; ++j) row[j] -= own * column[j];
    }
  }

  /// For a column that could be no pivot, and so has too little of its variance or too much.
  void restore_variance(std::size_t i, std::vector<double>& column) {
    const double wanted = given_[i * size_ + i];
    if (rest(i, i) > 0x1p-10 * std::abs(wanted)) {
      std::fill(column.begin(), column.end(), 0);
      column[i] = lane::sqrt(rest(i, i));
      rotate_in(column);
    } else if (wanted > 0 && rest(i, i) < -0x1p-10 * wanted) {
      const double shrinking = lane::sqrt(wanted / (wanted - rest(i, i)));
      for (std::size_t j = 0; j <= i; ++j) transposed_[j * size_ + i] *= shrinking;
    }
  }

  /// Joins a column to the triangle, and keeps the product of the factor and its transpose.
  void rotate_in(std::vector<double>& column) {
    double* const added = column.data();
    for (std::size_t j = 0; j < size_; ++j) {
      if (added[j] == 0) continue;
      double* const kept = &transposed_[j * size_];
      const double scale = std::max(kept[j], std::abs(added[j]));
      const double a = kept[j] / scale;
      const double b = added[j] / scale;
      const double length = lane::sqrt(a * a + b * b);
      const double cosine = a / length;
      const double sine = b / length;
      for (std::size_t i = j; i < size_; ++i) {
        const double before = kept[i];
        kept[i] = cosine * before + sine * added[i];
        added[i] = cosine * added[i] - sine * before;
      }
    }
  }

  const double* given_;
  std::size_t size_;
  std::vector<double> leeway_;
  std::vector<double> rest_;  // the lower triangle of what the factor does not yet account for
  std::vector<double> transposed_;
  std::vector<std::size_t> left_;  // the columns that have not been pivots
};

// A variance near 0 is often a difference of large ones, and has their rounding errors. If all are
// such differences, nothing tells how large those were, so more noise is allowed step by step.
factoring factored(const double* given, std::size_t size, double tolerance, bool is_of_floats) {
  double top = 0;
  for (std::size_t i = 0; i < size; ++i) top = std::max(top, given[i * size + i]);
  const double rounding = std::max(tolerance, is_of_floats ? 0x1p-21 : 0);
  const double most_noise = std::min(rounding, 1e-3 * top);
  double noise = rounding * std::min(top, 1.0);
  for (;; noise = std::min(1024 * noise, most_noise)) {
    try {
      factoring work{given, size, std::max(tolerance, is_of_floats ? 1e-4 : 0), noise};
      work.run();
      return work;
    } catch (const std::invalid_argument&) {
      if (noise >= most_noise || noise == 0) throw;
    }
  }
}

}  // namespace

template <class T>
std::vector<factor_block<T>> detail::factor_of(const double* covariance, int columns,
                                               double tolerance, bool is_of_floats) {
  if (columns < 1 || columns > most_covariance_columns) {
    throw std::invalid_argument{"the covariance must have from 1 to 8192 columns"};
  }
  if (covariance == nullptr) throw std::invalid_argument{"the covariance is null"};
  if (!detail::within(tolerance, 1e-12, 1.0)) {
    throw std::invalid_argument{"the tolerance must be from 1e-12 to 1"};
  }
  const detail::default_float_mode mode;
  const auto size = static_cast<std::size_t>(columns);
  for (std::size_t i = 0; i < size * size; ++i) {
    if (!(std::abs(covariance[i]) <= detail::by_width<T>(1e60, 1e300))) {
      refuse_entry("be finite, and at most 1e300 (f32: 1e60)", i / size, i % size);
    }
  }
  const factoring work = factored(covariance, size, tolerance, is_of_floats);
  constexpr std::size_t band = factor_block<T>::size;
  std::vector<factor_block<T>> blocks(factor_blocks(columns));
  for (std::size_t i = 0; i < size; ++i) {
    factor_block<T>* const own = &blocks[factor_blocks(static_cast<int>(i / band * band))];
    for (std::size_t j = 0; j <= i; ++j) {
      own[j].entries.items[i % band] = static_cast<T>(work.factor(i, j));
    }
  }
  return blocks;
}

template std::vector<factor_block<float>> detail::factor_of(const double*, int, double, bool);
template std::vector<factor_block<double>> detail::factor_of(const double*, int, double, bool);

}  // namespace gridrand
