// The choice between the scalar loop and the lanes, given ways whose speeds are known.
#include "../../src/monte_carlo/run/pace.hpp"

#include <chrono>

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
        spin(is_in_lanes_ ? (part.size() + 7) / 8 * round_microseconds_ : part.size() * 20);
      });
    }
    EXPECT_EQ(next, ranges * size);
    return static_cast<double>(in_lanes) / static_cast<double>(next);
  }

  mc::detail::task work{};

 private:
  static void spin(u64 microseconds) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::microseconds{microseconds};
    while (std::chrono::steady_clock::now() < end) {
    }
  }

  int round_microseconds_;
  bool is_in_lanes_ = false;
};

/// A busy machine may hold up the few batches that are timed, so any of three tries may pass.
template <class Try>
bool holds_on_some_try(const Try& holds) {
  return holds() || holds() || holds();
}

TEST(pace, takes_the_quicker_way) {
  EXPECT_TRUE(holds_on_some_try([] { return paced_run{20}.share_in_lanes(50, 64) > 0.8; }));
  EXPECT_TRUE(holds_on_some_try([] { return paced_run{1600}.share_in_lanes(50, 64) < 0.2; }));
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
