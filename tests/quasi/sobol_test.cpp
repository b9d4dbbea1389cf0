#include <cmath>
#include <gridrand/quasi/sobol_table.hpp>
#include <set>

#include "support/common.hpp"
#include "support/statistics.hpp"

namespace test {
namespace {

u32 word_of(const gr::sobol& points, u64 index, int dimension) {
  return points.at(index, dimension, gr::bits<u32>{});
}

TEST(sobol, puts_16_points_in_16_cells_and_keeps_point_0) {
  const gr::sobol_table table{2};
  std::set<u32> firsts;
  for (int seed = 0; seed <= 16; ++seed) {
    const gr::sobol points = seed == 0 ? gr::sobol{table} : gr::sobol{table, gr::seed{seed}};
    std::set<u32> filled;
    for (u64 i = 0; i < 16; ++i)
      filled.insert(word_of(points, i, 0) >> 30 << 2 | word_of(points, i, 1) >> 30);
    EXPECT_EQ(filled.size(), 16U);
    firsts.insert(word_of(points, 0, 0));
  }
  EXPECT_EQ(firsts.size(), 17U);
  EXPECT_EQ(word_of(gr::sobol{table}, 0, 1), 0U);
}

TEST(sobol, stratifies_every_dimension_however_far_it_starts) {
  const gr::sobol_table table{gr::sobol_table::most_dimensions};
  const gr::sobol points{table, gr::seed{1}};
  chance random;
  for (int dimension = 0; dimension < 21201; ++dimension) {
    const u64 first = random.awkward() / 64 * 64;
    u64 filled = 0;
    for (u64 i = 0; i < 64; ++i) filled |= u64{1} << (word_of(points, first + i, dimension) >> 26);
    ASSERT_EQ(filled, top) << dimension;
    ASSERT_EQ(points.at(first, dimension, gr::bits<u64>{}) >> 32,
              word_of(points, first, dimension));
  }
}

TEST(sobol, marks_a_dimension_that_its_table_lacks) {
  const gr::sobol_table table{3};
  EXPECT_TRUE(std::isnan(gr::sobol{table}.at(1, 3, gr::uniform<float>{})));
  EXPECT_TRUE(std::isnan(gr::sobol{table}.at(1, -1, gr::normal<double>{})));
  EXPECT_EQ(word_of(gr::sobol{table}, 1, 3), ~u32{0});
  for (const u64 wrong : {u64{0}, u64{21202}, top}) {
    EXPECT_TRUE(
        mentions(message_of<std::invalid_argument>([&] { gr::sobol_table{wrong}; }), "21201"));
  }
}

/// A 64-bit coordinate, from a seed and an index.
using scrambler = std::function<u64(u64, u64)>;

const gr::sobol_table one_dimension{1};

u64 by_owen(u64 seed, u64 index) {
  return gr::sobol{one_dimension, gr::seed{seed}}.at(index, 0, gr::bits<u64>{});
}

u64 plain_coordinate(u64 index) {
  return gr::sobol{one_dimension}.at(index, 0, gr::bits<u64>{});
}

/// As cuRAND scrambles, in effect: two points keep their difference.
u64 by_shift(u64 seed, u64 index) {
  return plain_coordinate(index) ^ generator_at({seed}).draw(gr::bits<u64>{});
}

/// The first round alone: the variance is right, and the tails are not.
u64 by_one_round(u64 seed, u64 index) {
  auto rng = generator_at({seed});
  const u64 factor = rng.draw(gr::bits<u64>{}) | 1;
  return gr::lane::reverse_bits(gr::lane::reverse_bits(plain_coordinate(index)) * factor +
                                rng.draw(gr::bits<u64>{}));
}

/// Two points share `common` digits. The four after the one that parts them should be independent.
double fit_of_pairs(const scrambler& coordinate, int common) {
  std::vector<double> counts(256);
  for (u64 seed = 0; seed < 8000; ++seed) {
    const auto digits = [&](u64 index) { return coordinate(seed, index) << (common + 1) >> 60; };
    ++counts[digits(0) * 16 + digits((u64{2} << common) - 1)];
  }
  return flatness(counts);
}

TEST(owen_scramble, gives_two_points_owens_law) {
  for (const int common : {0, 1, 5, 17, 29, 31, 32, 50}) {
    EXPECT_GT(fit_of_pairs(by_owen, common), alarm_level) << common;
    EXPECT_LT(fit_of_pairs(by_shift, common), alarm_level) << common;
  }
}

/// Under Owen's scramble the error in the mean of n points is a sum of n independent uniforms.
double fit_of_errors(const scrambler& coordinate) {
  constexpr int n = 256;
  std::vector<double> errors(6000);
  for (u64 seed = 0; seed < errors.size(); ++seed) {
    for (u64 i = 0; i < n; ++i)
      errors[seed] += static_cast<double>(coordinate(seed, i)) * 0x1p-64 - 0.5;
    errors[seed] *= std::sqrt(12.0 * n);
  }
  return fit(
      errors, [](double z) { return std::erfc(-z / std::sqrt(2.0)) / 2; }, false);
}

TEST(owen_scramble, leaves_an_error_that_is_normal_with_owens_variance) {
  EXPECT_GT(fit_of_errors(by_owen), alarm_level);
  EXPECT_LT(fit_of_errors(by_one_round), alarm_level);
}

TEST(owen_scramble, is_independent_between_seeds_sequences_and_dimensions) {
  const gr::sobol_table table{2};
  std::array<std::vector<double>, 5> firsts;
  for (u64 seed = 0; seed < 40000; seed += 2) {
    const gr::sobol points{table, gr::seed{seed}};
    firsts[0].push_back(word_of(points, 0, 0));
    firsts[1].push_back(word_of(points, 0, 1));
    firsts[2].push_back(word_of(gr::sobol{table, gr::seed{seed + 1}}, 0, 0));
    firsts[3].push_back(word_of(gr::sobol{table, gr::seed{seed}, gr::sequence{1}}, 0, 0));
    firsts[4].push_back(word_of(points, 1, 0));  // always in the other half
  }
  for (int i = 1; i < 4; ++i) EXPECT_GT(independence(firsts[0], firsts.at(i)), alarm_level) << i;
  EXPECT_LT(independence(firsts[0], firsts[4]), alarm_level);
}

}  // namespace
}  // namespace test
