// Hofmeister, Krause and Simon, "Contrast-optimal k out of n secret sharing schemes in visual
// cryptography" (2000): some optimal pair holds all columns of a weight equally often, so the
// search is a linear program in n + 1 signed counts, white's less black's.
//
// Fewer than k shares see the same law under both colours exactly when those counts, times
// C(n, weight), sum every polynomial of degree below k to zero. A vertex of the program uses k + 1
// weights, and the one such sum over k + 1 points is their divided difference. So it is enough to
// try each set of k + 1 weights, of which there are at most 126.
#include "basis.hpp"

#include <cstdlib>
#include <numeric>
#include <tuple>

namespace gridrand::shares::detail {
namespace {

i64 choose(int n, int k) {
  i64 ways = 1;
  for (int i = 1; i <= k; ++i) ways = ways * (n - k + i) / i;
  return ways;
}

// The signed count of each column of each weight. `weights` has a bit for each one in use.
std::vector<i64> vertex(unsigned weights, int shares) {
  std::vector<i64> counts(shares + 1);
  i64 multiple = 1;
  for (int x = 0; x <= shares; ++x) {
    if ((weights >> x & 1) == 0) continue;
    counts[x] = choose(shares, x);
    for (int y = 0; y <= shares; ++y) {
      if (y != x && (weights >> y & 1) != 0) counts[x] *= y - x;
    }
    multiple = std::lcm(multiple, counts[x]);
  }
  for (i64& count : counts) count = count == 0 ? 0 : multiple / count;
  return counts;
}

struct merit {
  i64 columns = 0;
  i64 clear_white = 0;
  i64 clear_black = 0;

  merit(const std::vector<i64>& counts, int threshold, int shares) {
    for (int x = 0; x <= shares; ++x) {
      if (counts[x] > 0) columns += counts[x] * choose(shares, x);
      (counts[x] > 0 ? clear_white : clear_black) +=
          std::abs(counts[x]) * choose(shares - threshold, x);
    }
  }

  [[nodiscard]] bool beats(const merit& other) const {
    return std::tuple{(clear_white - clear_black) * other.columns, -columns, -clear_black} >
           std::tuple{(other.clear_white - other.clear_black) * columns, -other.columns,
                      -other.clear_black};
  }
};

}  // namespace

basis optimal_basis(int threshold, int shares) {
  std::vector<i64> best;
  for (unsigned weights = 0; weights < 2U << shares; ++weights) {
    if (__builtin_popcount(weights) != threshold + 1) continue;
    const std::vector<i64> counts = vertex(weights, shares);
    if (best.empty() || merit{counts, threshold, shares}.beats({best, threshold, shares})) {
      best = counts;
    }
  }
  basis found;
  for (int weight = 0; weight <= shares; ++weight) {
    std::vector<u8>& matrix = best[weight] > 0 ? found.white : found.black;
    for (unsigned column = 0; column < 1U << shares; ++column) {
      if (__builtin_popcount(column) != weight) continue;
      matrix.insert(matrix.end(), std::abs(best[weight]), static_cast<u8>(column));
    }
  }
  return found;
}

}  // namespace gridrand::shares::detail
