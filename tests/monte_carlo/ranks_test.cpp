// The ranks here are threads. tests/project/test_monte_carlo.py starts real ones.
#include <atomic>
#include <future>
#include <thread>

#include "thread_team.hpp"

namespace test {
namespace {

template <class Function = renewal>
mc::result plainly(const mc::settings& how, const Function& function = {}) {
  return mc::estimate(gr::on_cpu{1}, mc::plain{gr::seed{1}}, function, how);
}

TEST(ranks, each_get_the_result_of_one) {
  for (const double target : {0.0, 0.003}) {
    mc::settings common = full_settings(1 << 17, 2);
    common.target_error = target;
    for_each_method(gr::seed{1}, [&](const auto& method) {
      const auto run = [&](int rank, const mc::settings& how) {
        return mc::estimate(gr::on_cpu{1 + rank % 2}, method, renewal{}, how);
      };
      const std::string wanted = text_of(run(0, common));
      for (const int ranks : {1, 2, 7}) {
        EXPECT_EQ(among(ranks, common, run), std::vector<std::string>(ranks, wanted));
      }
    });
  }
}

// The slow rank does not end its first sample until the others have done all the rest.
TEST(ranks, are_not_held_by_one_that_stalls) {
  const mc::settings common = full_settings(1 << 16, 16);
  for (const int slow : {0, 2}) {
    std::promise<void> stalled;
    std::promise<void> rest_done;
    const std::shared_future<void> begin = stalled.get_future();
    std::atomic<u64> by_others{0};
    std::atomic<u64> by_slow{0};
    const auto told = among(3, common, [&](int rank, const mc::settings& how) {
      return plainly(how, [&](auto& rng) {
        if (rank != slow) {
          begin.wait();
          if (++by_others == common.samples - 16) rest_done.set_value();
        } else if (by_slow++ == 0) {
          stalled.set_value();
          rest_done.get_future().wait_for(std::chrono::minutes{1});
        }
        return renewal{}(rng);
      });
    });
    EXPECT_EQ(by_slow, 16U);
    EXPECT_EQ(told, std::vector<std::string>(3, text_of(plainly(common))));
  }
}

TEST(ranks, all_name_the_first_sample_that_is_not_finite) {
  const std::string wanted = message_of<mc::non_finite_sample>([] { plainly(1 << 20, fragile{}); });
  const auto told = among(4, 1 << 20, [](int /*rank*/, const mc::settings& how) {
    EXPECT_THROW(plainly(how, fragile{}), mc::non_finite_sample);
    return plainly(how, fragile{});
  });
  EXPECT_EQ(told, std::vector<std::string>(4, wanted));
}

TEST(ranks, all_throw_when_one_does) {
  for (const int faulty : {0, 1}) {
    std::vector<std::string> wanted(3, "rank " + std::to_string(faulty) + ": mine");
    wanted[faulty] = "mine";
    EXPECT_EQ(among(3, u64{1} << 50,
                    [&](int rank, const mc::settings& how) {
                      return plainly(how, [&](auto& rng) {
                        return rank == faulty ? throw std::domain_error{"mine"} : rng();
                      });
                    }),
              wanted);

    for (const std::string& message : among(3, 1000, [&](int rank, mc::settings how) {
           if (rank == faulty) how.confidence = 2;
           return plainly(how);
         })) {
      EXPECT_TRUE(mentions(message, "confidence must be"));
    }
  }
}

TEST(ranks, with_other_settings_are_refused) {
  for (const std::string& message : among(3, 1000, [](int rank, mc::settings how) {
         how.samples += rank / 2;
         return plainly(how);
       })) {
    EXPECT_TRUE(
        mentions(message, R"(rank 2 has other settings: its samples is "1001", not "1000")"));
  }
}

TEST(ranks, resume_a_checkpoint_or_all_refuse_it) {
  const scratch_file file;
  mc::settings common = full_settings(1 << 16, 16);
  const std::string wanted = text_of(plainly(common));
  common.checkpoint = file.path;
  EXPECT_THROW(plainly(breaking_off(common)), broken_off);
  const auto run = [](int /*rank*/, const mc::settings& how) { return plainly(how); };
  for (int again = 0; again < 2; ++again) {
    EXPECT_EQ(among(3, common, run), std::vector<std::string>(3, wanted));
  }
  common.label = "another";
  for (const std::string& message : among(3, common, run)) {
    EXPECT_EQ(message.find("the checkpoint"), 0U) << message;
  }
}

}  // namespace
}  // namespace test
