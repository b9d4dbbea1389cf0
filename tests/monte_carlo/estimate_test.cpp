#include <cmath>
#include <numeric>
#include <set>

#include "support.hpp"
#include "support/statistics.hpp"

namespace test {
namespace {

const gr::on_cpu one_thread{1};
constexpr gr::seed some_seed{1234};

/// What a plain run should see: batch b from sequence b.
template <class Function>
auto samples_by_hand(const Function& function, u64 count, u64 batch_size) {
  auto rng = generator_at({});
  std::vector<decltype(function(rng))> samples;
  for (u64 i = 0; i < count; ++i) {
    if (i % batch_size == 0) rng = generator_at({some_seed.value, i / batch_size});
    samples.push_back(function(rng));
  }
  return samples;
}

TEST(estimate, has_the_moments_and_histogram_of_its_samples) {
  mc::settings how = full_settings(10007, 100);
  how.controls.clear();
  const mc::result found = mc::estimate(gr::on_cpu{}, mc::plain{some_seed}, renewal{}, how);
  const auto samples = samples_by_hand(renewal{}, 10007, 100);
  EXPECT_EQ(found.count, 10007U);
  std::array<double, 3> means{};
  std::vector<u64> cells(8);
  for (const auto& x : samples) {
    for (int i = 0; i < 3; ++i) means.at(i) += x[i] / 10007.0;
    ++cells[std::min(7, static_cast<int>((x[1] - 1.0) / 0.75 * 7))];
  }
  for (int i = 0; i < 3; ++i) {
    EXPECT_NEAR(found[i].mean, means.at(i), 1e-12);
    for (int j = 0; j < 3; ++j) {
      double sum = 0;
      for (const auto& x : samples) sum += (x[i] - means.at(i)) * (x[j] - means.at(j));
      EXPECT_NEAR(found.covariance[i][j], sum / 10006, 1e-12);
      EXPECT_NEAR(found.error_covariance[i][j], sum / 10006 / 10007, 1e-16);
    }
    EXPECT_DOUBLE_EQ(found[i].std_error, std::sqrt(found[i].variance / 10007));
  }
  EXPECT_EQ(found.histogram.below, 0U);
  EXPECT_EQ(found.histogram.counts, std::vector<u64>(cells.begin(), cells.end() - 1));
  EXPECT_EQ(found.histogram.above, cells.back());
}

TEST(estimate, keeps_the_variance_when_the_mean_is_a_billion_spreads) {
  const auto far = [](auto& rng) { return rng.draw(gr::normal<double>{1e9, 1}); };
  const auto near = [&](auto& rng) { return far(rng) - 1e9; };
  for_each_method(some_seed, [&](const auto& method) {
    const double wanted = mc::estimate(gr::on_cpu{}, method, near, 1 << 16)[0].variance;
    EXPECT_NEAR(mc::estimate(gr::on_cpu{}, method, far, 1 << 16)[0].variance, wanted, 1e-8);
  });
}

TEST(estimate, counts_booleans_to_the_same_bits_as_it_sums_doubles) {
  const auto events = [](auto zero) {
    return [](auto& rng) {
      using type = decltype(zero);
      const float u = rng.draw(gr::uniform<float>{});
      return gr::array<type, 3>{{type(u < 0.3F), type(u < 0.8F), type(u > 0.6F)}};
    };
  };
  for_each_method(some_seed, [&](const auto& method) {
    EXPECT_EQ(text_of(mc::estimate(one_thread, method, events(false), 1 << 14)),
              text_of(mc::estimate(one_thread, method, events(0.0), 1 << 14)));
  });
}

TEST(estimate, gives_the_same_bits_on_any_number_of_threads) {
  for_each_method(some_seed, [&](const auto& method) {
    const mc::settings how = full_settings(1 << 14, 4);
    const std::string wanted = text_of(mc::estimate(one_thread, method, renewal{}, how));
    for (const int threads : {2, 3, 17}) {
      EXPECT_EQ(text_of(mc::estimate(gr::on_cpu{threads}, method, renewal{}, how)), wanted);
    }
  });
}

TEST(estimate, stops_soon_after_it_meets_its_target) {
  mc::settings how{u64{1} << 40};
  how.target_error = 1e-3;
  const mc::result found = mc::estimate(gr::on_cpu{}, mc::plain{some_seed}, growth{}, how);
  EXPECT_TRUE(found.met_target);
  EXPECT_LE(found[0].std_error, 1e-3);
  EXPECT_GT(found[0].std_error, 0.9e-3);

  mc::settings fixed{found.count};
  fixed.batch_size = found.batch_size;
  EXPECT_EQ(mc::estimate(one_thread, mc::plain{some_seed}, growth{}, fixed)[0].mean, found[0].mean);

  how.samples = 50001;
  const mc::result capped = mc::estimate(gr::on_cpu{}, mc::plain{some_seed}, growth{}, how);
  EXPECT_FALSE(capped.met_target);
  EXPECT_EQ(capped.count, 50001U);
}

TEST(estimate, waits_for_a_rare_event_before_it_believes_an_error_of_zero) {
  mc::settings how{u64{1} << 40};
  how.target_error = 1e-3;
  const auto line_and_spike = [](auto& rng) {
    const double u = rng.draw(gr::uniform<double>{});
    return gr::array<double, 2>{
        {0.3 * u + static_cast<double>(rng.draw(gr::bernoulli<>{1e-5})), u}};
  };
  EXPECT_GT(mc::estimate(gr::on_cpu{}, mc::antithetic{some_seed}, line_and_spike, how)[0].variance,
            1e-9);
  const auto constant = [](auto& /*rng*/) { return 7; };
  EXPECT_EQ(mc::estimate(gr::on_cpu{}, mc::plain{some_seed}, constant, how).count, 1U << 20);
  how.controls = {{1, 0.5}};
  EXPECT_GT(mc::estimate(gr::on_cpu{}, mc::plain{some_seed}, line_and_spike, how)[0].variance,
            1e-9);
}

TEST(estimate, reports_progress_up_to_the_result) {
  mc::settings how{1 << 16};
  how.progress_seconds = 0;
  std::vector<mc::progress> seen;
  how.on_progress = [&](const mc::progress& now) { seen.push_back(now); };
  for_each_method(some_seed, [&](const auto& method) {
    seen.clear();
    const mc::result found = mc::estimate(one_thread, method, growth{}, how);
    ASSERT_GT(seen.size(), 2U);
    for (std::size_t i = 1; i < seen.size(); ++i) EXPECT_GT(seen[i].done, seen[i - 1].done);
    EXPECT_EQ(seen.back().done, seen.back().goal);
    EXPECT_EQ(text_of(seen.back().so_far), text_of(found));
  });
}

TEST(estimate, names_the_first_sample_that_is_not_finite_and_replays_it) {
  for_each_method(some_seed, [&](const auto& method) {
    std::set<std::string> messages;
    for (const int threads : {1, 5}) {
      try {
        mc::estimate(gr::on_cpu{threads}, method, fragile{}, 1 << 20);
        ADD_FAILURE() << "nothing thrown";
      } catch (const mc::non_finite_sample& error) {
        messages.insert(error.what());
        EXPECT_EQ(error.output, 1);
        EXPECT_TRUE(std::isnan(error.value));
        EXPECT_TRUE(std::isnan(mc::replay(method, fragile{}, error.where)[1]));
      }
    }
    EXPECT_EQ(messages.size(), 1U);
  });

  const auto samples = samples_by_hand(fragile{}, 1 << 18, 32);
  const auto bad =
      std::find_if(samples.begin(), samples.end(), [](auto x) { return std::isnan(x[1]); });
  EXPECT_TRUE(
      mentions(message_of<mc::non_finite_sample>(
                   [] { mc::estimate(one_thread, mc::plain{some_seed}, fragile{}, 1 << 18); }),
               "at sequence " + std::to_string((bad - samples.begin()) / 32) + ", position"));
}

TEST(estimate, names_an_infinity) {
  const auto huge = [](auto& rng) { return rng() % 2 == 0 ? HUGE_VAL : 0; };
  EXPECT_TRUE(mentions(message_of<mc::non_finite_sample>(
                           [&] { mc::estimate(one_thread, mc::plain{some_seed}, huge, 1000); }),
                       "output 0 is infinite"));
}

TEST(estimate, does_not_pass_over_a_nan_that_will_not_repeat) {
  u64 calls = 0;
  const auto fickle = [&](auto& rng) { return ++calls == 5000 ? NAN : rng() * 1.0; };
  EXPECT_TRUE(mentions(message_of<std::runtime_error>(
                           [&] { mc::estimate(one_thread, mc::plain{some_seed}, fickle, 10000); }),
                       "not when it was taken again"));
}

TEST(estimate, names_the_first_sample_with_a_wrong_parameter) {
  const auto check = [](const auto& method) {
    const auto mean = [](auto& rng) { return rng.draw(gr::normal<double>{3, 1}); };
    try {
      mc::estimate(gr::on_cpu{3}, method, careless{}, 1 << 16);
      ADD_FAILURE() << "nothing thrown";
    } catch (const mc::parameter_error& error) {
      EXPECT_TRUE(mentions(error.what(), "mean must be from 0"));
      EXPECT_TRUE(mentions(error.what(), "at sequence " + std::to_string(error.where.sequence)));
      EXPECT_LT(mc::replay(method, mean, error.where), 0);
    }
  };
  for_each_method(some_seed, check);
  EXPECT_THROW(mc::estimate(one_thread, mc::adaptive{some_seed, 2}, careless{}, 1 << 16),
               mc::parameter_error);
}

TEST(estimate, takes_metropolis_rule_as_it_is_written) {
  const auto accepted = [](double change) {
    return [=](auto& rng) {
      return rng.draw(gr::bernoulli<>{std::exp(-rng.draw(gr::normal<>{}) * change)});
    };
  };
  const mc::statistics found =
      mc::estimate(one_thread, mc::plain{some_seed}, accepted(1), 100000)[0];
  EXPECT_NEAR(found.mean, 0.76158, 4 * found.std_error);
  EXPECT_THROW(mc::estimate(one_thread, mc::plain{some_seed}, accepted(NAN), 100),
               mc::parameter_error);
}

TEST(estimate, hears_of_a_wrong_parameter_that_the_result_hides) {
  const auto hidden = [](auto& rng) {
    return rng.draw(gr::normal<double>{0, rng() % 1000 == 0 ? -1.0 : 1.0}) > 0;
  };
  EXPECT_THROW(mc::estimate(one_thread, mc::plain{some_seed}, hidden, 1 << 16),
               mc::parameter_error);
}

TEST(estimate, ends_a_loop_that_the_nan_of_a_wrong_parameter_would_not) {
  const auto arrivals = [](auto& rng) {
    const gr::exponential<double> wait{rng.draw(gr::normal<double>{3, 1})};
    double time = 0;
    while (!(time > 1)) time += rng.draw(wait);
    return time;
  };
  for_each_method(some_seed, [&](const auto& method) {
    EXPECT_TRUE(mentions(message_of<mc::parameter_error>(
                             [&] { mc::estimate(gr::on_cpu{2}, method, arrivals, 1 << 14); }),
                         "must be"));
  });
}

TEST(estimate, names_a_wrong_parameter_before_what_its_mark_makes_the_function_throw) {
  const std::vector<double> prizes(100);
  const auto prize = [&](auto& rng) { return prizes.at(static_cast<u32>(careless{}(rng))); };
  const auto message_for = [](const auto& function) {
    return message_of<mc::parameter_error>(
        [&] { mc::estimate(gr::on_cpu{2}, mc::plain{some_seed}, function, 1 << 16); });
  };
  EXPECT_TRUE(mentions(message_for(prize), "mean must be from 0"));
  EXPECT_EQ(message_for(prize), message_for(careless{}));
}

TEST(estimate, passes_on_what_the_function_throws) {
  const auto throwing = [](auto& rng) {
    return rng() % 50000 == 0 ? throw std::domain_error{"mine"} : 1;
  };
  EXPECT_EQ(message_of<std::domain_error>(
                [&] { mc::estimate(gr::on_cpu{4}, mc::plain{some_seed}, throwing, u64{1} << 50); }),
            "mine");
}

TEST(estimate, tells_the_earliest_failure_on_any_number_of_threads) {
  for (const int threads : {1, 2, 8}) {
    for (const u64 spoiled : {1, 9}) {
      const auto faulty = [&](gr::generator<>& rng) {
        if (rng.sequence() > 2) throw std::runtime_error{std::to_string(rng.sequence())};
        return rng.sequence() == spoiled ? NAN : static_cast<double>(rng());
      };
      EXPECT_EQ(message_of<std::runtime_error>([&] {
                  mc::estimate(gr::on_cpu{threads}, mc::plain{some_seed}, faulty, 100000);
                }),
                spoiled == 1 ? "output 0 is NaN in the sample at sequence 1, position 0" : "3");
    }
  }
}

TEST(antithetic, cancels_what_is_odd_and_keeps_the_law_of_what_rejects) {
  const auto odd = [](auto& rng) { return rng.draw(gr::normal<double>{}); };
  EXPECT_EQ(mc::estimate(one_thread, mc::antithetic{some_seed}, odd, 1000)[0].variance, 0);

  mc::settings how{50000};
  how.histogram = {0, 5, 5};
  const auto count = [](auto& rng) {
    return rng.draw(gr::integers<>{0, 4}) + 0 * rng.draw(gr::gamma<>{2});
  };
  const auto cells =
      mc::estimate(one_thread, mc::antithetic{some_seed}, count, how).histogram.counts;
  EXPECT_EQ(std::accumulate(cells.begin(), cells.end(), u64{0}), 100000U);
  const auto waiting = [](auto& rng) { return rng.draw(gr::gamma<>{0.5}); };
  const mc::statistics found =
      mc::estimate(one_thread, mc::antithetic{some_seed}, waiting, 50000)[0];
  EXPECT_NEAR(found.mean, 0.5, 4 * found.std_error);
}

TEST(quasi, gives_each_draw_the_next_dimension_of_a_point) {
  const auto two = [](auto& rng) {
    const float first = rng.draw(gr::normal<float>{});
    return std::pair{first, rng.draw(gr::exponential<double>{})};
  };
  const gr::sobol_table table{2};
  const gr::sobol points{table, some_seed, gr::sequence{7}};
  EXPECT_EQ(mc::replay(mc::quasi{some_seed, 2}, two, {7, 99, false}),
            std::pair(points.at(99, 0, gr::normal<float>{}),
                      points.at(99, 1, gr::exponential<double>{})));
}

TEST(controls, that_add_nothing_are_passed_over) {
  const auto redundant = [](auto& rng) {
    const auto x = growth{}(rng);
    return gr::array<double, 4>{{x[0], x[1], 3 * x[1], 7}};
  };
  mc::settings how{10000};
  how.controls = {{1, 0.5}};
  const mc::result wanted = mc::estimate(one_thread, mc::plain{some_seed}, redundant, how);
  EXPECT_LT(wanted[0].variance, 0.02 * 0.242);  // of e^u, a line leaves 1.6%
  how.controls = {{3, 7}, {1, 0.5}, {2, 1.5}};
  const mc::result found = mc::estimate(one_thread, mc::plain{some_seed}, redundant, how);
  EXPECT_EQ(found[0].mean, wanted[0].mean);
  EXPECT_EQ(found[0].std_error, wanted[0].std_error);
  EXPECT_EQ(found[1].mean, wanted[1].mean);
}

TEST(controls, that_sobol_points_integrate_exactly_are_passed_over) {
  const auto stepped = [](auto& rng) {
    const auto x = growth{}(rng);
    return gr::array<double, 2>{{x[0], x[1] < 0.5 ? 0.1 : 0.7}};
  };
  mc::settings how{1 << 16};
  const std::string wanted =
      text_of(mc::estimate(one_thread, mc::quasi{some_seed, 1}, stepped, how));
  how.controls = {{1, 0.4 + 1e-9}};
  EXPECT_EQ(text_of(mc::estimate(one_thread, mc::quasi{some_seed, 1}, stepped, how)), wanted);
}

TEST(controls, together_explain_what_neither_does_alone) {
  const auto linear = [](auto& rng) {
    const double u = rng.draw(gr::uniform<double>{});
    const double v = rng.draw(gr::uniform<double>{});
    return gr::array<double, 3>{{u + v, 5 + 2 * u - v, u}};
  };
  mc::settings how{10000};
  how.controls = {{0, 1}, {2, 0.5}};
  const mc::statistics found = mc::estimate(one_thread, mc::plain{some_seed}, linear, how)[1];
  EXPECT_NEAR(found.mean, 5.5, 1e-12);
  EXPECT_LT(found.std_error, 1e-9);
}

TEST(settings, that_are_wrong_are_refused_by_name) {
  using change = std::function<void(mc::settings&, mc::quasi&)>;
  const std::vector<std::pair<change, std::string>> cases{
      {[](auto& how, auto&) { how.samples = 1; }, "samples must be from 2"},
      {[](auto& how, auto&) { how.samples = top; }, "samples must be from 2 to 2^53"},
      {[](auto& how, auto&) { how.samples = 1000; }, "such as 512 or 1024"},
      {[](auto& how, auto&) { how.samples = 5; }, "such as 32 or 64"},
      {[](auto& how, auto&) { how.batch_size = 3; }, "batch_size must be a power of two"},
      {[](auto& how, auto&) { how.batch_size = 1 << 23; }, "batch_size must be at most"},
      {[](auto& how, auto&) { how.target_error = NAN; }, "target_error"},
      {[](auto& how, auto&) { how.confidence = 95; }, "confidence"},
      {[](auto& how, auto&) { how.checkpoint_seconds = NAN; }, "checkpoint_seconds"},
      {[](auto& how, auto&) {
         how.controls = {{2, 0.0}};
       },
       "no output 2"},
      {[](auto& how, auto&) {
         how.controls = {{1, NAN}};
       },
       "must be finite"},
      {[](auto& how, auto&) {
         how.controls = {{1, 0.0}, {1, 0.0}};
       },
       "given twice"},
      {[](auto& how, auto&) {
         how.controls = {{1, 0.0}, {0, 0.0}};
       },
       "left to correct"},
      {[](auto& how, auto&) {
         how.histogram = {0, 1, 0};
       },
       "bins must be"},
      {[](auto& how, auto&) {
         how.histogram = {1, 1, 5};
       },
       "low must be below high"},
      {[](auto& how, auto&) {
         how.histogram = {0, 1, 5, -1};
       },
       "no output -1"},
      {[](auto&, auto& method) { method.dimensions = 0; }, "dimensions must be"},
      {[](auto&, auto& method) { method.replicates = 1; }, "replicates must be"}};
  for (const auto& [alter, cause] : cases) {
    mc::settings how{1024};
    mc::quasi method{some_seed, 1};
    alter(how, method);
    EXPECT_TRUE(mentions(
        message_of<std::invalid_argument>([&] { mc::estimate(one_thread, method, growth{}, how); }),
        cause));
  }
}

}  // namespace
}  // namespace test
