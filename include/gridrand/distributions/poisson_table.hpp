// The Poisson law as a prepared table, for many values of one mean. It takes one word and one load
// a value, where `poisson` takes four words and a search. The law is the same; the values are not.
//
//   const gr::weight_table table = gr::poisson_table(10);
//   gr::fill(place, rng, gr::categorical<gr::u32>{table}, out, n);
#pragma once

#include <cstddef>
#include <stdexcept>
#include <utility>
#include <vector>

#include <gridrand/distributions/parts/count_hat.hpp>
#include <gridrand/distributions/weight_table.hpp>

namespace gridrand {
namespace detail {

struct count_weights {
  std::vector<double> weights;
  u64 first;  // the count of weights[0]
};

inline count_weights poisson_weights(double mean) {
  using namespace lane;
  if (!within(mean, 0.0, 1e10)) throw std::invalid_argument{"mean must be from 0 to 1e10"};
  const auto mode = static_cast<u64>(mean);
  const auto reach = static_cast<u64>(count_reach(sqrt(mean)));
  const u64 first = mode - lesser(mode, reach);
  std::vector<double> weights(mode + reach + 1 - first);
  weights[mode - first] = 1;
  for (u64 k = mode; k > first; --k) {
    weights[k - 1 - first] = div(mul(weights[k - first], to_real(k)), mean);
  }
  for (u64 k = mode + 1; k <= mode + reach; ++k) {
    weights[k - first] = div(mul(weights[k - 1 - first], mean), to_real(k));
  }
  return {std::move(weights), first};
}

}  // namespace detail

/// Covers 10 sqrt(mean) + 31 counts on each side. Throws std::invalid_argument for a bad mean.
inline weight_table poisson_table(double mean) {
  const detail::count_weights made = detail::poisson_weights(mean);
  return {made.weights.data(), made.weights.size(), made.first};
}

}  // namespace gridrand
