// Each active lane must get what its own generator draws, whatever the other lanes hold.
#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <gridrand/distributions/weight_table.hpp>
#include <gridrand/generator.hpp>
#include <limits>
#include <random>
#include <vector>

#include "lane_trials.hpp"

namespace test {
namespace {

/// Philox, but some words are those that reach a tail or tie with a threshold.
struct searching_engine : gr::philox {
  static gr::words<4> block(gr::seed key, u64 sequence, u32 low, u32 high) {
    gr::words<4> made = gr::philox::block(key, sequence, low, high);
    constexpr u32 edges[] = {0, ~0U, 1U << 31, 1U << 30};
    for (u32& word : made.items) word = word % 8 == 0 ? edges[word >> 30] : word;
    return made;
  }
};
using searching_generator = gr::generator<searching_engine>;

class generator_lanes final : public lane_words {
 public:
  std::vector<searching_generator> lanes;

  generator_lanes() {
    for (u64 i = 0; i < most_lanes; ++i) lanes.emplace_back(gr::seed{5}, gr::sequence{i});
  }

  void take(u64 active, int count, u32* out) override {
    for (int i = 0; i < most_lanes; ++i) {
      starts_[i] = lanes[i].position();
      for (int word = 0; word < count; ++word) {
        out[word * most_lanes + i] = (active >> i & 1) != 0 ? lanes[i]() : ~0U;
      }
    }
  }

  void retry_block(u64 later, u32 number, u64 wanted, u32* out) override {
    for (int i = 0; i < most_lanes; ++i) {
      const gr::detail::retry_stream<searching_engine> retries{lanes[i].key(), lanes[i].sequence(),
                                                               starts_[i] + later};
      const auto block = (wanted >> i & 1) != 0 ? retries.block(number) : gr::words<4>{};
      for (int word = 0; word < 4; ++word) out[word * most_lanes + i] = block[word];
    }
  }

 private:
  u64 starts_[most_lanes] = {};
};

class parameter_maker {
 public:
  lane_parameters next() {
    lane_parameters made{};
    // Alike lanes take the branches that need all lanes to agree.
    const bool are_alike = below(4) == 0;
    for (int place = 0; place < 4; ++place) {
      for (int i = 0; i < most_lanes; ++i) {
        made.reals[place][i] = are_alike && i > 0 ? made.reals[place][0] : real();
        made.wholes[place][i] = are_alike && i > 0 ? made.wholes[place][0] : whole();
      }
    }
    if (const u64 kind = below(tables_.size() + 1); kind < tables_.size()) {
      made.table = tables_[kind];
    }
    return made;
  }

  u64 mask(int lanes) {
    const u64 kinds[] = {~u64{0}, ~u64{0}, random_(), random_() & random_() & random_(), 0};
    return kinds[below(5)] >> (64 - lanes);
  }

 private:
  u64 below(u64 count) { return random_() % count; }
  double between(double low, double high) {
    return low + (high - low) * std::ldexp(static_cast<double>(random_() >> 11), -53);
  }

  double real() {
    using limits = std::numeric_limits<double>;
    static const double edges[] = {0,
                                   -0.0,
                                   0,
                                   1,
                                   1,
                                   0.5,
                                   0.5 + 0x1p-33,
                                   0.25 + 0x1p-34,
                                   2,
                                   20,
                                   1e-15,
                                   1e15,
                                   1e18,
                                   1e-17,
                                   1e35,
                                   1e305,
                                   65504,
                                   1e-40,
                                   limits::denorm_min(),
                                   limits::max(),
                                   limits::infinity(),
                                   -limits::infinity(),
                                   limits::quiet_NaN(),
                                   -limits::quiet_NaN()};
    switch (below(10)) {
      case 0:
        return edges[below(std::size(edges))];
      case 1:
        return std::exp(between(-45, 45));
      case 2:
        return 1 - std::exp(between(-40, 0));
      case 3:
        return -std::exp(between(-3, 5));
      case 4:
        return edges[below(10)];
      case 5:
      case 6:
        return between(0, 1);
      default:
        return std::exp(between(-2, 6));
    }
  }

  u64 whole() {
    const u64 power = u64{1} << below(64);
    const u64 kinds[] = {below(4),       below(100),        below(300),
                         below(3000),    random_() % power, power - below(2),
                         0 - below(300), 0 - power,         (u64{1} << 32) - below(2),
                         random_() >> 32};
    return kinds[below(std::size(kinds))];
  }

  std::mt19937_64 random_{1};
  // The first has a threshold just above the word 2^31.
  std::vector<gr::weight_table> tables_{gr::weight_table{{0.25 + 0x1p-33, 0.75 - 0x1p-33}},
                                        gr::weight_table{{1, 0, 7, 2.5, 3}},
                                        gr::weight_table{{-1, 0, 0.5, 2, 7, 8}, {1, 0, 7, 2.5, 3}},
                                        gr::weight_table{{-1, 0, 0.5, 2, 7}, {1, 0, 7, 2.5, 3}}};
};

struct single_draw {
  u64 bits;  // as a lane holds them
  const char* complaint;
};

template <class Law>
single_draw draw_single(const lane_parameters& given, int lane, searching_generator rng,
                        u64& position) {
  one_lane_reader get{given, lane};
  const auto value = rng.draw(Law::from_parameters(get));
  position = rng.position();
  u64 bits = 0;
  if constexpr (std::is_integral_v<decltype(value)>) {
    bits = static_cast<gr::detail::unsigned_like<decltype(value)>>(value);
  } else {
    std::memcpy(&bits, &value, sizeof value);
  }
  return {bits, gr::detail::first_complaint::of(rng).text()};
}

void compare(const lane_draw& tested, decltype(&draw_single<loaded_die>) single, bool is_shared,
             bool is_checked) {
  parameter_maker maker;
  generator_lanes words;
  int counts[2] = {};  // of right lanes, and of wrong ones
  for (int trial = 0; trial < 600; ++trial) {
    const lane_parameters given = maker.next();
    const u64 active = maker.mask(tested.lanes);
    const std::vector<searching_generator> before = words.lanes;
    u64 got[most_lanes];
    const u64 faulty = tested.draw(given, words, active, got);
    ASSERT_EQ(faulty & ~active, 0U);
    for (int i = 0; i < tested.lanes; ++i) {
      u64 position = before[i].position();
      if ((active >> i & 1) != 0) {
        const single_draw wanted = single(given, is_shared ? 0 : i, before[i], position);
        const bool is_wrong = wanted.complaint != nullptr;
        ASSERT_EQ(got[i], wanted.bits) << "lane " << i << " of trial " << trial;
        ASSERT_EQ((faulty >> i & 1) != 0, is_wrong) << "lane " << i << " of trial " << trial;
        ++counts[is_wrong];
      }
      ASSERT_EQ(words.lanes[i].position(), position) << "lane " << i << " of trial " << trial;
    }
  }
  EXPECT_GT(counts[0], 20);
  EXPECT_EQ(counts[1] > 0, is_checked);
}

template <gr::isa Set>
void compare_all() {
  const std::vector<gr::isa> sets = gr::available_isas();
  if (std::count(sets.begin(), sets.end(), Set) == 0) {
    GTEST_SKIP() << "this CPU lacks " << gr::name_of(Set);
  }
  int index = 0;
  tried_distributions::for_each([&](auto tag) {
    using law = typename decltype(tag)::type;
    for (const bool is_shared : {false, true}) {
      const lane_draw tested = lane_draw_of<Set>(index, is_shared);
      SCOPED_TRACE(testing::internal::GetTypeName<law>() + (is_shared ? ", shared" : ""));
      if (tested.draw != nullptr)
        compare(tested, draw_single<law>, is_shared, gr::detail::has_check<law>);
    }
    ++index;
  });
}

#if defined(__x86_64__)
TEST(in_lanes, equal_single_draws_in_avx2) {
  compare_all<gr::isa::avx2>();
}
TEST(in_lanes, equal_single_draws_in_avx512) {
  compare_all<gr::isa::avx512>();
}
#elif defined(__aarch64__)
TEST(in_lanes, equal_single_draws_in_neon) {
  compare_all<gr::isa::neon>();
}
#endif

}  // namespace
}  // namespace test
