#include <cmath>
#include <monte_carlo/storage/wire.hpp>

#include "../../bench/native/peaks.hpp"
#include "invariance.hpp"

namespace test {
namespace {

/// Gaussians about points of the diagonal.
struct hills {
  struct hill {
    double centre;
    double sigma;
    double mass = 1;
  };
  int dimensions;
  std::vector<hill> all;

  template <class Source>
  double operator()(Source& rng) const {
    std::array<double, 8> x{};
    for (int i = 0; i < dimensions; ++i) x.at(i) = rng.draw(gr::uniform<double>{});
    double sum = 0;
    for (const auto& [centre, sigma, mass] : all) {
      double squares = 0;
      for (int i = 0; i < dimensions; ++i) squares += (x.at(i) - centre) * (x.at(i) - centre);
      sum += mass * (std::exp(-squares / (2 * sigma * sigma)) /
                     std::pow(sigma * std::sqrt(2 * M_PI), dimensions));
    }
    return sum;
  }
};

/// Whether a sum of normals is so many of its deviations from 0, on either side.
struct two_tails {
  int dimensions;
  double limit;

  template <class Source>
  double operator()(Source& rng) const {
    double sum = 0;
    for (int i = 0; i < dimensions; ++i) sum += rng.draw(gr::normal<double>{});
    return std::abs(sum) > limit * std::sqrt(dimensions) ? 1 : 0;
  }
  [[nodiscard]] double chance() const { return 2 * gr::math::normal_cdf(-limit); }
};

template <class Function>
mc::result adapted(int seed, int dimensions, const Function& function, const mc::settings& how) {
  return mc::estimate(gr::on_cpu{1}, mc::adaptive{gr::seed{seed}, static_cast<u64>(dimensions)},
                      function, how);
}

/// Each of a few runs must be reliable, with a small error that holds the truth.
template <class Function>
void expect_found(int dimensions, const Function& function, u64 samples, double truth,
                  double relative_error) {
  for (int seed = 0; seed < 5; ++seed) {
    SCOPED_TRACE(seed);
    const mc::statistics found = adapted(seed, dimensions, function, samples)[0];
    EXPECT_EQ(found.doubt, "");
    EXPECT_NEAR(found.mean, truth, 4 * found.std_error);
    EXPECT_LT(found.std_error, relative_error * std::abs(truth));
  }
}

TEST(adaptive, measures_a_peak_that_plain_sampling_misses_with_one_answer) {
  const mc::result found =
      expect_one_answer(mc::adaptive{gr::seed{1}, 6}, peaks<6, 1>{0.03}, 1 << 16);
  EXPECT_NEAR(found[0].mean, 1, 4 * found[0].std_error);
  EXPECT_LT(found[0].std_error, 0.01);
  EXPECT_TRUE(found[0].reliable && found.iterations_agree);
  EXPECT_EQ(found.dimensions_drawn, 6U);
  EXPECT_EQ(found.count + found.iterations.size() * found.iterations[0].count, 1U << 16);
}

TEST(adaptive, and_tallies_and_quantiles_keep_their_values) {
  const auto hash = [](const auto& method, const auto& function, const mc::settings& how) {
    return mc::detail::checksum(text_of(mc::estimate(gr::on_cpu{}, method, function, how)));
  };
  EXPECT_EQ(hash(mc::adaptive{gr::seed{1}, 4}, peaks<4, 3>{0.03}, 1 << 15), 9440959661874695373U)
      << frozen;
  mc::settings how{1 << 13};
  how.tally_bins = 5;
  EXPECT_EQ(hash(mc::adaptive{gr::seed{1}, 2}, scorer{5}, how), 13106754262132007213U) << frozen;
  how.quantiles = {0.1, 0.9};
  EXPECT_EQ(hash(mc::plain{gr::seed{1}}, scorer{5}, how), 8400453471234050230U) << frozen;
  EXPECT_EQ(hash(mc::quasi{gr::seed{1}, 2}, scorer{5}, how), 12550630295330494054U) << frozen;
}

TEST(adaptive, keeps_each_of_several_peaks_in_short_runs_and_long) {
  for (const int bits : {18, 19, 20, 22}) {
    const mc::statistics found = mc::estimate(gr::on_cpu{}, mc::adaptive{gr::seed{bits}, 4},
                                              peaks<4, 3>{0.03}, 1 << bits)[0];
    EXPECT_NEAR(found.mean, 1, 4 * found.std_error) << bits;
    EXPECT_LT(found.std_error, bits == 22 ? 6.3e-4 : 0.02) << bits;
  }
}

TEST(adaptive, finds_every_peak_in_a_short_run) {
  expect_found(4, hills{4, {{0.25, 0.02}, {0.75, 0.02}}}, 1 << 14, 2, 0.01);
  expect_found(4, hills{4, {{0.25, 0.02}, {0.75, 0.02, 0.1}}}, 1 << 14, 1.1, 0.01);
  expect_found(4, hills{4, {{0.25, 0.02}, {0.75, 0.01}}}, 1 << 14, 2, 0.01);
  expect_found(4, hills{4, {{0.125, 0.02}, {0.375, 0.02}, {0.625, 0.02}, {0.875, 0.02}}}, 1 << 14,
               4, 0.01);
  expect_found(8, hills{8, {{0.25, 0.03}, {0.75, 0.03}}}, 1 << 14, 2, 0.02);
}

TEST(adaptive, finds_both_sides_of_a_rare_event) {
  for (const auto& [event, bits] : {std::pair{two_tails{2, 4}, 20}, {two_tails{4, 3}, 16}})
    expect_found(event.dimensions, event, 1 << bits, event.chance(), 0.02);
}

TEST(adaptive, doubts_an_event_that_it_seldom_met_while_it_explored) {
  const auto scored = [](auto& rng, auto& tally) {
    const double hit = two_tails{2, 4}(rng);
    tally.add(0, hit);
    return std::array{hit, rng.draw(gr::uniform<>{})};
  };
  mc::settings how{1 << 17};
  how.target_relative_error = 0.5;
  how.tally_bins = 1;
  const mc::result found = adapted(1, 2, scored, how);
  EXPECT_EQ(found.iterations.size(), 48U);
  EXPECT_LE(found.count + 48 * found.iterations[0].count, how.samples);
  EXPECT_TRUE(mentions(found[0].doubt, "may have missed a region")) << found[0].doubt;
  EXPECT_FALSE(found[0].reliable || found[1].reliable || found[1].doubt.empty());
  EXPECT_FALSE(found.tally[0].reliable || found.met_target);
}

TEST(adaptive, is_seldom_reliable_and_wrong_on_heavy_tails) {
  const auto expect_honest = [](const char* name, double truth, const auto& function) {
    const auto is_wrong = [&](gr::seed seed) {
      const mc::statistics found =
          mc::estimate(gr::on_cpu{1}, mc::adaptive{seed, 1}, function, 1 << 14)[0];
      return found.reliable && (truth < found.low || found.high < truth);
    };
    EXPECT_LE(share_of_runs(name, 200, is_wrong), 0.1);
  };
  const auto power = [](double exponent) {
    return [=](auto& rng) { return std::pow(1 - rng.draw(gr::uniform<double>{}), exponent); };
  };
  expect_honest("Pareto 1.5 misleads", 3, power(-1 / 1.5));
  expect_honest("u^-0.8 misleads", 5, power(-0.8));
  expect_honest("lognormal 2.5 misleads", std::exp(3.125),
                [](auto& rng) { return std::exp(2.5 * rng.draw(gr::normal<double>{})); });
}

TEST(adaptive, lets_no_heavy_tail_meet_a_target) {
  const auto pareto = [](auto& rng) {
    return std::pow(1 - rng.draw(gr::uniform<double>{}), -1 / 1.5);
  };
  mc::settings how{1 << 16};
  how.target_relative_error = 0.01;
  const auto is_met = [&](gr::seed seed) {
    return mc::estimate(gr::on_cpu{1}, mc::adaptive{seed, 1}, pareto, how).met_target;
  };
  EXPECT_LE(share_of_runs("Pareto 1.5 meets its target", 50, is_met), 0.1);
}

TEST(adaptive, does_about_as_well_as_quasi_on_smooth_functions) {
  const auto product = [](auto& rng) {
    double made = 1;
    for (int i = 0; i < 8; ++i) made *= 0.5 + rng.draw(gr::uniform<double>{});
    return made;
  };
  expect_found(8, product, 1 << 14, 1, 3e-3);
  const mc::statistics even =
      mc::estimate(gr::on_cpu{1}, mc::quasi{gr::seed{1}, 1}, growth{}, 1 << 14)[0];
  expect_found(1, growth{}, 1 << 14, M_E - 1, 2.5 * even.std_error / even.mean);
}

TEST(adaptive, works_in_any_units) {
  for (const double unit : {1e-300, -1e-150, 1e150, 1e300}) {
    SCOPED_TRACE(unit);
    const auto in_units = [=](const auto& function) {
      return [=](auto& rng) { return unit * function(rng); };
    };
    expect_found(2, in_units(hills{2, {{0.25, 0.02}, {0.75, 0.02}}}), 1 << 14, 2 * unit, 0.003);
    expect_found(1, in_units([](auto& rng) { return growth{}(rng)[0]; }), 1 << 14, (M_E - 1) * unit,
                 2e-5);
  }
}

TEST(adaptive, has_intervals_that_cover_and_no_bias) {
  double errors = 0;
  const double covered = share_of_runs("the adaptive interval covers", 400, [&](gr::seed seed) {
    const mc::statistics found =
        mc::estimate(gr::on_cpu{1}, mc::adaptive{seed, 2}, peaks<2, 1>{0.05}, 5000)[0];
    errors += (found.mean - 1) / found.std_error;
    return found.low <= 1 && 1 <= found.high;
  });
  EXPECT_NEAR(covered, 0.95, 0.03);
  EXPECT_NEAR(errors / 400, 0, 0.2);
}

TEST(adaptive, weighs_any_laws_and_every_output_and_bin) {
  const auto tail = [](auto& rng, auto& tally) {
    const float z = rng.draw(gr::normal<float>{});
    tally.add(z > 4 ? 1 : 0, 1);
    // The second draw is seldom made, and the third is past the dimensions.
    return std::array{z > 4 ? rng.draw(gr::gamma<>{2}) * rng.draw(gr::exponential<>{}) : 0, 1.0};
  };
  mc::settings how{1 << 21};
  how.target_relative_error = 0.01;
  how.tally_bins = 2;
  const mc::result found = mc::estimate(gr::on_cpu{}, mc::adaptive{gr::seed{1}, 2}, tail, how);
  const double chance = gr::math::normal_cdf(-4.0);
  EXPECT_TRUE(found.met_target);
  EXPECT_NEAR(found[0].mean, 2 * chance, 4 * found[0].std_error);
  EXPECT_NEAR(found[1].mean, 1, 4 * found[1].std_error);
  EXPECT_NEAR(found.tally[1].mean, chance, 4 * found.tally[1].std_error);
  EXPECT_TRUE(found.tally[1].reliable);
}

TEST(adaptive, says_when_its_iterations_disagree) {
  u64 calls = 0;
  const auto drifting = [&](auto& rng) {
    return rng.draw(gr::uniform<>{}) + (++calls > 3072 ? 1 : 0);  // once it has adapted
  };
  mc::settings how{8192};
  how.target_error = 0.1;
  const mc::result found = adapted(1, 1, drifting, how);
  EXPECT_FALSE(found.iterations_agree || found[0].reliable || found.met_target);
  EXPECT_TRUE(mentions(found[0].doubt, "iterations disagree")) << found[0].doubt;
  const mc::result nothing = mc::estimate(
      gr::on_cpu{1}, mc::adaptive{gr::seed{1}, 1}, [](auto&) { return 0; }, 4096);
  EXPECT_TRUE(nothing.iterations_agree && nothing[0].mean == 0 && !nothing[0].reliable);
}

TEST(adaptive, names_and_replays_a_sample_of_any_stage) {
  const mc::adaptive method{gr::seed{1}, 1};
  // Of 2^17 calls, the first eighth explore and the next quarter adapt.
  for (const u64 call : {5000, 30000, 60000}) {
    u64 calls = 0;
    double marked = -1;
    const auto faulty = [&](auto& rng) {
      const double u = rng.draw(gr::uniform<>{});
      if (marked < 0 && ++calls == call) marked = u;
      return u == marked ? NAN : std::exp(-1000 * (u - 0.5) * (u - 0.5));
    };
    try {
      mc::estimate(gr::on_cpu{1}, method, faulty, 1 << 17);
      ADD_FAILURE() << "nothing thrown";
    } catch (const mc::non_finite_sample& error) {
      EXPECT_EQ(error.where.sequence >= 256, call < 60000);
      EXPECT_TRUE(std::isnan(mc::replay(method, faulty, error.where, 1 << 17)));
    }
  }
}

TEST(adaptive, refuses_what_it_cannot_do_on_every_rank) {
  const auto refusal = [](u64 dimensions, const mc::settings& common) {
    return among(2, common, [&](int rank, const mc::settings& how) {
      return mc::estimate(gr::on_cpu{1}, mc::adaptive{gr::seed{1}, rank == 0 ? 1 : dimensions},
                          growth{}, how);
    })[0];
  };
  for (const u64 dimensions : {u64{0}, u64{257}, top}) {
    EXPECT_TRUE(mentions(refusal(dimensions, 4096), "dimensions must be from 1 to 256"));
  }
  EXPECT_TRUE(mentions(refusal(1, 4095), "samples must be from 4096"));
  mc::settings how{4096};
  how.quantiles = {0.5};
  EXPECT_TRUE(mentions(refusal(1, how), "no histogram or quantiles"));
}

}  // namespace
}  // namespace test
