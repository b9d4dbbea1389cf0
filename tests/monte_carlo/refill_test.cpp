// The loop that a GPU runs for a function in steps, on the host; and the scalar form in lanes.
#include <gridrand/monte_carlo/refill.hpp>

#include "../../examples/slab.hpp"
#include "../../examples/slab_in_lanes.hpp"
#include "wanderers.hpp"

namespace test {
namespace {

/// With the watch that a kernel would have.
struct refilled {
  template <class Method, class Function>
  mc::result operator()(const Method& method, const Function& function,
                        const mc::settings& how) const {
    using namespace mc::detail;
    task work = task_of(gr::on_cpu{1}, method, function);
    work.run_in_lanes = nullptr;
    work.run = [&](const batch_job& job) {
      for (u64 batch = job.first; batch < job.end; ++batch) {
        if constexpr (has_bare_kernel<Method, Function>) {
          refill_batch(job, batch, method, function, bare_watch{}, 1);
        } else {
          refill_batch(job, batch, method, function, full_watch<u64>{job, job.cells}, 1);
        }
      }
    };
    return run(gr::on_cpu{1}, work, how);
  }
};

TEST(refilling, gives_the_results_and_faults_of_the_plain_loop) {
  for_each_method(gr::seed{1},
                  [](const auto& method) { expect_like_the_plain_wanderer(method, refilled{}); });
  expect_like_the_plain_wanderer(mc::adaptive{gr::seed{1}, 3}, refilled{});
}

TEST(refilling, counts_bare_outputs_up_to_a_short_last_batch) {
  const mc::plain<gr::philox_sfc32> method{gr::seed{1}};
  mc::settings how{10007};
  how.batch_size = 1000;
  EXPECT_EQ(text_of(refilled{}(method, mc::in_lanes{particle_in_lanes{}}, how)),
            text_of(mc::estimate(gr::on_cpu{}, method, particle{}, how)));
}

TEST(a_function_in_lanes, replays_a_sample_of_its_twin) {
  const mc::antithetic method{gr::seed{1}};
  for (const bool mirrored : {false, true}) {
    const auto found = mc::replay(method, mc::in_lanes{wanderer{}}, {3, 17, mirrored});
    const auto wanted = mc::replay(method, plain_wanderer{}, {3, 17, mirrored});
    EXPECT_EQ(found[0].value(), wanted[0]);
    EXPECT_EQ(found[1].value(), wanted[1]);
  }
}

TEST(a_function_in_lanes, has_one_label_whatever_the_vectors) {
  const mc::plain method{gr::seed{1}};
  const mc::in_lanes function{wanderer{}};
  EXPECT_EQ(mc::detail::task_of(gr::on_cpu{}, method, function).label, "test::wanderer");
}

}  // namespace
}  // namespace test
