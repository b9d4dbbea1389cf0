#include <numeric>
#include <stdexcept>
#include <string>

#include <gridrand/shares/scheme.hpp>

#include "basis.hpp"

namespace gridrand::shares {
namespace {

// Of four subpixels, a share inks two under a white cover and three under a black one. Their stack
// inks three for a white secret and four for a black one.
std::vector<u8> cover_columns(unsigned covers, bool black) {
  const unsigned first = 2 + (covers & 1);
  const unsigned second = 2 + (covers >> 1);
  const unsigned either = black ? 4 : 3;
  std::vector<u8> columns(4 - either, 0);
  columns.insert(columns.end(), either - second, 1);
  columns.insert(columns.end(), either - first, 2);
  columns.resize(4, 3);
  return columns;
}

}  // namespace

scheme scheme::same_size(int threshold, int shares) {
  if (threshold < 2 || threshold > shares || shares > most_shares) {
    throw std::invalid_argument{"a scheme needs 2 <= threshold <= shares <= 8, not " +
                                std::to_string(threshold) + " of " + std::to_string(shares)};
  }
  const detail::basis best = detail::optimal_basis(threshold, shares);
  scheme made{scheme_kind::same_size, threshold, shares};
  made.matrices_ = {best.white, best.black};
  return made;
}

scheme scheme::blocks(int threshold, int shares) {
  scheme made = same_size(threshold, shares);
  made.kind_ = scheme_kind::blocks;
  const auto area = [&] { return static_cast<std::size_t>(made.side_) * made.side_; };
  for (std::vector<u8>& matrix : made.matrices_) {
    if (shares == 2) matrix = {matrix[0], matrix[0], matrix[1], matrix[1]};
    while (area() < matrix.size()) ++made.side_;
    matrix.resize(area(), static_cast<u8>(detail::first_shares(shares)));
  }
  return made;
}

scheme scheme::with_covers() {
  scheme made{scheme_kind::covers, 2, 2};
  made.side_ = 2;
  for (unsigned covers = 0; covers < 4; ++covers) {
    for (const bool black : {false, true}) made.matrices_.push_back(cover_columns(covers, black));
  }
  return made;
}

fraction scheme::contrast() const {
  const unsigned stacked = detail::first_shares(threshold_);
  const int gain = detail::clear_columns(columns(false), stacked) -
                   detail::clear_columns(columns(true), stacked);
  const auto all = static_cast<int>(columns(false).size());
  const int common = std::gcd(gain, all);
  return {gain / common, all / common};
}

}  // namespace gridrand::shares
