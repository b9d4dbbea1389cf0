#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "support/common.hpp"
#include "support/statistics.hpp"

namespace test {
namespace {

using order_maker = std::function<std::vector<u64>(u64 size)>;

std::vector<u64> entries_of(const gr::permutation& order, u64 count) {
  std::vector<u64> entries(count);
  for (u64 i = 0; i < count; ++i) entries[i] = order[i];
  return entries;
}

/// Gives the first `most` entries of a new order at each call.
order_maker fair_orders(u64 most = top) {
  return [rng = generator_at({}), most](u64 size) mutable {
    return entries_of(gr::permutation{rng, size}, std::min(size, most));
  };
}

/// One order in `period` has entry 1 at a fixed step from entry 0, as a weak network might.
order_maker bent_orders(u64 most, int period) {
  return [fair = fair_orders(most), period, calls = 0](u64 size) mutable {
    std::vector<u64> entries = fair(size);
    if (++calls % period == 0) entries[1] = (entries[0] + 1) % size;
    return entries;
  };
}

bool is_odd(std::vector<u64> entries) {
  bool odd = false;
  for (u64 i = 0; i < entries.size(); ++i) {
    for (; entries[i] != i; odd = !odd) std::swap(entries[i], entries[entries[i]]);
  }
  return odd;
}

TEST(permutation, holds_each_item_once_and_takes_four_words) {
  auto rng = generator_at({});
  std::vector<u64> sizes(70);
  std::iota(sizes.begin(), sizes.end(), 0);
  sizes.insert(sizes.end(), {255, 256, 257, 1000, 65535, 65536, 65537, 300007});
  for (const u64 size : sizes) {
    const u64 before = rng.position();
    const gr::permutation order{rng, size};
    EXPECT_EQ(rng.position(), before + 4);
    std::vector<u64> entries = entries_of(order, size);
    std::sort(entries.begin(), entries.end());
    for (u64 i = 0; i < size; ++i) ASSERT_EQ(entries[i], i) << size;
    EXPECT_EQ(order[size], top);
  }
}

double flatness_of_high_and_low_parts(const std::vector<u64>& entries, u64 size) {
  std::vector<double> high(64);
  std::vector<double> low(64);
  for (const u64 entry : entries) {
    ++high.at(static_cast<u64>(__uint128_t{entry} * 64 / size));
    ++low[entry % 64];
  }
  return std::min(flatness(high), flatness(low));
}

TEST(permutation, of_huge_sizes_gives_distinct_and_evenly_spread_entries) {
  for (const u64 size : {u64{100000000}, (u64{1} << 32) + 1, u64{3} << 62, top}) {
    const std::vector<u64> entries = fair_orders(20000)(size);
    EXPECT_EQ(std::set<u64>(entries.begin(), entries.end()).size(), entries.size());
    EXPECT_GT(flatness_of_high_and_low_parts(entries, size), alarm_level) << size;
    const std::vector<u64> too_low = fair_orders(20000)(size - size / 50);
    EXPECT_LT(flatness_of_high_and_low_parts(too_low, size), alarm_level) << size;
  }
}

/// Gives a permutation the number that decides it.
struct scripted_choice {
  u64 choice;
  u64 choices = 0;

  u32 operator()() const { return 0; }
  u64 draw(const gr::detail::range_sampler<u64>& law) {
    choices = law.attempt(top).value + 1;
    return choice;
  }
};

// With integers exactly uniform, that makes the orders so.
TEST(permutation, of_few_items_has_one_number_for_each_order) {
  u64 orders = 1;
  chance random;
  for (u64 size = 1; size <= gr::permutation::largest_exact; ++size) {
    orders *= size;
    for (u64 i = 0; i < std::min<u64>(orders, 40320); ++i) {
      scripted_choice script{size <= 8 ? i : random.below(orders)};
      std::vector<u64> entries = entries_of(gr::permutation{script, size}, size);
      ASSERT_EQ(script.choices, orders);
      // Undoing the swaps reads the number back, so no two numbers share an order.
      u64 number = 0;
      for (u64 last = size - 1; last > 0; --last) {
        const auto place = std::find(entries.begin(), entries.end(), last);
        number = number * (last + 1) + (place - entries.begin());
        std::swap(*place, entries[last]);
      }
      ASSERT_EQ(number, script.choice) << size;
    }
  }
}

double flatness_of_pairs(const order_maker& next, u64 size, u64 first, u64 second) {
  std::vector<double> counts(size * (size - 1));
  for (u64 trial = 0; trial < std::max<u64>(60 * counts.size(), 100000); ++trial) {
    const std::vector<u64> entries = next(size);
    ++counts[entries[first] * (size - 1) + (entries[second] + size - entries[first]) % size - 1];
  }
  return flatness(counts);
}

TEST(permutation, makes_every_pair_of_entries_equally_likely) {
  for (const u64 size : {3, 12, 16, 17, 20, 32, 33, 64}) {
    // Neighbours in a row of the network, and in a column.
    for (const u64 second : {1, 4, 8}) {
      if (second >= size) continue;
      EXPECT_GT(flatness_of_pairs(fair_orders(second + 1), size, 0, second), alarm_level) << size;
    }
  }
  EXPECT_LT(flatness_of_pairs(bent_orders(2, 50), 20, 0, 1), alarm_level);
}

// A Feistel network with too few rounds keeps the difference of two inputs too often.
double flatness_of_differences(const order_maker& next, u64 size, u64 second) {
  std::vector<double> counts(size - 1);
  for (u64 trial = 0; trial < 200000; ++trial) {
    const std::vector<u64> entries = next(size);
    ++counts[(entries[second] + size - entries[0]) % size - 1];
  }
  return flatness(counts);
}

TEST(permutation, leaves_no_pattern_in_differences) {
  for (const u64 size : {256, 1000, 4096}) {
    EXPECT_GT(flatness_of_differences(fair_orders(2), size, 1), alarm_level) << size;
  }
  EXPECT_LT(flatness_of_differences(bent_orders(2, 500), 1000, 1), alarm_level);

  const u64 size = u64{1} << 28;
  auto rng = generator_at({});
  const gr::permutation order{rng, size};
  for (const u64 step : {1, 1 << 13, 1 << 14, 1 << 27}) {
    std::array<std::vector<double>, 4> parts;
    for (u64 i = 0; i < 100000; ++i) {
      const u64 index = i / step * 2 * step + i % step;
      for (const u64 side : {0, 1}) {
        parts.at(side).push_back(static_cast<double>(order[index + side * step]));
        parts.at(2 + side).push_back(static_cast<double>(order[index + side * step] % 64));
      }
    }
    EXPECT_GT(independence(parts[0], parts[1]), alarm_level) << step;
    EXPECT_GT(independence(parts[2], parts[3]), alarm_level) << step;
  }
}

struct cycle_checks {
  double parity;
  double fixed_points;
};

cycle_checks check_cycles(const order_maker& next, u64 size) {
  std::vector<double> parities(2);
  std::vector<double> fixed_points(4);
  for (int trial = 0; trial < 3000; ++trial) {
    const std::vector<u64> entries = next(size);
    ++parities[is_odd(entries) ? 1 : 0];
    u64 fixed = 0;
    for (u64 i = 0; i < size; ++i) fixed += entries[i] == i ? 1 : 0;
    ++fixed_points[std::min<u64>(fixed, 3)];
  }
  return {flatness(parities), chi_square(fixed_points, {1, 1, 0.5, std::exp(1) - 2.5})};
}

TEST(permutation, has_both_parities_and_the_right_number_of_fixed_points) {
  const order_maker next = fair_orders();
  for (const u64 size : {12, 17, 32, 64, 100, 256}) {
    const cycle_checks fair = check_cycles(next, size);
    EXPECT_GT(fair.parity, alarm_level) << size;
    EXPECT_GT(fair.fixed_points, alarm_level) << size;
  }
  const order_maker always_even = [&](u64 size) {
    std::vector<u64> entries = next(size);
    if (is_odd(entries)) std::swap(entries[0], entries[1]);
    return entries;
  };
  const order_maker last_stays = [&](u64 size) {
    std::vector<u64> entries = next(size - 1);
    entries.push_back(size - 1);
    return entries;
  };
  EXPECT_LT(check_cycles(always_even, 32).parity, alarm_level);
  EXPECT_LT(check_cycles(last_stays, 32).fixed_points, alarm_level);
}

}  // namespace
}  // namespace test
