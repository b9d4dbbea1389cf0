// A GPU's runs against the CPU's. nvcc compiles this where there is one.
#include "support.hpp"
#include "support/back_ends.hpp"

namespace test {
namespace {

using on_cuda = gpu_test;

#if defined(__CUDACC__)

template <class Method, class Function>
void expect_same_run(const Method& method, const Function& function, const mc::settings& how) {
  EXPECT_EQ(text_of(mc::estimate(gr::on_cuda{}, method, function, how)),
            text_of(mc::estimate(gr::on_cpu{}, method, function, how)))
      << how.samples << " in batches of " << how.batch_size;
}

/// As many outputs as there may be, from laws that reject. One is a subnormal float.
struct sixteen {
  template <class Source>
  GRIDRAND_FN gr::array<float, 16> operator()(Source& rng) const {
    gr::array<float, 16> x{{1e-40F}};
    GRIDRAND_ROLLED
    for (int i = 1; i < 16; ++i) x[i] = rng.draw(gr::gamma<float>{0.5});
    return x;
  }
};

struct coins {
  template <class Source>
  GRIDRAND_FN gr::array<bool, 2> operator()(Source& rng) const {
    const float u = rng.draw(gr::uniform<float>{});
    return {{u < 0.3F, u < 0.8F}};
  }
};

TEST_F(on_cuda, each_method_gives_the_bits_of_the_cpu) {
  for_each_method(gr::seed{1}, [](const auto& method) {
    for (const u64 batch_size : {0, 1}) {
      mc::settings how = full_settings(1 << 19, batch_size);
      expect_same_run(method, renewal{}, how);
      how.histogram.reset();
      how.target_error = 2e-3;
      expect_same_run(method, renewal{}, how);
    }
  });
}

TEST_F(on_cuda, any_count_engine_and_outputs_give_the_bits_of_the_cpu) {
  const mc::plain method{gr::seed{1}};
  for (const u64 samples : {2, 129, 4097, 1000003}) expect_same_run(method, coins{}, samples);
  expect_same_run(mc::antithetic<gr::xorwow>{gr::seed{1}}, renewal{}, full_settings(100003, 7));
  expect_same_run(mc::plain{gr::known::key_of<gr::chacha20>(1)}, coins{}, 100003);
  expect_same_run(mc::quasi{gr::seed{1}, 3, 5}, renewal{}, full_settings(5 << 12, 2));
  mc::settings how{20011};
  how.histogram = {0, 4, 8192, 15};
  expect_same_run(method, sixteen{}, how);
}

TEST_F(on_cuda, the_same_sample_is_found_not_finite) {
  for_each_method(gr::seed{1}, [](const auto& method) {
    const auto message_at = [&](auto place) {
      return message_of<mc::non_finite_sample>(
          [&] { mc::estimate(place, method, fragile{}, 1 << 20); });
    };
    EXPECT_TRUE(mentions(message_at(gr::on_cuda{}), "output 1 is NaN"));
    EXPECT_EQ(message_at(gr::on_cuda{}), message_at(gr::on_cpu{}));
  });
}

TEST_F(on_cuda, a_run_goes_to_and_from_the_cpu_through_its_checkpoint) {
  const scratch_file file;
  const mc::plain method{gr::seed{1}};
  mc::settings how = full_settings(3000001, 2);
  const std::string wanted = text_of(mc::estimate(gr::on_cpu{}, method, renewal{}, how));
  how.checkpoint = file.path;
  for (int turn = 0; turn < 2; ++turn) {
    EXPECT_THROW(mc::estimate(gr::on_cpu{3}, method, renewal{}, breaking_off(how)), broken_off);
    EXPECT_THROW(mc::estimate(gr::on_cuda{}, method, renewal{}, breaking_off(how)), broken_off);
  }
  EXPECT_EQ(text_of(mc::estimate(gr::on_cuda{cudaStreamPerThread}, method, renewal{}, how)),
            wanted);
}

TEST(without_a_gpu, a_run_on_cuda_says_so) {
  if (!gr::query_cuda().devices.empty()) GTEST_SKIP() << "there is a GPU";
  EXPECT_THROW(mc::estimate(gr::on_cuda{}, mc::plain{gr::seed{1}}, coins{}, 10), gr::cuda_error);
}

#else

TEST_F(on_cuda, runs_give_the_bits_of_the_cpu) {
  GTEST_SKIP() << "this build has no nvcc";
}

#endif

}  // namespace
}  // namespace test
