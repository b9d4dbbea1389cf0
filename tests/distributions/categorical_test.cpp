#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "support/back_ends.hpp"

namespace test {
namespace {

/// Each index's share of all 2^64 inputs, read off the table.
std::vector<long double> shares_in(const gr::table_view& table) {
  const u64 columns = u64{table.last_column} + 1;
  const __uint128_t capacity = (__uint128_t{1} << 64) / columns;
  std::vector<__uint128_t> inputs(columns);
  for (u64 column = 0; column < columns; ++column) {
    const u64 kept = table.entries[column] / columns << 32 | table.entries[columns + column];
    inputs[column] += kept;
    inputs[table.entries[column] % columns] += capacity - kept;
  }
  std::vector<long double> shares(columns);
  for (u64 i = 0; i < columns; ++i)
    shares[i] = std::ldexp(static_cast<long double>(inputs[i]), -64);
  return shares;
}

void expect_exact_shares(std::vector<double> weights, long double tolerance) {
  const gr::weight_table table{weights};
  const std::vector<long double> shares = shares_in(table);
  const long double total = std::accumulate(weights.begin(), weights.end(), 0.0L);
  weights.resize(shares.size());
  for (std::size_t i = 0; i < shares.size(); ++i) {
    ASSERT_LE(std::abs(shares[i] - weights[i] / total), weights[i] == 0 ? 0 : tolerance) << i;
  }
}

TEST(weight_table, gives_each_weight_its_share) {
  for (const auto& weights : std::vector<std::vector<double>>{{5},
                                                              {0, 5},
                                                              {5, 0, 0},
                                                              {1, 1, 1, 1},
                                                              {1, 1e-15},
                                                              {1.7e308, 1.7e308, 1e300},
                                                              {5e-324, 0, 1.5e-323},
                                                              {1e-300, -0.0, 1e300}}) {
    expect_exact_shares(weights, 0x1p-61L);
  }
  chance random;
  for (int trial = 0; trial < 300; ++trial) {
    std::vector<double> weights(1 + random.below(200));
    // Whole numbers, so that their sum is exact.
    for (double& weight : weights)
      weight = static_cast<double>(random.any() >> 11 >> random.below(60));
    weights[random.below(weights.size())] += 1;
    expect_exact_shares(weights, 0x1p-61L);
  }
}

/// The masses of spec/counts.md, by plain division.
std::vector<__uint128_t> defined_masses(const std::vector<double>& weights) {
  const double heaviest = *std::max_element(weights.begin(), weights.end());
  const int unit = std::max(std::ilogb(heaviest), -1022) - 52 - 48;
  std::vector<__uint128_t> sums{0};
  for (const double weight : weights) {
    const double units = std::ldexp(weight, -unit);
    const double high = std::floor(units * 0x1p-64);
    const auto low = static_cast<u64>(units - high * 0x1p64);
    sums.push_back(sums.back() + (__uint128_t{static_cast<u64>(high)} << 64 | low));
  }
  int dropped = 0;
  while (sums.back() >> dropped >> 64 != 0) ++dropped;
  const auto upto = [&](u64 i) { return (sums[i] >> dropped << 64) / (sums.back() >> dropped); };
  std::vector<__uint128_t> masses(weights.size());
  for (u64 i = 0; i < weights.size(); ++i) masses[i] = upto(i + 1) - upto(i);
  return masses;
}

/// And its columns, by two stacks.
std::vector<u32> defined_entries(const std::vector<double>& weights) {
  std::vector<__uint128_t> masses = defined_masses(weights);
  u32 columns = 2;
  while (columns < weights.size()) columns *= 2;
  masses.resize(columns);
  const __uint128_t capacity = (__uint128_t{1} << 64) / columns;
  std::vector<u32> entries(std::size_t{2} * columns);
  std::vector<u32> light;
  std::vector<u32> heavy;
  for (u32 i = 0; i < columns; ++i) {
    entries[i] = i;
    (masses[i] < capacity ? light : heavy).push_back(i);
  }
  while (!light.empty()) {
    const u32 column = light.back();
    const u32 alias = heavy.back();
    light.pop_back();
    entries[column] = static_cast<u32>(masses[column] >> 32) * columns + alias;
    entries[columns + column] = static_cast<u32>(masses[column]);
    masses[alias] -= capacity - masses[column];
    if (masses[alias] >= capacity) continue;
    heavy.pop_back();
    light.push_back(alias);
  }
  return entries;
}

TEST(weight_table, is_the_defined_one_to_the_last_bit) {
  chance random;
  for (int trial = 0; trial < 6000; ++trial) {
    std::vector<double> weights(1 + random.below(u64{2} << random.below(9)));
    // Few digits make ties, exact quotients and divisors that are powers of two.
    const u64 digits = trial % 2 == 0 ? 1 + random.below(2) : 53;
    const int top_place = std::array{-1074, -1040, -990, 0, 970}[trial % 5];
    const u64 spread = std::array<u64, 7>{1, 3, 50, 70, 110, 2000, 1}[trial % 7];
    for (double& weight : weights) {
      const auto whole = static_cast<double>(random.below(u64{1} << digits));
      weight = std::ldexp(whole, top_place - static_cast<int>(random.below(spread)));
      if (weight == 0 && trial % 3 == 0) weight = -0.0;
    }
    weights[random.below(weights.size())] = std::ldexp(1, top_place + static_cast<int>(digits) - 1);
    if (trial % 11 == 0) weights.assign(weights.size(), std::ldexp(3, top_place));
    const gr::weight_table table{weights};
    const gr::table_view view = table;
    ASSERT_EQ(std::vector<u32>(view.entries, view.entries + view.bytes / sizeof(u32)),
              defined_entries(weights))
        << "trial " << trial;
  }
}

TEST(weight_table, takes_ten_million_weights) {
  std::vector<double> weights(10000000);
  for (std::size_t i = 0; i < weights.size(); ++i) weights[i] = static_cast<double>(i % 1000);
  expect_exact_shares(weights, 0x1p-61L);
}

TEST(weight_table, refuses_bad_weights_by_name) {
  const auto complaint = [](const std::vector<double>& weights) {
    return message_of<std::invalid_argument>([&] { return gr::weight_table{weights}; });
  };
  EXPECT_TRUE(mentions(complaint({}), "from 1 to 16777216"));
  EXPECT_TRUE(mentions(complaint({0, 0}), "all zero"));
  for (const double bad : {-1.0, std::nan(""), HUGE_VAL}) {
    EXPECT_TRUE(mentions(complaint({1, 2, bad}), "at index 2"));
  }
  EXPECT_THROW(gr::poisson_table(std::nan("")), std::invalid_argument);
  EXPECT_EQ(generator_at({}).draw(gr::categorical<>{gr::table_view{}}), -1);
}

struct constant_retries {
  u32 word;

  [[nodiscard]] gr::words<4> block(u32 /*number*/) const { return {{word, word, word, word}}; }
};

TEST(categorical, never_chooses_a_weight_of_zero) {
  std::vector<double> weights(50);
  for (std::size_t i = 0; i < 10; ++i) weights[3 + 4 * i] = 0.1 * static_cast<double>(i + 1);
  const gr::weight_table table{weights};
  const gr::categorical<u32> law{table};
  for (u32 column = 0; column < 64; ++column) {
    const u32 threshold = law.table().entries[column] & ~63U;
    for (const u32 high : {0U, threshold - 64, threshold, threshold + 64, ~63U}) {
      for (const u32 more : {0U, ~0U}) {
        ASSERT_GT(weights.at(gr::detail::evaluate(law, high | column, constant_retries{more})), 0);
      }
    }
  }
}

TEST(categorical, settles_a_tie_with_the_retry_stream) {
  const gr::weight_table table{{1, 1e-15}};
  const gr::categorical<u32> law{table};
  constexpr u32 inputs_for_1 = 18446;  // 1e-15 of 2^64
  EXPECT_EQ(gr::detail::evaluate(law, 1, constant_retries{inputs_for_1 - 2}), 1U);
  EXPECT_EQ(gr::detail::evaluate(law, 1, constant_retries{inputs_for_1 + 2}), 0U);
  EXPECT_EQ(gr::detail::evaluate(law, 3, constant_retries{0}), 0U);
}

using tables = gpu_test;

TEST_F(tables, of_the_host_are_refused_on_a_gpu_and_portable_ones_serve_the_host) {
  const gr::weight_table table{{1, 2}};
  const gr::portable copy{table};
  const buffer out{gr::on_cuda{}, 8};
  auto rng = generator_at({});
  EXPECT_THROW(gr::fill(gr::on_cuda{}, rng, gr::categorical<>{table}, out.data<i64>(), 1),
               std::invalid_argument);
  auto same = rng;
  i64 value = 0;
  gr::fill(gr::on_cpu{}, rng, gr::categorical<>{copy}, &value, 1);
  EXPECT_EQ(value, same.draw(gr::categorical<>{table}));
}

}  // namespace
}  // namespace test
