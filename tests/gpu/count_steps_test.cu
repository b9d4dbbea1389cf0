// A real search rejects once in 10^15 values. This one does so often, in each of the table's
// kernels.
#include "fill/cuda/count_steps.hpp"
#include "fill/cuda/shared_kernels.hpp"
#include "support/back_ends.hpp"

namespace test {
namespace {

struct six_of_eight {
  static u64 origin() { return 1; }
  static gr::outcome<u64> attempt(const gr::array<u64, 2>& input) {
    return {input[0] >> 61, input[0] >> 61 < 6};
  }
};

using die = gr::detail::narrowed<gr::detail::count_steps, u32>;

template <class Engine, class Launch>
void expect_the_draws(u64 position, const Launch& launch) {
  constexpr u64 count = 100003;
  const die law{gr::detail::count_steps{six_of_eight{}}};
  gr::generator<Engine> rng{gr::seed{1}, gr::sequence{2}, gr::position{position}};
  const buffer got{gr::on_cuda{}, count * sizeof(u32)};
  launch(gr::detail::cuda_source<Engine>{rng, nullptr}, law, got.data<u32>(),
         gr::detail::region{1, count, count, 0, 4 * count, 4 * count});
  const buffer wanted{gr::on_cpu{}, count * sizeof(u32)};
  std::generate_n(wanted.data<u32>(), count, [&] { return rng.draw(law); });
  EXPECT_TRUE(same_bytes(got.read(), wanted.read())) << Engine::name << " at " << position;
}

using count_steps_on_cuda = gpu_test;

TEST_F(count_steps_on_cuda, repeat_rejected_attempts) {
  for (const u64 position : {0, 3}) {
    expect_the_draws<gr::philox>(position, [](auto source, const die& law, u32* out, auto area) {
      EXPECT_TRUE(gr::detail::try_fused<8>({}, source, law, {0, nullptr, out, 4, area}));
    });
    expect_the_draws<gr::philox_sfc32>(
        position, [](const auto&... all) { gr::detail::launch_stepped({}, all...); });
  }
}

}  // namespace
}  // namespace test
