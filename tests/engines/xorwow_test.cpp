#include "support/common.hpp"

namespace test {
namespace {

using gr::xorwow;

TEST(xorwow, gives_words_recorded_from_curand) {
  EXPECT_EQ(next_words(generator_at<xorwow>({0, 0, 0}), 4),
            (std::vector<u32>{3179217846, 1883133293, 2220552389, 674260989}));
  EXPECT_EQ(next_words(generator_at<xorwow>({1234, 1, 2}), 4),
            (std::vector<u32>{2198015705, 2308946676, 3475686971, 75263415}));
}

TEST(xorwow, a_jump_equals_stepping) {
  auto stepped = generator_at<xorwow>({});
  for (u64 position = 0; position < 300000; ++position) {
    if (position < 300 || position % 127 == 0) {
      ASSERT_EQ(next_words(generator_at<xorwow>({1234, 0, position}), 5), next_words(stepped, 5));
    }
    stepped();
  }
}

std::vector<u32> after_jumps(std::initializer_list<std::array<u64, 2>> jumps) {
  xorwow::state state = xorwow::origin(gr::seed{99});
  for (const auto& [sequences, words] : jumps) xorwow::jump(state, sequences, words);
  return {state.v[0], state.v[1], state.v[2], state.v[3], state.v[4], state.d};
}

// With the test above, this ties every row of the tables to stepping, by induction.
TEST(xorwow, each_jump_is_the_sum_of_shorter_ones) {
  for (int shift = 0; shift < 64; ++shift) {
    const u64 unit = u64{1} << shift;
    for (u64 digit = 2; digit <= 1024 && digit <= top >> shift; ++digit) {
      const u64 rest = (digit - 1) * unit;
      ASSERT_EQ(after_jumps({{digit * unit, 0}}), after_jumps({{rest, 0}, {unit, 0}}));
      ASSERT_EQ(after_jumps({{0, digit * unit}}), after_jumps({{0, rest}, {0, unit}}));
    }
  }
  xorwow::state state = xorwow::origin(gr::seed{99});
  for (int i = 0; i < 16; ++i) xorwow::jump(state, 0, u64{1} << 63);
  EXPECT_EQ(state.v[0], after_jumps({{1, 0}})[0]);
}

}  // namespace
}  // namespace test
