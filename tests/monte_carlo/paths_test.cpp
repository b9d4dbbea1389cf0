// Brownian bridges, any law on Sobol points, and tables in a function.
#include <cmath>
#include <gridrand/fill.hpp>

#include "invariance.hpp"

namespace test {
namespace {

TEST(a_bridge, has_the_covariances_of_brownian_motion_at_uneven_times) {
  const std::vector<double> times{0, 0.1, 0.15, 1, 1.7, 4, 4.01, 9};
  const double matrix[] = {1, -0.6, -0.6, 4};
  const auto plan = gr::plan_bridge(times);
  const auto factor = gr::factor_covariance(matrix, 2);
  const gr::brownian_bridge<> bridge{plan, factor, 2};
  // A path is linear in its normals, so its covariance is a sum over the paths of single ones.
  std::array<std::array<double, 16>, 16> paths{};
  for (int draw = 0; draw < 16; ++draw) {
    paths.at(draw).at(bridge.column_of(draw)) = 1;
    bridge.finish(paths.at(draw).data());
  }
  for (int i = 0; i < 16; ++i) {
    for (int j = 0; j < 16; ++j) {
      double sum = 0;
      for (const auto& path : paths) sum += path.at(i) * path.at(j);
      EXPECT_NEAR(sum, times[std::min(i, j) / 2] * matrix[i % 2 * 2 + j % 2], 1e-13)
          << i << ' ' << j;
    }
  }
  EXPECT_TRUE(
      std::is_sorted(plan.begin(), plan.end(), [](auto a, auto b) { return a.spread > b.spread; }));
}

TEST(a_bridge, draws_its_end_first_and_halves_from_there) {
  const auto plan = gr::plan_bridge<float>({1, 2, 3, 4});
  auto rng = generator_at({});
  std::array<float, 4> path{};
  rng.draw(gr::brownian_bridge<float>{plan}, path.data());
  EXPECT_EQ(rng.position(), 4U);
  rng = generator_at({});
  const auto z = draws(rng, gr::normal<float>{}, 4);
  EXPECT_EQ(path[3], 2 * z[0]);
  EXPECT_FLOAT_EQ(path[1], z[0] + z[1]);
  EXPECT_FLOAT_EQ(path[0], path[1] / 2 + std::sqrt(0.5F) * z[2]);
}

TEST(a_bridge, refuses_times_that_do_not_rise_and_a_factor_that_is_too_small) {
  for (const std::vector<double>& times :
       {std::vector<double>{}, {1, 1}, {-1, 1}, {1, NAN}, {HUGE_VAL}}) {
    EXPECT_TRUE(
        mentions(message_of<std::invalid_argument>([&] { gr::plan_bridge(times); }), "times must"));
  }
  const double one = 1;
  const auto plan = gr::plan_bridge({1.0});
  const auto factor = gr::factor_covariance(&one, 1);
  std::array<double, 5> row{};
  generator_at({}).draw(gr::brownian_bridge<>{plan, factor, 5}, row.data());
  EXPECT_TRUE(std::isnan(row[4]));
}

TEST(quasi, takes_any_law_and_gains_where_it_inverts) {
  const gr::portable table{gr::weight_table{{1, 0, 3}}};
  const auto laws = [choice = gr::categorical<>{table}](auto& rng) {
    const double first = rng.draw(gr::gamma<>{0.3});
    const double second = rng.draw(gr::gamma<>{0.3});
    return std::array<double, 8>{{static_cast<double>(rng.draw(gr::poisson<>{3})),
                                  static_cast<double>(rng.draw(gr::integers<>{0, 6})),
                                  static_cast<double>(rng.draw(gr::geometric<>{0.25})),
                                  first * second, rng.draw(gr::beta<>{1, 3}),
                                  static_cast<double>(rng.draw(gr::binomial<>{1000, 0.5})),
                                  static_cast<double>(rng.draw(choice)), rng() * 0x1p-32}};
  };
  const mc::result plain = mc::estimate(gr::on_cpu{}, mc::plain{gr::seed{1}}, laws, 1 << 16);
  const std::array<double, 8> exact{3, 3, 3, 0.09, 0.25, 500, 1.5, 0.5};
  for (const u64 dimensions : {1, 20}) {
    const mc::result found =
        mc::estimate(gr::on_cpu{}, mc::quasi{gr::seed{1}, dimensions}, laws, 1 << 16);
    EXPECT_EQ(found.dimensions_drawn, 9U);
    for (int i = 0; i < 8; ++i) {
      EXPECT_NEAR(found[i].mean, exact.at(i), 4 * found[i].std_error) << i;
      EXPECT_NEAR(found[i].variance / plain[i].variance, 1, i == 3 ? 0.3 : 0.05) << i;
      EXPECT_EQ(found[i].std_error<plain[i].std_error / 5, dimensions> 1 && (i < 3 || i == 7)) << i;
    }
  }
  EXPECT_EQ(plain.dimensions_drawn, 0U);
}

TEST(tables, that_only_the_host_can_read_are_found_in_a_function) {
  const gr::weight_table weights{{1, 2}};
  const std::vector<double> numbers{1, 2};
  const gr::portable both{weights};
  const auto is_refused = [](const auto&... parts) {
    const auto function = [parts...] { (void(parts), ...); };
    return mc::detail::holds_only_host_tables(&function, sizeof function);
  };
  EXPECT_TRUE(is_refused('a', gr::categorical<>{weights}));
  EXPECT_TRUE(is_refused(1.0, gr::array_view<double>{numbers}));
  EXPECT_FALSE(is_refused(gr::categorical<>{both}));
  EXPECT_FALSE(is_refused(gr::categorical<>{both}, gr::categorical<>{weights}));
  EXPECT_FALSE(is_refused(1.0, 2));
  const gr::sobol_table directions{1};
  const gr::portable portable_directions{directions};
  EXPECT_TRUE(is_refused(gr::sobol{directions}));
  EXPECT_FALSE(is_refused(gr::sobol{portable_directions}));

  auto rng = generator_at({});
  auto same = rng;
  std::vector<i64> filled(99);
  gr::fill(gr::on_cpu{}, rng, gr::categorical<>{both}, filled.data(), filled.size());
  EXPECT_EQ(filled, draws(same, gr::categorical<>{weights}, 99));
}

}  // namespace
}  // namespace test
