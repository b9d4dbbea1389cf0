#include <algorithm>
#include <cmath>
#include <queue>
#include <stdexcept>
#include <string>
#include <tuple>

#include <gridrand/fill/bridge.hpp>

#include "cpu/float_mode.hpp"

namespace gridrand {
namespace {

/// The time nearest the middle of two that are drawn. Index -1 is the start of the path.
struct gap {
  gap(const std::vector<double>& times, int first, int last) : earlier{first}, later{last} {
    const double start = first < 0 ? 0 : times[first];
    const double end = times[last];
    const auto inside = times.begin() + (first + 1);
    index = static_cast<int>(
        std::lower_bound(inside, times.begin() + (last - 1), (start + end) / 2) - times.begin());
    if (index > first + 1 && times[index - 1] - start >= end - times[index]) --index;
    later_share = (times[index] - start) / (end - start);
    variance = later_share * (end - times[index]);
  }

  /// The greater variance is drawn sooner, and of two equal ones the earlier time.
  bool operator<(const gap& other) const {
    return std::tie(variance, other.index) < std::tie(other.variance, index);
  }

  int earlier;
  int later;
  int index;
  double later_share;
  double variance;
};

void check_times(const std::vector<double>& times) {
  if (times.empty() || times.size() > 1 << 20)
    throw std::invalid_argument{"times must number from 1 to 2^20"};
  for (std::size_t i = 0; i < times.size(); ++i) {
    if (!(times[i] >= 0 && times[i] <= 1e30) || (i > 0 && !(times[i] > times[i - 1]))) {
      throw std::invalid_argument{"times must rise, from 0 to 1e30, and time " + std::to_string(i) +
                                  " does not"};
    }
  }
}

std::vector<bridge_step<double>> steps_for(const std::vector<double>& times) {
  const int last = static_cast<int>(times.size()) - 1;
  std::vector<bridge_step<double>> steps{{0, 0, lane::sqrt(times[last]), last, last, last}};
  std::priority_queue<gap> gaps;
  if (last > 0) gaps.emplace(times, -1, last);
  while (!gaps.empty()) {
    const gap next = gaps.top();
    gaps.pop();
    const bool starts = next.earlier < 0;
    steps.push_back({starts ? 0 : 1 - next.later_share, next.later_share, lane::sqrt(next.variance),
                     next.index, starts ? next.later : next.earlier, next.later});
    if (next.index - next.earlier > 1) gaps.emplace(times, next.earlier, next.index);
    if (next.later - next.index > 1) gaps.emplace(times, next.index, next.later);
  }
  return steps;
}

}  // namespace

template <class T>
std::vector<bridge_step<T>> plan_bridge(const std::vector<double>& times) {
  const detail::default_float_mode mode;
  check_times(times);
  std::vector<bridge_step<T>> plan;
  plan.reserve(times.size());
  for (const bridge_step<double>& step : steps_for(times)) {
    plan.push_back({static_cast<T>(step.earlier_share), static_cast<T>(step.later_share),
                    static_cast<T>(step.spread), step.index, step.earlier, step.later});
  }
  return plan;
}

template std::vector<bridge_step<float>> plan_bridge(const std::vector<double>&);
template std::vector<bridge_step<double>> plan_bridge(const std::vector<double>&);

}  // namespace gridrand
