#include "statistics.hpp"

#include <algorithm>
#include <boost/math/special_functions/gamma.hpp>
#include <cmath>
#include <numeric>
#include <set>

namespace test {
namespace {

constexpr double fewest_expected = 50;

double sum_of(const std::vector<double>& values) {
  return std::accumulate(values.begin(), values.end(), 0.0);
}

double pearson(const std::vector<double>& counts, const std::vector<double>& expected,
               std::size_t freedom) {
  const double scale = sum_of(counts) / sum_of(expected);
  double statistic = 0;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const double excess = counts[i] - scale * expected[i];
    if (excess != 0) statistic += excess * excess / (scale * expected[i]);
  }
  return chi_square_tail(statistic, static_cast<double>(freedom));
}

std::size_t cell_of(const std::vector<double>& ends, double value) {
  return std::lower_bound(ends.begin(), ends.end(), value) - ends.begin();
}

std::vector<double> octiles(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  std::set<double> ends;
  for (std::size_t i = 1; i < 8; ++i) ends.insert(values[values.size() * i / 8]);
  ends.erase(values.back());
  return {ends.begin(), ends.end()};
}

}  // namespace

double chi_square_tail(double statistic, double freedom) {
  return std::isfinite(statistic) ? boost::math::gamma_q(freedom / 2, statistic / 2) : 0;
}

double chi_square(const std::vector<double>& counts, const std::vector<double>& expected) {
  return pearson(counts, expected, counts.size() - 1);
}

double flatness(const std::vector<double>& counts) {
  return chi_square(counts, std::vector<double>(counts.size(), 1));
}

cells::cells(std::vector<double> pilot, const distribution_function& cdf, bool whole,
             double sample_size) {
  std::sort(pilot.begin(), pilot.end());
  std::set<double> candidates;
  const auto propose = [&](std::size_t rank) {
    candidates.insert({pilot[rank], whole ? pilot[rank] - 1 : pilot[rank]});
  };
  for (std::size_t i = 1; i < 100; ++i) propose(pilot.size() * i / 100);
  for (std::size_t rank = 1; rank < pilot.size() / 100; rank *= 2) {
    propose(rank - 1);
    propose(pilot.size() - rank);
  }
  // A greatest value may stand for all beyond it.
  candidates.erase(pilot.back());

  double below = 0;
  for (const double end : candidates) {
    const double upto = cdf(end);
    if (std::min(upto - below, 1 - upto) * sample_size < fewest_expected) continue;
    ends_.push_back(end);
    probabilities_.push_back(upto - below);
    below = upto;
  }
  probabilities_.push_back(1 - below);
  counts_.resize(probabilities_.size());
}

void cells::add(const std::vector<double>& values) {
  for (const double value : values)
    counts_[cell_of(ends_, value)] += std::isfinite(value) ? 1 : NAN;
}

double cells::fit() const {
  return ends_.empty() ? 0 : chi_square(counts_, probabilities_);
}

double fit(const std::vector<double>& values, const distribution_function& cdf, bool whole) {
  const auto middle = values.begin() + static_cast<std::ptrdiff_t>(values.size() / 2);
  cells judge{{values.begin(), middle}, cdf, whole, static_cast<double>(values.end() - middle)};
  judge.add({middle, values.end()});
  return judge.fit();
}

double independence(const std::vector<double>& first, const std::vector<double>& second) {
  const std::vector<double> row_ends = octiles(first);
  const std::vector<double> column_ends = octiles(second);
  std::vector<double> rows(row_ends.size() + 1);
  std::vector<double> columns(column_ends.size() + 1);
  std::vector<double> counts(rows.size() * columns.size());
  for (std::size_t i = 0; i < first.size(); ++i) {
    const std::size_t row = cell_of(row_ends, first[i]);
    const std::size_t column = cell_of(column_ends, second[i]);
    ++rows[row];
    ++columns[column];
    ++counts[row * columns.size() + column];
  }
  std::vector<double> expected;
  for (const double row : rows) {
    for (const double column : columns) expected.push_back(row * column);
  }
  return pearson(counts, expected, row_ends.size() * column_ends.size());
}

}  // namespace test
