// Draws in kernels. portability/ takes every law through a kernel, with tails and bad parameters.
#include "support/back_ends.hpp"

namespace test {
namespace {

using kernel_draws = gpu_test;
constexpr gr::on_cuda gpu{};

template <class Engine>
__global__ void draw_by_sequence(typename Engine::key_type key, float* out, u32 count) {
  for (u32 i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x) {
    gr::generator<Engine> rng{key, gr::sequence{i}, gr::position{i % 7}};
    out[i] = rng.draw(gr::normal<float>{0, 1});
  }
}

template <class Engine>
void expect_any_grid_to_equal_the_host() {
  constexpr u32 count = 40961;
  std::vector<float> wanted;
  wanted.reserve(count);
  for (u32 i = 0; i < count; ++i) {
    wanted.push_back(generator_at<Engine>({1234, i, i % 7}).draw(gr::normal<float>{}));
  }
  for (const int blocks : {1, 40, 132}) {
    for (const int threads : {32, 96, 1024}) {
      const buffer out{gpu, count * sizeof(float)};
      draw_by_sequence<Engine>
          <<<blocks, threads>>>(generator_at<Engine>({}).key(), out.data<float>(), count);
      EXPECT_TRUE(out.read<float>() == wanted) << Engine::name << blocks << 'x' << threads;
    }
  }
}

TEST_F(kernel_draws, do_not_depend_on_the_grid) {
  gr::detail::all_engines::for_each(
      [](auto tag) { expect_any_grid_to_equal_the_host<typename decltype(tag)::type>(); });
}

/// Laws of each protocol, through generator::draw.
template <class Engine>
__host__ __device__ u64 mixed_draws(gr::generator<Engine> rng, u32 i, gr::table_view table) {
  gr::known::digest sum;
  sum.add(gr::lane::as_bits(rng.draw(gr::gamma<float>{i % 2 == 0 ? 0.5F : 2.5F})));
  sum.add(rng.draw(gr::integers<u64>{0, u64{i} << 20}));
  sum.add(rng.draw(gr::poisson<u64>{static_cast<double>(i % 50)}));
  sum.add(rng.draw(gr::categorical<u64>{table}));
  sum.add(gr::permutation{rng, i + 1}[i / 2]);
  return sum.value();
}

template <class Engine>
__global__ void mixed_kernel(typename Engine::key_type key, gr::table_view table, u64* out) {
  const u32 i = blockIdx.x * blockDim.x + threadIdx.x;
  out[i] = mixed_draws(gr::generator<Engine>{key, gr::sequence{i}}, i, table);
}

template <class Engine>
void expect_divergent_retries_to_equal_the_host() {
  const gr::weight_table table{{1, 0, 2, 7, 0.5}};
  const gr::portable copy{table};
  std::vector<u64> wanted(40 * 128);
  for (u32 i = 0; i < wanted.size(); ++i) {
    wanted[i] = mixed_draws(generator_at<Engine>({1234, i}), i, table);
  }
  const buffer out{gpu, wanted.size() * sizeof(u64)};
  mixed_kernel<Engine><<<40, 128>>>(generator_at<Engine>({}).key(), copy, out.data<u64>());
  EXPECT_TRUE(out.read<u64>() == wanted) << Engine::name;
}

TEST_F(kernel_draws, that_retry_equal_the_host) {
  gr::detail::all_engines::for_each(
      [](auto tag) { expect_divergent_retries_to_equal_the_host<typename decltype(tag)::type>(); });
}

template <class Engine>
__host__ __device__ void walk(gr::generator<Engine>& rng, int steps, double& place) {
  for (int step = 0; step < steps; ++step) {
    place = gr::math::add(place, rng.draw(gr::normal<double>{}));
    place = gr::math::add(place, double{rng.draw(gr::exponential<float>{})});
  }
}

template <class Engine>
__global__ void walk_kernel(gr::generator<Engine> rng, int steps, gr::generator<Engine>* stopped,
                            double* place) {
  walk(rng, steps, *place);
  *stopped = rng;
}

template <class Engine>
void expect_a_walk_to_move_between_devices() {
  auto unbroken = generator_at<Engine>({});
  double wanted = 0;
  walk(unbroken, 100, wanted);

  auto rng = generator_at<Engine>({});
  double place = 0;
  walk(rng, 3, place);  // the kernel then starts in the middle of a block
  const buffer stopped{gpu, sizeof rng};
  const buffer reached{gpu, sizeof place};
  cudaMemcpy(reached.data(), &place, sizeof place, cudaMemcpyHostToDevice);
  walk_kernel<<<1, 1>>>(rng, 34, stopped.data<gr::generator<Engine>>(), reached.data<double>());

  place = reached.read<double>()[0];
  rng = gr::from_string<gr::generator<Engine>>(
      gr::to_string(stopped.read<gr::generator<Engine>>()[0]));
  walk(rng, 63, place);
  EXPECT_EQ(place, wanted);
  EXPECT_EQ(rng, unbroken);
}

TEST_F(kernel_draws, are_saved_and_go_on_on_the_cpu) {
  expect_a_walk_to_move_between_devices<gr::philox>();
  expect_a_walk_to_move_between_devices<gr::xorwow>();
  expect_a_walk_to_move_between_devices<gr::philox_sfc32>();
}

__global__ void derive_and_index(gr::seed parent, u64* out) {
  const gr::generator<> rng{parent.derive(threadIdx.x)};
  out[threadIdx.x] = gr::at(rng, threadIdx.x, gr::bits<u64>{});
}

/// Each thread draws a different number of values, so the lanes reach their runs' ends apart.
__host__ __device__ u64 lanes_apart(u32 i) {
  gr::generator<gr::philox_sfc32> rng{gr::seed{1}, gr::sequence{i}};
  gr::known::digest sum;
  for (u32 turn = 0; turn < 1500; ++turn) {
    sum.add(rng() % 3 == 0 ? rng.draw(gr::bits<u64>{}) : rng());
  }
  sum.add(gr::at(rng, i * 7, gr::bits<u64>{}));
  return sum.value();
}

__global__ void draw_apart(u64* out) {
  out[threadIdx.x] = lanes_apart(threadIdx.x);
}

TEST_F(kernel_draws, cross_the_ends_of_runs_with_their_lanes_apart) {
  std::vector<u64> wanted(256);
  for (u32 i = 0; i < wanted.size(); ++i) wanted[i] = lanes_apart(i);
  const buffer out{gpu, wanted.size() * sizeof(u64)};
  draw_apart<<<1, 256>>>(out.data<u64>());
  EXPECT_TRUE(out.read<u64>() == wanted);
}

TEST_F(kernel_draws, derive_and_at_equal_the_host) {
  const buffer out{gpu, 64 * sizeof(u64)};
  derive_and_index<<<1, 64>>>(gr::seed{9}, out.data<u64>());
  const std::vector<u64> got = out.read<u64>();
  for (u64 i = 0; i < got.size(); ++i) {
    EXPECT_EQ(got[i], gr::at(gr::generator<>{gr::seed{9}.derive(i)}, i, gr::bits<u64>{}));
  }
}

__global__ void count_other_exponentials(unsigned* count) {
  const float x = gr::lane::as_real(blockIdx.x * blockDim.x + threadIdx.x);
  const float wanted = x != x ? gr::detail::not_a_number<float>() : gr::detail::exp_times(1.0F, x);
  if (gr::lane::as_bits(gr::math::exp(x)) != gr::lane::as_bits(wanted)) atomicAdd(count, 1);
}

using exp_in_a_kernel = gpu_test;

TEST_F(exp_in_a_kernel, gives_the_bits_of_its_general_form_for_every_float) {
  const buffer count{gr::on_cuda{}, std::vector<unsigned>{0}};
  count_other_exponentials<<<1 << 24, 256>>>(count.data<unsigned>());
  EXPECT_EQ(count.read<unsigned>()[0], 0U);
}

}  // namespace
}  // namespace test
