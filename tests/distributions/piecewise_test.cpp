#include <algorithm>
#include <cmath>
#include <gridrand/fill.hpp>
#include <numeric>

#include "support/exact.hpp"

namespace test {
namespace {

using list = std::vector<double>;

TEST(piecewise, inverts_its_cdf) {
  const gr::weight_table bins{list{-1, 0, 2, 10}, list{1, 0, 3}};
  const gr::weight_table ramp{list{0, 1, 3}, list{0, 2, 0}};
  const gr::triangular<> same_as_ramp{0, 1, 3};
  for (const u64 word : searching_words<u64>(2000)) {
    const double u = (static_cast<double>(word) + 0.5) * 0x1p-64;
    const double x = gr::piecewise_constant<>{bins}(word);
    ASSERT_NEAR(x, word >> 62 == 0 ? 4 * u - 1 : 2 + (u - 0.25) / 0.75 * 8, 1e-14);
    ASSERT_TRUE((-1 <= x && x < 0) || (2 <= x && x < 10)) << x;
    // Where the density falls to 0, an error in the probability moves the value by its root.
    ASSERT_NEAR(gr::piecewise_linear<>{ramp}(word), same_as_ramp(word), u < 0.99 ? 1e-14 : 1e-7);
  }
}

TEST(piecewise, gives_a_piece_of_tiny_weight_its_share) {
  const gr::weight_table table{list{0, 1, 2}, list{0x1p-50, 1 - 0x1p-50}};
  const gr::piecewise_constant<> law{table};
  EXPECT_LT(law((u64{1} << 14) - 1), 1);
  EXPECT_GE(law(u64{1} << 14), 1);
  EXPECT_NEAR(law(u64{1} << 13), 0.5, 1e-4);
}

TEST(piecewise, finds_the_piece_at_each_end_of_a_piece_and_of_a_cell) {
  gr::generator<> rng{gr::seed{1}};
  for (const std::size_t count : {1, 2, 3, 7, 64, 1000}) {
    for (const double spread : {0, 1, 30}) {  // the last crowds most pieces into a few cells
      list edges(count + 1);
      std::iota(edges.begin(), edges.end(), 0);
      list weights(count);
      for (double& each : weights) each = std::exp(spread * rng.draw(gr::normal<>{}));
      const gr::weight_table table{edges, weights};
      const auto pieces = gr::detail::pieces_of(edges.data(), weights.data(), count, false);

      std::vector<u64> starts;
      const u64 cells = gr::detail::cells_per_piece * pieces.size();
      starts.reserve(cells + pieces.size());
      for (u64 c = 0; c < cells; ++c) starts.push_back(((c << 32) + cells - 1) / cells << 32);
      for (const auto& each : pieces) starts.push_back(each.first_input);
      for (const u64 start : starts) {
        for (const u64 input : {start - 1, start}) {
          const auto owner = std::find_if(pieces.rbegin(), pieces.rend(), [&](const auto& each) {
            return each.first_input <= input;
          });
          ASSERT_EQ(std::floor(gr::piecewise_constant<>{table}(input)), owner->left) << input;
        }
      }
    }
  }
}

TEST(piecewise, serves_sobol_points) {
  const gr::weight_table table{list{0, 1, 5}, list{1, 3}};
  const gr::sobol_table directions{1};
  std::vector<float> values(1024);
  gr::fill_sobol(gr::on_cpu{}, gr::sobol{directions, gr::seed{1}},
                 gr::piecewise_constant<float>{table}, values.data(), values.size());
  EXPECT_EQ(std::count_if(values.begin(), values.end(), [](float x) { return x < 1; }), 256);
}

TEST(piecewise, tables_refuse_bad_edges_and_weights) {
  const auto refusal = [](const list& edges, const list& weights) {
    return message_of<std::invalid_argument>([&] { const gr::weight_table table{edges, weights}; });
  };
  EXPECT_TRUE(mentions(refusal({1}, {1}), "edges must number from 2"));
  EXPECT_TRUE(mentions(refusal({0, 1, 2}, {1}), "3 edges take 2 weights"));
  EXPECT_TRUE(mentions(refusal({0, 1, 1}, {1, 1}), "the one at index 2"));
  EXPECT_TRUE(mentions(refusal({0, std::nan(""), 1}, {1, 1}), "the one at index 1"));
  EXPECT_TRUE(mentions(refusal({-HUGE_VAL, 0}, {1}), "the one at index 0"));
  EXPECT_TRUE(mentions(refusal({0, 1}, {1, -1}), "not negative"));
  EXPECT_TRUE(mentions(refusal({0, 1}, {0, 0}), "all zero"));
  const list steep{1e200, 1e-200, 1e-200};
  EXPECT_TRUE(mentions(refusal({0, 1e-200, 1e200}, steep), "index 1 is wide"));
  EXPECT_NO_THROW(gr::weight_table(list{0, 1, 2}, steep));  // its second piece would have no input
}

TEST(piecewise, laws_refuse_the_table_of_another) {
  const gr::weight_table choices{list{1, 2}};
  const gr::weight_table bins{list{0, 1, 1e40}, list{1, 2}};
  const gr::weight_table ramp{list{0, 1}, list{1, 2}};
  EXPECT_STREQ(gr::piecewise_linear<>{choices}.check(), "weights must be given with their edges");
  EXPECT_STREQ(gr::piecewise_linear<>{bins}.check(), "weights must be as many as the edges");
  EXPECT_STREQ(gr::piecewise_constant<>{ramp}.check(), "weights must be one fewer than the edges");
  EXPECT_TRUE(mentions(gr::piecewise_constant<float>{bins}.check(), "1e35"));
  EXPECT_TRUE(mentions(gr::categorical<>{bins}.check(), "no edges"));
  auto rng = generator_at({});
  EXPECT_TRUE(std::isnan(rng.draw(gr::piecewise_linear<>{gr::table_view{}})));
  EXPECT_EQ(rng.draw(gr::categorical<>{bins}), -1);
}

}  // namespace
}  // namespace test
