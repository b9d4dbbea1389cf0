#include <algorithm>
#include <cmath>

#include "support/back_ends.hpp"

namespace test {
namespace {

using huge_fills = back_end_test;
ON_EACH_BACK_END(huge_fills);

TEST_P(huge_fills, go_beyond_2_to_the_32_values) {
  constexpr u64 count = (u64{1} << 32) + 5;
  const buffer memory{place, count + 16};
  for (const subject& law : few_subjects()) {
    // A rejection sampler would take a CPU minutes.
    if (law.bytes != 1 || (law.words > 1 && GetParam() != "cuda")) continue;
    EXPECT_EQ(law.fill(place, {}, memory.data(), count, whole(count)), count * law.words);
    for (const u64 first : {u64{0}, (u64{1} << 31) - 8, count - 16}) {
      EXPECT_EQ(memory.read(first, 16), law.draws({1234, 0, first * law.words}, 16)) << law.name;
    }
    EXPECT_EQ(memory.read(count, 16), std::vector<u8>(16, buffer::guard));
  }
}

template <class Distribution, class Visit>
void for_each_value(const Distribution& law, u64 count, Visit visit) {
  auto rng = generator_at({});
  std::vector<float> values(1 << 22);
  for (u64 done = 0; done < count; done += values.size()) {
    gr::fill(gr::on_cpu{}, rng, law, values.data(), values.size());
    for (const float value : values) visit(value);
  }
}

// The bounds are about four standard deviations of a Poisson count.
TEST(tails, of_float_normals_are_populated) {
  int beyond_5 = 0;
  int beyond_6 = 0;
  for_each_value(gr::normal<float>{}, u64{1} << 32, [&](float z) {
    beyond_5 += std::abs(z) > 5 ? 1 : 0;
    beyond_6 += std::abs(z) > 6 ? 1 : 0;
  });
  EXPECT_NEAR(beyond_5, 2462, 200);
  EXPECT_NEAR(beyond_6, 11, 10);  // 1 to 21, round a mean of 8.5
}

TEST(tails, of_float_exponentials_reach_below_2_to_the_minus_24) {
  int tiny = 0;
  float least = 1;
  for_each_value(gr::exponential<float>{}, u64{1} << 30, [&](float x) {
    tiny += x < 0x1p-24F ? 1 : 0;
    least = std::min(least, x);
  });
  EXPECT_NEAR(tiny, 64, 32);
  EXPECT_GT(least, 0);
}

}  // namespace
}  // namespace test
