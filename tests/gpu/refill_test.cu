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

TEST_F(refilled_threads, hear_of_a_childs_wrong_parameter_as_a_cpu_does) {
  const auto expect_for = [](const auto& method, const auto& function) {
    const auto message_at = [&](auto place) {
      return message_of<mc::parameter_error>(
          [&] { mc::estimate(place, method, mc::in_lanes{function}, 1 << 18); });
    };
    EXPECT_TRUE(mentions(message_at(gr::on_cuda{}), "mean must be from 0"));
    EXPECT_EQ(message_at(gr::on_cuda{}), message_at(gr::on_cpu{}));
  };
  expect_for(mc::plain{gr::seed{1}}, careless_family{});
  expect_for(mc::antithetic{gr::seed{1}}, careless_family_in_steps{});
  expect_for(mc::quasi{gr::seed{1}, 4}, careless_family_in_steps{});
}

struct keeps_a_child {
  gr::generator<>* kept;

  __device__ u32 operator()(gr::generator<>& rng) const {
    const gr::generator<> child = rng.split();
    if (rng.sequence() == 0) *kept = child;
    return rng();
  }
};

__global__ void draw_wrongly(gr::generator<>* rng, double mean, int* count) {
  *count = rng->draw(gr::poisson<int>{mean});
}

TEST_F(refilled_threads, leave_children_that_only_mark_a_wrong_parameter_later) {
  const gr::generator<> unset{gr::seed{0}};
  const auto child = gr::detail::device_copy(&unset, sizeof unset);
  const auto count = gr::detail::device_allocate(sizeof(int));
  auto* const kept = static_cast<gr::generator<>*>(child.get());
  mc::estimate(gr::on_cuda{}, mc::plain{gr::seed{1}}, keeps_a_child{kept}, 1000);
  draw_wrongly<<<1, 1>>>(kept, -1, static_cast<int*>(count.get()));
  int found = 0;
  gr::generator<> on_host = unset;
  ASSERT_EQ(cudaMemcpy(&found, count.get(), sizeof found, cudaMemcpyDefault), cudaSuccess);
  ASSERT_EQ(cudaMemcpy(&on_host, kept, sizeof on_host, cudaMemcpyDefault), cudaSuccess);
  EXPECT_EQ(found, -1);
  EXPECT_NE(on_host.seed(), unset.seed());
  EXPECT_EQ(on_host.draw(gr::poisson<int>{-1}), -1);
}

TEST_F(refilled_threads, are_not_needed_by_a_function_without_steps) {
  const mc::plain method{gr::seed{1}};
  EXPECT_EQ(text_of(on_the_gpu{}(method, mc::in_lanes{asian_call_in_lanes{}}, 100003)),
            text_of(mc::estimate(gr::on_cpu{}, method, asian_call{}, 100003)));
}

}  // namespace
}  // namespace test
