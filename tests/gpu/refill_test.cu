// Threads that refill, against the CPU's runs of the plain twins.
#include "../../examples/asian_option_in_lanes.hpp"
#include "../../examples/slab.hpp"
#include "../../examples/slab_in_lanes.hpp"
#include "monte_carlo/families.hpp"
#include "monte_carlo/wanderers.hpp"
#include "support/back_ends.hpp"

namespace test {
namespace {

using refilled_threads = gpu_test;

struct on_the_gpu {
  template <class Method, class Function>
  mc::result operator()(const Method& method, const Function& function,
                        const mc::settings& how) const {
    return mc::estimate(gr::on_cuda{}, method, function, how);
  }
};

TEST_F(refilled_threads, give_the_results_and_faults_of_the_plain_twin) {
  for_each_method(gr::seed{1},
                  [](const auto& method) { expect_like_the_plain_wanderer(method, on_the_gpu{}); });
  expect_like_the_plain_wanderer(mc::adaptive{gr::seed{1}, 3}, on_the_gpu{});
}

TEST_F(refilled_threads, count_bare_outputs_in_warps_that_are_not_full) {
  const auto expect_for = [](const auto& method, const mc::settings& how) {
    EXPECT_EQ(text_of(on_the_gpu{}(method, mc::in_lanes{particle_in_lanes{}}, how)),
              text_of(mc::estimate(gr::on_cpu{}, method, particle{}, how)));
  };
  for (const u64 samples : {2, 129, 4097, 1000003}) {
    expect_for(mc::plain<gr::philox_sfc32>{gr::seed{1}}, samples);
    expect_for(mc::antithetic<gr::xorwow>{gr::seed{1}}, samples);
  }
  expect_for(mc::quasi{gr::seed{1}, 6, 5}, 5 << 14);
}

TEST_F(refilled_threads, keep_children_in_their_states) {
  const mc::antithetic pairs{gr::seed{1}};
  EXPECT_EQ(text_of(on_the_gpu{}(pairs, mc::in_lanes{family{}}, 100003)),
            text_of(mc::estimate(gr::on_cpu{}, pairs, plain_family{}, 100003)));
  const mc::quasi points{gr::seed{1}, 5};
  EXPECT_EQ(text_of(on_the_gpu{}(points, plain_family{}, 1 << 16)),
            text_of(mc::estimate(gr::on_cpu{}, points, plain_family{}, 1 << 16)));
}

TEST_F(refilled_threads, are_not_needed_by_a_function_without_steps) {
  const mc::plain method{gr::seed{1}};
  EXPECT_EQ(text_of(on_the_gpu{}(method, mc::in_lanes{asian_call_in_lanes{}}, 100003)),
            text_of(mc::estimate(gr::on_cpu{}, method, asian_call{}, 100003)));
}

}  // namespace
}  // namespace test
