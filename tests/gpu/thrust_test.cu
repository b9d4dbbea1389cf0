// A generator in Thrust's distributions, and in a function that calls itself.
#include <thrust/random.h>

#include "support/back_ends.hpp"

namespace test {
namespace {

constexpr u32 threads = 256;

// NOLINTNEXTLINE(misc-no-recursion)
GRIDRAND_HOST_DEVICE u32 last_descendant(gr::generator<>& rng, u32 generations) {
  if (generations == 0) return rng();
  auto child = rng.split();
  return last_descendant(child, generations - 1) ^ rng();
}

GRIDRAND_FN gr::array<double, 4> from_thrust(u32 thread) {
  gr::generator<> rng{gr::seed{1}, gr::sequence{thread}};
  return {{thrust::uniform_real_distribution<double>{}(rng),
           static_cast<double>(thrust::uniform_int_distribution<int>{0, 7}(rng)),
           thrust::normal_distribution<double>{}(rng),
           static_cast<double>(last_descendant(rng, thread % 3))}};
}

__global__ void draw_by_thrust(gr::array<double, 4>* out) {
  out[threadIdx.x] = from_thrust(threadIdx.x);
}

TEST(thrusts_distributions, take_the_whole_range_of_a_word) {
  double squares = 0;
  for (u32 i = 0; i < 10000; ++i) {
    gr::generator<> rng{gr::seed{1}, gr::sequence{i}};
    const auto made = from_thrust(i);
    ASSERT_EQ(made[0], rng() * 0x1p-32);
    ASSERT_EQ(made[1], rng() >> 29);
    squares += made[2] * made[2];
  }
  EXPECT_NEAR(squares, 10000, 600);
}

using thrust_in_a_kernel = gpu_test;

TEST_F(thrust_in_a_kernel, gives_the_values_of_the_host) {
  const buffer out{gr::on_cuda{}, std::vector<double>(4 * threads)};
  draw_by_thrust<<<1, threads>>>(out.data<gr::array<double, 4>>());
  const std::vector<double> got = out.read<double>();
  for (u32 i = 0; i < got.size(); ++i) EXPECT_NEAR(got[i], from_thrust(i / 4)[i % 4], 1e-9) << i;
}

}  // namespace
}  // namespace test
