// A GPU's runs against the CPU's. nvcc compiles this where there is one.
#include "../../bench/native/peaks.hpp"
#include "../../examples/slab_in_lanes.hpp"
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
  expect_same_run(mc::plain<gr::philox_sfc32>{gr::seed{1}}, renewal{}, full_settings(300007, 1000));
  expect_same_run(mc::antithetic<gr::philox_sfc32>{gr::seed{1}}, renewal{},
                  full_settings(300007, 1000));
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

TEST_F(on_cuda, tallies_and_quantiles_give_the_bits_of_the_cpu) {
  for (const int bins : {5, 2000, 100000}) {
    mc::settings how{1 << 19};
    how.tally_bins = bins;
    how.quantiles = {0.01, 0.5};
    how.histogram = {0, 1, 9};
    expect_same_run(mc::plain{gr::seed{1}}, scorer{bins}, how);
    how.target_error = 1e-5;
    expect_same_run(mc::quasi{gr::seed{1}, 2}, scorer{bins}, how);
  }
  mc::settings how{1 << 19};
  how.tally_bins = 9999;
  const auto message_at = [&](auto place) {
    return message_of<mc::tally_error>(
        [&] { mc::estimate(place, mc::plain{gr::seed{1}}, scorer{10000}, how); });
  };
  EXPECT_TRUE(mentions(message_at(gr::on_cuda{}), "no bin 9999"));
  EXPECT_EQ(message_at(gr::on_cuda{}), message_at(gr::on_cpu{}));
}

TEST_F(on_cuda, warps_share_out_every_batch_of_a_tally_once) {
  const scorer function{5};
  mc::settings how{(1 << 24) + 77};
  how.tally_bins = 5;
  how.histogram = {0, 1, 9};
  for (const u64 batch_size : {1, 1 << 13}) {
    how.batch_size = batch_size;
    expect_same_run(mc::plain{gr::seed{1}}, function, how);
  }
  mc::settings adapted{1 << 18};
  adapted.tally_bins = 5;
  expect_same_run(mc::adaptive{gr::seed{1}, 2}, function, adapted);
}

TEST_F(on_cuda, values_of_any_size_give_the_bits_of_the_cpu) {
  const mc::plain method{gr::seed{1}};
  mc::settings how{1 << 20};
  for (const int bins : {3, 600, 2000, 50000}) {
    how.tally_bins = bins;
    expect_same_run(method, any_weights{bins}, how);
  }
  how.tally_bins = 60;
  for (const double first : {1e-290, -1.0, 1e300}) {
    expect_same_run(method, attenuation{60, first}, how);
  }
  how.tally_bins = 0;
  how.quantiles = {0.01, 0.5, 0.99};
  for (const shifted_normal function : {shifted_normal{1e6, 100}, {0, 1e-300}, {0, 1e300}}) {
    expect_same_run(method, function, how);
  }
}

/// Most of its values share a cell, until the quantiles' origin moves.
struct crowded {
  template <class Source>
  GRIDRAND_FN double operator()(Source& rng) const {
    return rng.draw(gr::normal<double>{1e6, rng() % 10 == 0 ? 1e6 : 1});
  }
};

TEST_F(on_cuda, a_moved_origin_gives_the_bits_of_the_cpu) {
  mc::settings how{1 << 20};
  how.quantiles = {0.3};
  expect_same_run(mc::plain{gr::seed{1}}, crowded{}, how);
}

TEST_F(on_cuda, the_same_sample_is_found_to_have_a_wrong_parameter) {
  for_each_method(gr::seed{1}, [](const auto& method) {
    const auto message_at = [&](auto place) {
      return message_of<mc::parameter_error>(
          [&] { mc::estimate(place, method, careless{}, 1 << 20); });
    };
    EXPECT_TRUE(mentions(message_at(gr::on_cuda{}), "mean must be from 0"));
    EXPECT_EQ(message_at(gr::on_cuda{}), message_at(gr::on_cpu{}));
  });
}

TEST_F(on_cuda, the_cpus_checkpoint_is_extended_but_not_by_another_function) {
  const scratch_file file;
  const mc::quasi method{gr::seed{1}, 1};
  mc::settings how{1 << 22};
  how.batch_size = 16;
  const std::string wanted = text_of(mc::estimate(gr::on_cpu{}, method, shifted_normal{1, 1}, how));
  how.checkpoint = file.path;
  how.samples /= 4;
  mc::estimate(gr::on_cpu{}, method, shifted_normal{1, 1}, how);
  how.samples *= 4;
  EXPECT_THROW(mc::estimate(gr::on_cuda{}, method, shifted_normal{1.001, 1}, how),
               mc::checkpoint_error);
  EXPECT_EQ(text_of(mc::estimate(gr::on_cuda{}, method, shifted_normal{1, 1}, how)), wanted);
}

TEST_F(on_cuda, many_outputs_and_the_adaptive_method_give_the_bits_of_the_cpu) {
  mc::settings how{1 << 15};
  how.controls = {{3, 2.0}, {0, 0.5}};
  expect_same_run(mc::plain{gr::seed{1}}, many<21>{}, how);
  expect_same_run(mc::plain{gr::seed{1}}, many<256>{}, how);
  expect_same_run(mc::adaptive{gr::seed{1}, 4}, peaks<4, 3>{0.03}, 1 << 20);
}

struct tabulated {
  gr::piecewise_linear<float> spectrum;
  gr::categorical<int> choice;
  gr::array_view<float> scales;
  gr::brownian_bridge<float> bridge;

  template <class Source>
  GRIDRAND_FN float operator()(Source& rng) const {
    float path[6];
    rng.draw(bridge, path);
    const gr::strict<float> energy = rng.draw(spectrum);
    return energy * scales[rng.draw(choice)] + path[3];
  }
};

TEST_F(on_cuda, one_function_with_tables_serves_both_places) {
  const double matrix[] = {1, 0.5, 0.5, 1};
  const gr::weight_table spectrum{{0, 1, 3}, {0, 2, 1}};
  const gr::weight_table choices{{1, 3}};
  const std::vector<float> scales{1, 10};
  const auto plan = gr::plan_bridge<float>({0.5, 1, 3});
  const auto factor = gr::factor_covariance<float>(matrix, 2);
  const auto function_of = [](const auto& a, const auto& b, const auto& c, const auto& d,
                              const auto& e) {
    return tabulated{gr::piecewise_linear<float>{a}, gr::categorical<int>{b}, c, {d, e, 2}};
  };
  const mc::quasi method{gr::seed{1}, 8};
  EXPECT_TRUE(mentions(message_of<std::invalid_argument>([&] {
                         mc::estimate(gr::on_cuda{}, method,
                                      function_of(spectrum, choices, scales, plan, factor),
                                      1 << 16);
                       }),
                       "make it gr::portable"));
  expect_same_run(method,
                  function_of(gr::portable{spectrum}, gr::portable{choices}, gr::portable{scales},
                              gr::portable{plan}, gr::portable{factor}),
                  1 << 16);
}

template <class Method, class Function>
void expect_same_rows(const Method& method, const Function& function, const mc::settings& how) {
  const std::vector<double> wanted = rows_of(method, function, how);
  const buffer rows{gr::on_cuda{}, wanted.size() * sizeof(double)};
  mc::sample(gr::on_cuda{}, method, function, how, rows.data<double>());
  EXPECT_TRUE(same_bytes(rows.read(), bytes_of(wanted)));
}

TEST_F(on_cuda, sample_keeps_the_rows_of_the_cpu) {
  const mc::plain method{gr::seed{1}};
  for_each_method(gr::seed{1},
                  [](const auto& each) { expect_same_rows(each, renewal{}, 1 << 19); });
  expect_same_rows(method, long_walk<1000>{}, 1001);
  expect_same_rows(mc::antithetic{gr::seed{1}}, mc::in_lanes{particle_in_lanes{}}, 100003);

  std::vector<double> on_host(2 << 18);
  const buffer rows{gr::on_cuda{}, on_host};
  const auto message_at = [&](auto place, double* out) {
    return message_of<mc::non_finite_sample>(
        [&] { mc::sample(place, method, fragile{}, 1 << 18, out); });
  };
  EXPECT_TRUE(mentions(message_at(gr::on_cpu{}, on_host.data()), "output 1 is NaN"));
  EXPECT_EQ(message_at(gr::on_cuda{}, rows.data<double>()),
            message_at(gr::on_cpu{}, on_host.data()));
}

TEST_F(on_cuda, a_function_may_only_tally) {
  mc::settings how{100003};
  how.tally_bins = 9;
  expect_same_run(mc::plain{gr::seed{1}}, silent_scorer{{9}}, how);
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
