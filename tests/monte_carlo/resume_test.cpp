// What a checkpoint does when the job has changed: it refuses another function, and extends a run.
#include <atomic>
#include <fstream>
#include <utility>

#include "thread_team.hpp"

namespace test {
namespace {

class resuming : public testing::Test {
 protected:
  resuming() { how.checkpoint = file.path; }

  template <class Function, class Method = mc::plain<>>
  mc::result run(const Function& function, const Method& method = {gr::seed{1}}) {
    return mc::estimate(gr::on_cpu{2}, method, function, how);
  }

  template <class Function, class Method = mc::plain<>>
  std::string refusal(const Function& function, const Method& method = {gr::seed{1}}) {
    return message_of<mc::checkpoint_error>([&] { run(function, method); });
  }

  template <class Function, class Method = mc::plain<>>
  mc::result unbroken(u64 batch_size, const Function& function,
                      const Method& method = {gr::seed{1}}) {
    mc::settings fresh = how;
    fresh.checkpoint.clear();
    fresh.batch_size = batch_size;
    return mc::estimate(gr::on_cpu{1}, method, function, fresh);
  }

  scratch_file file;
  mc::settings how{1 << 16};
};

TEST_F(resuming, refuses_a_function_of_another_type) {
  run(growth{});
  EXPECT_TRUE(mentions(refusal(fragile{}), R"(label is "test::growth", not "test::fragile")"));
}

TEST_F(resuming, refuses_other_parameters_whether_it_had_ended_or_not) {
  for_each_method(gr::seed{1}, [&](const auto& method) {
    std::filesystem::remove(file.path);
    EXPECT_THROW(mc::estimate(gr::on_cpu{1}, method, shifted_normal{1, 1}, breaking_off(how)),
                 broken_off);
    for (int turn = 0; turn < 2; ++turn) {
      EXPECT_TRUE(mentions(refusal(shifted_normal{1.001, 1}, method), "is from another function"));
      run(shifted_normal{1, 1}, method);
    }
  });
}

TEST_F(resuming, sees_a_change_under_a_large_offset_or_in_a_rare_event) {
  run(shifted_normal{1e9, 1});
  EXPECT_TRUE(mentions(refusal(shifted_normal{1e9 + 0.001, 1}), "is from another function"));

  std::filesystem::remove(file.path);
  run(shifted_normal{0, 1});
  run(shifted_normal{0, 1 + 1e-8});
  EXPECT_TRUE(mentions(refusal(shifted_normal{2e-6, 1}), "that differs by"));

  std::filesystem::remove(file.path);
  const auto paying = [](double sum) {
    return [=](auto& rng) { return growth{}(rng)[0] + (rng() % 20000 == 0 ? sum : 0); };
  };
  how.samples = 1 << 20;
  run(paying(1000));
  EXPECT_TRUE(mentions(refusal(paying(2000)), "is from another function"));
}

TEST_F(resuming, sees_a_change_that_only_the_tally_shows) {
  const auto depositing = [](double weight) {
    return [=](auto& rng, mc::tally& tally) { return tally.add(rng() % 4, weight), 0; };
  };
  how.tally_bins = 4;
  run(depositing(1));
  EXPECT_TRUE(mentions(refusal(depositing(1.01)), "for bin 0"));
}

TEST_F(resuming, takes_a_function_that_only_rounds_otherwise) {
  const double mean = run(shifted_normal{1, 1})[0].mean;
  EXPECT_EQ(run(shifted_normal{1 + 1e-15, 1})[0].mean, mean);
}

TEST_F(resuming, is_not_bound_by_a_file_that_has_no_samples) {
  how.samples = u64{1} << 40;
  EXPECT_THROW(run([](auto& /*rng*/) { return NAN; }), mc::non_finite_sample);
  how.samples = 50000;
  EXPECT_EQ(text_of(run(growth{})), text_of(unbroken(0, growth{})));
}

TEST_F(resuming, may_end_a_broken_run_sooner) {
  how.tally_bins = 5;
  how.samples = 1 << 24;
  EXPECT_THROW(mc::estimate(gr::on_cpu{1}, mc::plain{gr::seed{1}}, scorer{5}, breaking_off(how)),
               broken_off);
  how.samples = 400;
  EXPECT_NEAR(run(scorer{5}).tally[0].mean, unbroken(16, scorer{5}).tally[0].mean, 1e-14);
}

TEST_F(resuming, keeps_the_file_when_a_new_size_makes_the_run_start_again) {
  const auto late = [](gr::generator<>& rng) { return rng.sequence() == 5000 ? 1e70 : rng(); };
  std::ofstream{file.path + ".old"} << "mine";
  const mc::result first = run(late);
  how.samples *= 2;
  EXPECT_EQ(text_of(run(late)), text_of(unbroken(first.batch_size, late)));
  how.samples /= 2;
  how.checkpoint += ".old2";
  EXPECT_TRUE(std::filesystem::exists(how.checkpoint));
  EXPECT_EQ(text_of(run(late)), text_of(first));
  EXPECT_EQ(std::filesystem::file_size(file.path + ".old"), 4U);
}

TEST_F(resuming, with_more_samples_ends_as_an_unbroken_run_does) {
  std::atomic<u64> calls{0};
  const auto counted = [&](auto& rng) { return ++calls, renewal{}(rng); };
  how = full_settings(100003, 0);
  how.checkpoint = file.path;
  const u64 batch_size = run(counted).batch_size;
  for (const u64 samples : {100004, 300000, 2000001}) {
    const u64 before = std::exchange(how.samples, samples);
    calls = 0;
    const mc::result found = run(counted);
    EXPECT_LT(calls, samples - before + 5000);
    EXPECT_EQ(text_of(found), text_of(unbroken(batch_size, counted)));
  }
  how.samples = 100003;
  EXPECT_TRUE(mentions(refusal(counted), "more than this run is to take"));
}

TEST_F(resuming, extends_each_method_by_samples_and_by_a_tighter_target) {
  for_each_method(gr::seed{1}, [&](const auto& method) {
    std::filesystem::remove(file.path);
    how.samples = 1 << 12;
    how.target_error = 0;
    const u64 batch_size = run(renewal{}, method).batch_size;
    how.samples = 1 << 14;
    const mc::result longer = run(renewal{}, method);
    EXPECT_EQ(text_of(longer), text_of(unbroken(batch_size, renewal{}, method)));
    how.samples = 1 << 24;
    for (const double share : {0.5, 0.25}) {
      how.target_error = share * longer[0].std_error;
      const mc::result found = run(renewal{}, method);
      EXPECT_TRUE(found.met_target);
      EXPECT_EQ(text_of(found), text_of(unbroken(batch_size, renewal{}, method)));
    }
  });
}

TEST_F(resuming, extends_a_tally_and_quantiles_on_any_ranks) {
  how.tally_bins = 5;
  how.quantiles = {0.9};
  const u64 batch_size = run(scorer{5}).batch_size;
  how.samples = 200000;
  const mc::result wanted = unbroken(batch_size, scorer{5});
  const auto told = among(3, how, [](int /*rank*/, const mc::settings& own) {
    return mc::estimate(gr::on_cpu{1}, mc::plain{gr::seed{1}}, scorer{5}, own);
  });
  const mc::result found = run(scorer{5});
  EXPECT_EQ(told, std::vector<std::string>(3, text_of(found)));
  EXPECT_EQ(found.quantiles[0].value, wanted.quantiles[0].value);
  EXPECT_NEAR(found.tally[0].mean, wanted.tally[0].mean, 1e-14);
  EXPECT_NEAR(found.tally[0].std_error / (8 * found[0].std_error), 1, 0.4);
}

}  // namespace
}  // namespace test
