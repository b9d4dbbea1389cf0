// The choice between the scalar loop and the lanes, given ways whose speeds are known.
#include "../../src/monte_carlo/run/pace.hpp"

#include "support.hpp"

namespace test {
namespace {

using mc::detail::batch_range;

/// Each batch takes 20 us alone, and a round of 8 lanes so many.
class paced_run {
 public:
  explicit paced_run(int round_microseconds) : round_microseconds_{round_microseconds} {
    work.run = [this](const auto& /*job*/) { is_in_lanes_ = false; };
    work.run_in_lanes = [this](const auto& /*job*/) { is_in_lanes_ = true; };
    work.lanes = 8;
  }

  /// Returns the share of the batches that ran in lanes.
  double share_in_lanes(u64 ranges, u64 size) {
    mc::detail::pace chooser{work};
    u64 next = 0;
    u64 in_lanes = 0;
    while (next < ranges * size) {
      chooser.run({next, next + size}, [&](batch_range part, const auto& way) {
        EXPECT_EQ(part.first, next);
        next = part.end;
        way({});
        in_lanes += is_in_lanes_ ? part.size() : 0;
        const u64 rounds = (part.size() + 7) / 8;
        const u64 delay = part.first == 0 ? first_delay : 0;
        return 1e-6 * static_cast<double>(
                          delay + (is_in_lanes_ ? rounds * round_microseconds_ : part.size() * 20));
      });
    }
    EXPECT_EQ(next, ranges * size);
    return static_cast<double>(in_lanes) / static_cast<double>(next);
  }

  mc::detail::task work{};
  u64 first_delay = 0;  // in microseconds

 private:
  int round_microseconds_;
  bool is_in_lanes_ = false;
};

TEST(pace, takes_the_quicker_way) {
  EXPECT_GT(paced_run{100}.share_in_lanes(50, 64), 0.98);
  EXPECT_LT(paced_run{200}.share_in_lanes(50, 64), 0.04);
}

TEST(pace, is_not_misled_by_one_part_that_was_held_up) {
  paced_run quick{20};
  quick.first_delay = 50000;
  EXPECT_GT(quick.share_in_lanes(50, 64), 0.98);
}

TEST(pace, waits_for_lanes_that_take_long_to_make) {
  paced_run quick{20};
  quick.work.seconds_before_lanes = 25 * 64 * 20e-6;
  EXPECT_NEAR(quick.share_in_lanes(50, 64), 0.5, 0.03);
}

TEST(pace, leaves_a_few_batches_to_the_scalar_loop) {
  EXPECT_EQ(paced_run{20}.share_in_lanes(10, 3), 0);
}

TEST(pace, does_as_the_task_says) {
  paced_run slow{400};
  slow.work.insists_on_lanes = true;
  EXPECT_EQ(slow.share_in_lanes(5, 3), 1);
  slow.work.run_in_lanes = nullptr;
  EXPECT_EQ(slow.share_in_lanes(2, 64), 0);
}

}  // namespace
}  // namespace test
