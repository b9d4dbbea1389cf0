#include "support.hpp"

namespace test {
namespace {

constexpr gr::seed sample_seed{4};

mc::settings in_batches(u64 samples, u64 batch_size) {
  mc::settings how{samples};
  how.batch_size = batch_size;
  return how;
}

TEST(sample, gives_each_batch_its_sequence_and_writes_nothing_past_the_end) {
  for (const u64 samples : {1, 7, 10007}) {
    std::vector<double> wanted;
    for (u64 batch = 0; wanted.size() < 3 * samples; ++batch) {
      gr::generator<> rng{sample_seed, gr::sequence{batch}};
      for (int i = 0; i < 5 && wanted.size() < 3 * samples; ++i) {
        for (const float x : renewal{}(rng).items) wanted.push_back(x);
      }
    }
    wanted.push_back(-1);
    std::vector<double> rows(wanted.size(), -1);
    mc::sample(gr::on_cpu{3}, mc::plain{sample_seed}, renewal{}, in_batches(samples, 5),
               rows.data());
    EXPECT_EQ(rows, wanted);
  }
}

TEST(sample, has_the_samples_of_estimate_under_each_method) {
  for_each_method(sample_seed, [](const auto& method) {
    constexpr u64 samples = 1 << 14;
    const std::vector<double> rows = rows_of(method, renewal{}, samples);
    const mc::result found = mc::estimate(gr::on_cpu{}, method, renewal{}, samples);
    for (int output = 0; output < 3; ++output) {
      double sum = 0;
      for (u64 i = 0; i < samples; ++i) sum += rows[3 * i + output];
      EXPECT_NEAR(sum / samples, found[output].mean, 1e-12);
    }
  });
}

TEST(sample, lays_sobol_points_out_by_replicate) {
  const mc::quasi method{sample_seed, 3, 5};
  const std::vector<double> rows = rows_of(method, renewal{}, in_batches(5 * 64, 4));
  for (u64 i = 0; i < 5 * 64; ++i) {
    EXPECT_EQ(rows[3 * i + 2], mc::replay(method, renewal{}, {i / 64, i % 64, false})[2]);
  }
}

TEST(sample, keeps_a_row_as_long_as_a_path) {
  const mc::plain method{sample_seed};
  const std::vector<double> rows = rows_of(method, long_walk<5000>{}, in_batches(9, 1));
  const auto last = mc::replay(method, long_walk<5000>{}, {8, 0, false});
  EXPECT_TRUE(std::equal(last.items, last.items + 5000, rows.end() - 5000));
}

TEST(sample, names_the_bad_sample_that_estimate_does) {
  const auto expect_for = [](const auto& method, const auto& function, const char* cause) {
    const std::string said =
        message_of<mc::non_finite_sample>([&] { rows_of(method, function, 1 << 18); });
    EXPECT_TRUE(mentions(said, cause));
    EXPECT_EQ(said, message_of<mc::non_finite_sample>(
                        [&] { mc::estimate(gr::on_cpu{}, method, function, 1 << 18); }));
  };
  expect_for(mc::antithetic{sample_seed}, fragile{}, "output 1 is NaN");
  expect_for(mc::plain{sample_seed}, careless{}, "wrong parameter");
  EXPECT_THROW(rows_of(mc::antithetic{sample_seed}, shifted_normal{1.5e308, 1}, 9),
               std::overflow_error);
}

TEST(sample, refuses_the_settings_of_estimate_by_name_and_writes_nothing) {
  const auto expect_refused = [](const char* cause, const auto& change) {
    mc::settings how{1};
    change(how);
    std::vector<double> row(3, -1);
    EXPECT_TRUE(mentions(message_of<std::invalid_argument>([&] {
                           mc::sample(gr::on_cpu{}, mc::plain{sample_seed}, renewal{}, how,
                                      row.data());
                         }),
                         cause));
    EXPECT_EQ(row, std::vector<double>(3, -1));
  };
  expect_refused("samples must be from 1", [](mc::settings& how) { how.samples = 0; });
  expect_refused("target_error is for", [](mc::settings& how) { how.target_error = 1; });
  expect_refused("checkpoint is for", [](mc::settings& how) { how.checkpoint = "run"; });
  expect_refused("quantiles is for", [](mc::settings& how) { how.quantiles = {0.5}; });
  EXPECT_THROW(mc::sample(gr::on_cpu{}, mc::plain{sample_seed}, renewal{}, 1, nullptr),
               std::invalid_argument);
}

TEST(a_count, may_be_a_double_that_is_whole) {
  EXPECT_EQ(mc::estimate(gr::on_cpu{}, mc::plain{sample_seed}, renewal{}, 1e3).count, 1000U);
  for (const double count : {2.5, -4.0, 1e19, double{NAN}, HUGE_VAL}) {
    EXPECT_TRUE(mentions(message_of<std::invalid_argument>([&] { return mc::settings{count}; }),
                         "samples must be a whole number"));
  }
}

TEST(a_function_that_only_tallies, has_no_outputs_and_the_same_tally) {
  const mc::plain method{sample_seed};
  mc::settings how{5000};
  how.tally_bins = 6;
  how.keeps_convergence = true;
  how.on_progress = [](const mc::progress& now) { EXPECT_TRUE(now.so_far.outputs.empty()); };
  const mc::result found = mc::estimate(gr::on_cpu{}, method, silent_scorer{{6}}, how);
  how.on_progress = nullptr;
  mc::result wanted = mc::estimate(gr::on_cpu{}, method, scorer{6}, how);
  wanted.outputs = {};
  wanted.covariance = wanted.error_covariance = {};
  EXPECT_EQ(text_of(found), text_of(wanted));
  mc::replay(method, silent_scorer{{6}}, {});

  const auto message_with = [&](const auto& change) {
    mc::settings own = how;
    change(own);
    return message_of<std::invalid_argument>(
        [&] { mc::estimate(gr::on_cpu{}, method, silent_scorer{{6}}, own); });
  };
  EXPECT_TRUE(mentions(message_with([](mc::settings& own) { own.target_error = 1; }), "nothing"));
  EXPECT_TRUE(mentions(message_with([](mc::settings& own) { own.quantiles = {0.5}; }), "nothing"));
  EXPECT_TRUE(mentions(message_with([](mc::settings& own) {
                         own.histogram = {0, 1, 2};
                       }),
                       "no output 0"));
  EXPECT_TRUE(mentions(message_with([](mc::settings& own) {
                         own.controls = {{0, 0.0}};
                       }),
                       "no output 0"));
}

}  // namespace
}  // namespace test
