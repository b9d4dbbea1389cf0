#include "scales.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "../statistics/regression.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

// Within these, even the square of one output's slope on another is in range.
constexpr double least_size = 0x1p-200;
constexpr double greatest_size = 0x1p200;
constexpr i64 step_down = 300;
constexpr i64 most_exponent = 1001;
constexpr std::size_t first_nodes = 32;  // each is one batch

double size_of(const plan& run, const subtotal& done, std::size_t nodes, int output) {
  double size = 0;
  for (std::size_t i = 0; i < nodes; ++i) {
    const moments_view node{run.shape, done.moments(i)};
    const double own = std::abs(node.mean(output)) +
                       lane::sqrt(std::abs(node.product(output, output)) / node.count());
    if (!std::isfinite(own)) return HUGE_VAL;
    size = std::max(size, own);
  }
  return size;
}

}  // namespace

// An exponent rises only from 0, and to an odd number, which no steps down bring back to 0. So the
// restarts come to an end. The first nodes are asked first, as they would be had no more arrived.
std::optional<std::vector<i64>> better_exponents(const plan& run, const subtotal& done,
                                                 bool at_goal) {
  const std::size_t nodes = done.nodes().size();
  std::vector<i64> exponents = run.exponents;
  for (int i = 0; i < run.shape.outputs; ++i) {
    const double all = size_of(run, done, nodes, i);
    const double first = nodes >= first_nodes ? size_of(run, done, first_nodes, i) : 0;
    const double size = first > 0 ? first : at_goal ? all : 0;
    if (size > 0 && size < least_size && exponents[i] == 0 && !run.stage.keeps_records) {
      exponents[i] = std::min<i64>(-std::ilogb(size) | 1, most_exponent);
    } else if (all > greatest_size) {
      if (exponents[i] == -most_exponent) {
        throw std::runtime_error{"output " + std::to_string(i) +
                                 " is often NaN or infinite, and not always in the same samples"};
      }
      exponents[i] = std::max(exponents[i] - step_down, -most_exponent);
    }
  }
  if (exponents == run.exponents) return std::nullopt;
  return exponents;
}

}  // namespace gridrand::monte_carlo::detail
