#include <atomic>
#include <fstream>
#include <future>
#include <iterator>
#include <monte_carlo/storage/whole_file.hpp>
#include <monte_carlo/storage/wire.hpp>

#include "support.hpp"

namespace test {
namespace {

std::string contents_of(const std::filesystem::path& path) {
  std::ifstream file{path, std::ios::binary};
  return {std::istreambuf_iterator<char>{file}, {}};
}

std::string stored(const char* name) {
  return contents_of(std::filesystem::path{__FILE__}.parent_path() / "stored" / name);
}

class checkpoints : public testing::Test {
 protected:
  checkpoints() { how.checkpoint = file.path; }

  template <class Method = mc::plain<>>
  std::string refusal(const mc::settings& changed, const Method& method = {gr::seed{1}}) {
    const std::string before = contents_of(file.path);
    std::string message = message_of<mc::checkpoint_error>(
        [&] { mc::estimate(gr::on_cpu{1}, method, renewal{}, changed); });
    EXPECT_EQ(contents_of(file.path), before);
    return message;
  }

  void break_off() {
    EXPECT_THROW(mc::estimate(gr::on_cpu{2}, mc::plain{gr::seed{1}}, renewal{}, breaking_off(how)),
                 broken_off);
  }

  void overwrite(const std::string& bytes) const {
    std::ofstream{file.path, std::ios::binary} << bytes;
  }

  scratch_file file;
  mc::settings how = full_settings(1 << 14, 64);
};

TEST_F(checkpoints, let_a_run_end_as_if_it_had_not_been_broken_off) {
  for (const double target : {0.0, 0.004}) {
    how.target_error = target;
    how.samples = 1 << (target > 0 ? 16 : 14);
    for_each_method(gr::seed{1}, [&](const auto& method) {
      std::atomic<u64> calls{0};
      const auto counted = [&](auto& rng) { return ++calls, renewal{}(rng); };
      std::filesystem::remove(file.path);
      const std::string wanted = text_of(mc::estimate(gr::on_cpu{1}, method, counted, how));
      const u64 needed = calls.exchange(0);
      std::filesystem::remove(file.path);
      int breaks = 0;
      for (;; ++breaks) {
        try {
          EXPECT_EQ(
              text_of(mc::estimate(gr::on_cpu{1 + breaks % 3}, method, counted, breaking_off(how))),
              wanted);
          EXPECT_GT(breaks, 3);
          break;
        } catch (const broken_off&) {
          continue;
        }
      }
      EXPECT_EQ(text_of(mc::estimate(gr::on_cpu{}, method, counted, how)), wanted);
      EXPECT_LE(calls, needed + (breaks + 1) * (needed / 16)) << "it does more than recheck";
    });
  }
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator{file.folder}, {}), 1);
}

// The files are of runs that were broken off. tests/project/checkpoints has Philox's.
TEST_F(checkpoints, of_format_1_resume_on_the_other_engines) {
  const auto resumed = [&](const char* name, const auto& method) {
    overwrite(stored(name));
    return mc::detail::checksum(first_text_of(mc::estimate(gr::on_cpu{2}, method, renewal{}, how)));
  };
  EXPECT_EQ(resumed("1-chacha20.bin", mc::antithetic{generator_at<gr::chacha20>({}).key()}),
            8860708037344782828U)
      << frozen;
  EXPECT_EQ(resumed("1-xorwow.bin", mc::plain<gr::xorwow>{gr::seed{1}}), 9863185358080247917U)
      << frozen;
}

TEST_F(checkpoints, of_format_1_may_be_broken_off_again_in_the_next) {
  const mc::plain<gr::xorwow> method{gr::seed{1}};
  overwrite(stored("1-xorwow.bin"));
  mc::settings more = how;
  more.quantiles = {0.5};
  EXPECT_TRUE(mentions(refusal(more, method), R"(its quantile_output is "", not "0")"));
  EXPECT_THROW(mc::estimate(gr::on_cpu{1}, method, renewal{}, breaking_off(how)), broken_off);
  EXPECT_EQ(contents_of(file.path)[16], 3);
  const mc::result found = mc::estimate(gr::on_cpu{1}, method, renewal{}, how);
  EXPECT_EQ(mc::detail::checksum(first_text_of(found)), 9863185358080247917U) << frozen;
  EXPECT_TRUE(found[0].reliable);
}

// The file is of a finished run, whose few nodes cannot show that its long tail is harmless.
TEST_F(checkpoints, of_format_1_that_cannot_be_judged_end_as_a_new_run_does) {
  how = mc::settings{1 << 20};
  how.target_error = 0.05;
  const auto run = [&] {
    const auto skewed = [](auto& rng) { return rng.draw(gr::lognormal<double>{0, 1}); };
    return mc::estimate(gr::on_cpu{1}, mc::plain{gr::seed{54}}, skewed, how);
  };
  const mc::result wanted = run();
  EXPECT_TRUE(wanted.met_target);
  overwrite(stored("target-1.bin"));
  how.checkpoint = file.path;
  EXPECT_EQ(text_of(run()), text_of(wanted));
  EXPECT_EQ(contents_of(file.path + ".old"), stored("target-1.bin"));
}

// From here on, the files are of runs that were broken off past their middle, or that had ended.
TEST_F(checkpoints, of_format_2_resume_and_extend) {
  const auto check = [&](const char* name, const auto& method) {
    for (const u64 samples : {1 << 14, 1 << 15}) {
      how = full_settings(samples, 64);
      const mc::result wanted = mc::estimate(gr::on_cpu{1}, method, renewal{}, how);
      how.checkpoint = file.path;
      overwrite(stored(name));
      u64 calls = 0;
      const auto counted = [&](auto& rng) { return ++calls, renewal{}(rng); };
      EXPECT_EQ(text_of(mc::estimate(gr::on_cpu{1}, method, counted, how)), text_of(wanted));
      EXPECT_LT(calls, samples - (1 << 12));
    }
  };
  check("2-moments.bin", mc::plain{gr::seed{1}});
  check("2-quasi.bin", mc::quasi{gr::seed{1}, 3});
}

TEST_F(checkpoints, of_format_2_refuse_another_function) {
  overwrite(stored("2-moments.bin"));
  const auto other = [](auto& rng) { return rng(), renewal{}(rng); };
  EXPECT_TRUE(mentions(message_of<mc::checkpoint_error>([&] {
                         mc::estimate(gr::on_cpu{1}, mc::plain{gr::seed{1}}, other, how);
                       }),
                       "is from another function"));
}

TEST_F(checkpoints, of_format_2_with_sums_of_no_use_are_kept_and_the_run_starts_again) {
  how = mc::settings{1 << 13};
  how.tally_bins = 5;
  const auto check = [&](const char* name, const auto& method, const char* reason) {
    how.checkpoint.clear();
    const mc::result wanted = mc::estimate(gr::on_cpu{1}, method, scorer{5}, how);
    how.checkpoint = file.path;
    overwrite(stored(name));
    testing::internal::CaptureStderr();
    EXPECT_EQ(text_of(mc::estimate(gr::on_cpu{1}, method, scorer{5}, how)), text_of(wanted));
    EXPECT_TRUE(mentions(testing::internal::GetCapturedStderr(), reason));
    EXPECT_EQ(contents_of(file.path + ".old"), stored(name));
    std::filesystem::remove(file.path + ".old");
  };
  check("2-adaptive.bin", mc::adaptive{gr::seed{1}, 2}, "the adaptive method of version 0.2");
  how.quantiles = {0.1, 0.9};
  check("2-plain.bin", mc::plain{gr::seed{1}}, "rounded too coarsely, so the run starts again");
}

TEST_F(checkpoints, of_format_3_resume_with_their_tallies_quantiles_and_scales) {
  how = mc::settings{1 << 10};
  how.tally_bins = 5;
  how.label = "stored";
  how.checkpoint = file.path;
  const auto resumed = [&](const char* name, const auto& method) {
    overwrite(stored(name));
    u64 calls = 0;
    const auto counted = [&](auto& rng, mc::tally& tally) {
      return ++calls, 0x1p-700 * scorer{5}(rng, tally);
    };
    const mc::result found = mc::estimate(gr::on_cpu{1}, method, counted, how);
    EXPECT_TRUE(calls > 0 && calls < how.samples * 3 / 4) << calls;
    return mc::detail::checksum(text_of(found));
  };
  EXPECT_EQ(resumed("3-quasi.bin", mc::quasi{gr::seed{1}, 2}), 13804178734372685234U) << frozen;
  how.quantiles = {0.1, 0.9};
  EXPECT_EQ(resumed("3-plain.bin", mc::plain{gr::seed{1}}), 8353350098233503144U) << frozen;
}

TEST_F(checkpoints, on_the_fast_engine_resume_to_frozen_results) {
  how = full_settings(1 << 16, 1000);  // a batch crosses the ends of runs
  const auto resumed = [&](const auto& method) {
    how.checkpoint.clear();
    const mc::result unbroken = mc::estimate(gr::on_cpu{1}, method, renewal{}, how);
    how.checkpoint = file.path;
    std::filesystem::remove(file.path);
    EXPECT_THROW(mc::estimate(gr::on_cpu{2}, method, renewal{}, breaking_off(how)), broken_off);
    EXPECT_EQ(text_of(mc::estimate(gr::on_cpu{3}, method, renewal{}, how)), text_of(unbroken));
    return mc::detail::checksum(first_text_of(unbroken));
  };
  EXPECT_EQ(resumed(mc::plain<gr::philox_sfc32>{gr::seed{1}}), 4842930083677111142U) << frozen;
  EXPECT_EQ(resumed(mc::antithetic<gr::philox_sfc32>{gr::seed{1}}), 1121308844284885796U) << frozen;
}

TEST_F(checkpoints, with_a_right_checksum_but_an_impossible_count_or_goal_are_refused) {
  break_off();
  const std::string whole = contents_of(file.path);
  // From the end: the checksum, two zeros, the goal, fourteen zeros for what this run lacks, two
  // numbers, nine cells, and the ten moments of the last node.
  for (const std::size_t numbers_from_the_end : {2, 4, 5, 6, 7, 9, 10, 16, 18, 39}) {
    std::string body = whole.substr(0, whole.size() - 8);
    body.replace(whole.size() - 8 * numbers_from_the_end, 8,
                 mc::detail::writer{}.number(255).bytes());
    overwrite(body + mc::detail::writer{}.number(mc::detail::checksum(body)).bytes());
    EXPECT_TRUE(mentions(refusal(how), "is damaged"));
  }
}

TEST_F(checkpoints, with_any_byte_changed_lost_or_added_are_refused) {
  break_off();
  const std::string whole = contents_of(file.path);
  for (std::size_t i = 0; i < whole.size(); ++i) {
    std::string flipped = whole;
    flipped[i] = static_cast<char>(flipped[i] ^ 1 << i % 8);
    for (const std::string& damaged : {flipped, whole.substr(0, i), whole + whole[i]}) {
      overwrite(damaged);
      ASSERT_TRUE(mentions(refusal(how), file.path + "\" is damaged")) << i;
    }
  }
}

TEST_F(checkpoints, of_a_later_format_are_refused_as_that) {
  break_off();
  std::string bytes = contents_of(file.path);
  bytes[16] = 4;
  bytes.resize(bytes.size() - 8);
  u64 sum = 0xCBF29CE484222325;
  for (const char byte : bytes) sum = (sum ^ static_cast<u8>(byte)) * 0x100000001B3;
  overwrite(bytes.append(reinterpret_cast<const char*>(&sum), 8));
  EXPECT_TRUE(mentions(refusal(how), "has format 4"));
}

TEST_F(checkpoints, from_other_settings_are_refused_by_the_name_of_the_setting) {
  break_off();
  const std::vector<std::pair<std::function<void(mc::settings&)>, std::string>> cases{
      {[](auto& other) { other.label = "heat"; }, R"(label is "test::renewal", not "heat")"},
      {[](auto& other) { other.batch_size = 32; }, "batch_size"},
      {[](auto& other) { other.quantiles = {0.5}; }, "quantile_output"},
      {[](auto& other) { other.controls[0].mean = 1e-300; }, "controls"},
      {[](auto& other) { other.histogram->output = 0; }, "histogram"}};
  for (const auto& [alter, cause] : cases) {
    mc::settings other = how;
    alter(other);
    EXPECT_TRUE(mentions(refusal(other), cause));
  }
  EXPECT_TRUE(mentions(refusal(how, mc::plain{gr::seed{2}}), R"(seed is "1", not "2")"));
  EXPECT_TRUE(mentions(refusal(how, mc::antithetic{gr::seed{1}}), "method"));
  EXPECT_TRUE(mentions(refusal(how, mc::plain<gr::xorwow>{gr::seed{1}}), "engine"));
  EXPECT_TRUE(mentions(refusal(how, mc::plain<gr::philox_sfc32>{gr::seed{1}}), "engine"));
}

TEST_F(checkpoints, tell_secret_keys_apart_without_holding_them) {
  const gr::secret_key key = gr::known::key_of<gr::chacha20>(65);
  mc::estimate(gr::on_cpu{}, mc::plain{key}, renewal{}, how);
  EXPECT_EQ(contents_of(file.path).find("ABCD"), std::string::npos);
  EXPECT_TRUE(mentions(refusal(how, mc::plain{gr::known::key_of<gr::chacha20>(66)}), "its key is"));
}

TEST_F(checkpoints, that_cannot_be_kept_stop_the_run_before_it_starts) {
  how.samples = u64{1} << 50;
  how.checkpoint = file.path + "/missing/run";
  EXPECT_TRUE(mentions(refusal(how), "cannot be written: No such file"));
  how.checkpoint = file.folder.u8string();
  EXPECT_TRUE(mentions(refusal(how), "is not a checkpoint"));
}

TEST_F(checkpoints, replace_what_a_killed_run_left) {
  std::ofstream{file.path + ".partial"} << std::string(100000, 'x');
  break_off();
  break_off();
  EXPECT_FALSE(std::filesystem::exists(file.path + ".partial"));
}

TEST_F(checkpoints, follow_a_link) {
  std::error_code refused;
  std::filesystem::create_symlink("run", file.folder / "link", refused);
  if (refused) GTEST_SKIP() << "no link can be made here: " << refused.message();
  how.checkpoint = (file.folder / "link").u8string();
  break_off();
  break_off();
  EXPECT_TRUE(std::filesystem::is_symlink(how.checkpoint));
  EXPECT_FALSE(std::filesystem::exists(file.path + ".partial"));
}

TEST_F(checkpoints, are_always_whole_while_several_runs_replace_them) {
  const auto bytes_of = [](char letter) { return "start" + std::string(1000 * letter, letter); };
  mc::detail::replace_file(file.path, bytes_of('a'));
  std::vector<std::future<void>> runs;
  for (const char letter : {'a', 'b', 'c'}) {
    runs.push_back(std::async(std::launch::async, [&, letter] {
      for (int i = 0; i < 40; ++i) {
        mc::detail::replace_file(file.path, bytes_of(letter));
        const std::string found = mc::detail::read_file(file.path, "start");
        ASSERT_TRUE(!found.empty() && found == bytes_of(found.back()));
      }
    }));
  }
  for (auto& run : runs) EXPECT_NO_THROW(run.get());
}

}  // namespace
}  // namespace test
