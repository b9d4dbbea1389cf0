#include <cmath>
#include <monte_carlo/wire.hpp>

#include "../../bench/native/peaks.hpp"
#include "invariance.hpp"

namespace test {
namespace {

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
  mc::settings how{1 << 13};
  how.tally_bins = 5;
  EXPECT_EQ(hash(mc::adaptive{gr::seed{1}, 2}, scorer{5}, how), 3089561714819680347U) << frozen;
  how.quantiles = {0.1, 0.9};
  EXPECT_EQ(hash(mc::plain{gr::seed{1}}, scorer{5}, how), 17289649752339102246U) << frozen;
  EXPECT_EQ(hash(mc::quasi{gr::seed{1}, 2}, scorer{5}, how), 1097825860532734973U) << frozen;
}

TEST(adaptive, keeps_each_of_several_peaks_in_short_runs_and_long) {
  for (const int bits : {18, 19, 20, 22}) {
    const mc::statistics found = mc::estimate(gr::on_cpu{}, mc::adaptive{gr::seed{bits}, 4},
                                              peaks<4, 3>{0.03}, 1 << bits)[0];
    EXPECT_NEAR(found.mean, 1, 4 * found.std_error) << bits;
    EXPECT_LT(found.std_error, bits == 22 ? 6.3e-4 : 0.02) << bits;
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
  mc::settings how{1 << 19};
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
    return rng.draw(gr::uniform<>{}) + (++calls > 2048 ? 1 : 0);
  };
  EXPECT_FALSE(
      mc::estimate(gr::on_cpu{1}, mc::adaptive{gr::seed{1}, 1}, drifting, 8192).iterations_agree);
  const mc::result nothing = mc::estimate(
      gr::on_cpu{1}, mc::adaptive{gr::seed{1}, 1}, [](auto&) { return 0; }, 4096);
  EXPECT_TRUE(nothing.iterations_agree && nothing[0].mean == 0 && !nothing[0].reliable);
}

TEST(adaptive, names_and_replays_a_sample_of_any_stage) {
  const mc::adaptive method{gr::seed{1}, 1};
  // Of 2^17 calls, the first quarter adapt.
  for (const u64 call : {5000, 50000}) {
    u64 calls = 0;
    double marked = -1;
    const auto faulty = [&](auto& rng) {
      const double u = rng.draw(gr::uniform<>{});
      if (marked < 0 && ++calls == call) marked = u;
      return u == marked ? NAN : u;
    };
    try {
      mc::estimate(gr::on_cpu{1}, method, faulty, 1 << 17);
      ADD_FAILURE() << "nothing thrown";
    } catch (const mc::non_finite_sample& error) {
      EXPECT_EQ(error.where.sequence >= 256, call == 5000);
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
