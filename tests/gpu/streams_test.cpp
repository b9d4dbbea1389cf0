// CUDA fills among streams, graphs and host threads.
#include <cuda_runtime_api.h>

#include <chrono>
#include <gridrand/shares.hpp>
#include <numeric>
#include <optional>
#include <thread>

#include "support/back_ends.hpp"

namespace test {
namespace {

constexpr std::size_t count = 10007;
const gr::normal<float> normal{};

void check(cudaError_t status) {
  gr::detail::check_cuda(status, "running a test");
}

class stream {
 public:
  stream() { check(cudaStreamCreateWithFlags(&handle_, cudaStreamNonBlocking)); }
  ~stream() { cudaStreamDestroy(handle_); }
  stream(const stream&) = delete;
  stream& operator=(const stream&) = delete;

  [[nodiscard]] gr::on_cuda place() const { return {handle_}; }

  /// Global capture fails if anything allocates or synchronises.
  template <class Work>
  [[nodiscard]] std::shared_ptr<CUgraphExec_st> capture(const Work& work) const {
    cudaGraph_t graph = nullptr;
    cudaGraphExec_t ready = nullptr;
    check(cudaStreamBeginCapture(handle_, cudaStreamCaptureModeGlobal));
    work();
    check(cudaStreamEndCapture(handle_, &graph));
    check(cudaGraphInstantiate(&ready, graph, 0));
    check(cudaGraphDestroy(graph));
    return {ready, cudaGraphExecDestroy};
  }

 private:
  cudaStream_t handle_ = nullptr;
};

template <class Engine>
class graphs : public gpu_test {};
TYPED_TEST_SUITE(graphs, engines, );

TYPED_TEST(graphs, hold_rows_and_picks_from_a_device_generator) {
  const stream queue;
  auto expected = generator_at<TypeParam>({1, 2, 3});
  gr::device_generator<TypeParam> rng{expected};
  const buffer points{queue.place(), 300 * sizeof(float)};
  const buffer picks{queue.place(), 10 * sizeof(i32)};
  const auto work = [](auto place, auto& source, float* made, i32* picked) {
    gr::fill_rows(place, source, gr::on_sphere<float>{3}, made, 100);
    gr::sample_logits(place, source, gr::logit_rows{made, 10, 30}, picked);
  };
  const auto graph =
      queue.capture([&] { work(queue.place(), rng, points.data<float>(), picks.data<i32>()); });
  for (int replay = 0; replay < 3; ++replay) {
    std::vector<float> made(300);
    std::vector<i32> picked(10);
    work(gr::on_cpu{}, expected, made.data(), picked.data());
    check(cudaGraphLaunch(graph.get(), queue.place().stream));
    EXPECT_EQ(points.read<float>(), made);
    EXPECT_EQ(picks.read<i32>(), picked);
  }
}

TYPED_TEST(graphs, hold_picks_from_few_long_rows) {
  constexpr std::size_t rows = 3;
  constexpr std::size_t columns = 140000;  // that a cluster of blocks shares
  const stream queue;
  auto expected = generator_at<TypeParam>({1, 2, 3});
  const std::vector<float> logits = draws(expected, normal, rows * columns);
  gr::device_generator<TypeParam> rng{expected};
  const buffer on_device{queue.place(), logits};
  const buffer picks{queue.place(), rows * sizeof(i32)};
  const auto graph = queue.capture([&] {
    gr::sample_logits(queue.place(), rng, gr::logit_rows{on_device.data<float>(), rows, columns},
                      picks.data<i32>());
  });
  for (int replay = 0; replay < 3; ++replay) {
    std::vector<i32> picked(rows);
    gr::sample_logits(gr::on_cpu{}, expected, gr::logit_rows{logits.data(), rows, columns},
                      picked.data());
    check(cudaGraphLaunch(graph.get(), queue.place().stream));
    EXPECT_EQ(picks.read<i32>(), picked);
  }
}

TYPED_TEST(graphs, hold_correlated_rows_and_write_none_past_the_last_position) {
  constexpr std::size_t rows = 70;
  const stream queue;
  for (const int columns : {5, 100}) {
    std::vector<double> matrix(static_cast<std::size_t>(columns) * columns, 0.5);
    for (int i = 0; i < columns; ++i) matrix[i * columns + i] = 1;
    const auto factor = gr::factor_covariance<double>(matrix.data(), columns);
    std::vector<double> means(rows * columns);
    std::iota(means.begin(), means.end(), 0.0);
    const buffer device_factor{queue.place(), factor};
    const buffer device_means{queue.place(), means};
    const buffer out{queue.place(), means.size() * sizeof(double)};
    // There are words for two fills, and nearly for a third.
    auto expected = generator_at<TypeParam>({1, 2, top - 6 * means.size() + 2});
    gr::device_generator<TypeParam> rng{expected};
    const auto graph = queue.capture([&] {
      const gr::multivariate_normal<double> law{gr::each_row{device_means.data<double>()},
                                                device_factor.data<gr::factor_block<double>>(),
                                                columns};
      gr::fill_rows(queue.place(), rng, law, out.data<double>(), rows);
    });
    const gr::multivariate_normal<double> law{gr::each_row{means.data()}, factor.data(), columns};
    std::vector<double> made(means.size());
    for (int replay = 0; replay < 3; ++replay) {
      if (replay < 2) gr::fill_rows(gr::on_cpu{}, expected, law, made.data(), rows);
      check(cudaGraphLaunch(graph.get(), queue.place().stream));
      EXPECT_TRUE(out.read<double>() == made) << columns << ' ' << replay;
    }
  }
}

// ctest gives each test its own process, so the captured fill is that process's first.
TYPED_TEST(graphs, draw_fresh_values_at_each_replay_and_can_be_reseeded) {
  const stream queue;
  auto expected = generator_at<TypeParam>({1, 2, 3});
  gr::device_generator<TypeParam> rng{expected};
  const buffer first{queue.place(), count * sizeof(float)};
  const buffer second{queue.place(), 3 * sizeof(double)};
  const auto graph = queue.capture([&] {
    gr::fill(queue.place(), rng, normal, first.data<float>(), count);
    gr::fill(queue.place(), rng, gr::uniform<>{}, second.data<double>(), 3);
  });
  for (int replay = 0; replay < 5; ++replay) {
    if (replay == 3) {
      expected = generator_at<TypeParam>({9, 8, 0});
      rng.store(queue.place(), expected);
    }
    check(cudaGraphLaunch(graph.get(), queue.place().stream));
    EXPECT_TRUE(first.read<float>() == draws(expected, normal, count)) << replay;
    EXPECT_EQ(second.read<double>(), draws(expected, gr::uniform<>{}, 3)) << replay;
    EXPECT_EQ(next_words(rng.load(queue.place()), 5), next_words(expected, 5));
  }
}

TYPED_TEST(graphs, a_device_generator_refuses_to_pass_the_last_position) {
  const gr::on_cuda place{};
  gr::device_generator<TypeParam> rng{generator_at<TypeParam>({1, 2, top - 9})};
  const buffer out{place, 11 * sizeof(float)};
  gr::fill(place, rng, normal, out.data<float>(), 11);
  EXPECT_THROW(static_cast<void>(rng.load(place)), std::out_of_range);
  EXPECT_EQ(out.read(), std::vector<u8>(11 * sizeof(float), buffer::guard));
}

using streams = gpu_test;

TEST_F(streams, a_host_generator_is_refused_under_capture) {
  const stream queue;
  auto rng = generator_at({});
  const buffer out{queue.place(), count * sizeof(float)};
  std::string message;
  const auto graph = queue.capture([&] {
    message = message_of<std::logic_error>(
        [&] { gr::fill(queue.place(), rng, normal, out.data<float>(), count); });
  });
  EXPECT_TRUE(mentions(message, "device_generator"));
  EXPECT_EQ(rng.position(), 0U);
}

TEST_F(streams, a_split_is_refused_under_capture) {
  const stream queue;
  const buffer memory{queue.place(), 3};
  const auto pixel = [&](int i) { return gr::shares::view{memory.data() + i, 1, 1}; };
  std::string message;
  const auto graph = queue.capture([&] {
    message = message_of<std::logic_error>([&] {
      split(queue.place(), gr::secret_key_from_os(), gr::shares::scheme::same_size(), {pixel(0)},
            {pixel(1), pixel(2)});
    });
  });
  EXPECT_TRUE(mentions(message, "its key again"));
}

TEST_F(streams, tables_and_generators_may_come_and_go_under_capture) {
  const stream queue;
  auto expected = generator_at({});
  const gr::weight_table weights{{1, 2, 7}};
  const buffer out{queue.place(), count * sizeof(u32)};
  std::optional<gr::portable<gr::sobol_table>> dropped{gr::sobol_table{3}};
  std::optional<gr::portable<gr::weight_table>> table;
  std::optional<gr::device_generator<>> rng;
  const auto graph = queue.capture([&] {
    dropped.reset();
    table.emplace(weights);
    rng.emplace(expected);
    gr::fill(queue.place(), *rng, gr::categorical<u32>{*table}, out.data<u32>(), count);
    EXPECT_THROW(static_cast<void>(rng->load(queue.place())), std::logic_error);
  });
  check(cudaGraphLaunch(graph.get(), queue.place().stream));
  EXPECT_TRUE(out.read<u32>() == draws(expected, gr::categorical<u32>{weights}, count));
}

TEST_F(streams, a_graph_may_fill_memory_that_it_allocates) {
  const stream queue;
  auto expected = generator_at({});
  gr::device_generator<> rng{expected};
  const buffer out{queue.place(), count * sizeof(float)};
  const auto graph = queue.capture([&] {
    void* own = nullptr;
    check(cudaMallocAsync(&own, count * sizeof(float), queue.place().stream));
    gr::fill(queue.place(), rng, normal, static_cast<float*>(own), count);
    check(cudaMemcpyAsync(out.data(), own, count * sizeof(float), cudaMemcpyDeviceToDevice,
                          queue.place().stream));
    check(cudaFreeAsync(own, queue.place().stream));
  });
  check(cudaGraphLaunch(graph.get(), queue.place().stream));
  EXPECT_TRUE(out.read<float>() == draws(expected, normal, count));
}

TEST_F(streams, managed_pinned_registered_and_pooled_memory_is_filled) {
  constexpr std::size_t bytes = (count + 1) * sizeof(float);
  std::vector<float> registered(count + 1);
  std::array<void*, 4> kinds{registered.data()};
  check(cudaHostRegister(kinds[0], bytes, cudaHostRegisterDefault));
  check(cudaMallocHost(&kinds[1], bytes));
  check(cudaMallocManaged(&kinds[2], bytes));
  check(cudaMallocAsync(&kinds[3], bytes, nullptr));
  for (void* memory : kinds) {
    auto rng = generator_at({});
    auto expected = rng;
    float* const inside = static_cast<float*>(memory) + 1;
    gr::fill(gr::on_cuda{}, rng, normal, inside, count);
    check(cudaDeviceSynchronize());
    std::vector<float> values(count);
    check(cudaMemcpy(values.data(), inside, count * sizeof(float), cudaMemcpyDefault));
    EXPECT_TRUE(values == draws(expected, normal, count));
  }
  check(cudaHostUnregister(kinds[0]));
  check(cudaFreeHost(kinds[1]));
  check(cudaFree(kinds[2]));
  check(cudaFree(kinds[3]));
}

TEST_F(streams, ordinary_host_memory_is_filled_or_refused_but_never_faults) {
  auto rng = generator_at({});
  auto expected = rng;
  std::vector<float> values(count);
  const std::string message = message_of<std::invalid_argument>(
      [&] { gr::fill(gr::on_cuda{}, rng, normal, values.data(), count); });
  ASSERT_EQ(cudaDeviceSynchronize(), cudaSuccess);
  if (message == "nothing thrown") {
    EXPECT_TRUE(values == draws(expected, normal, count));
  } else {
    EXPECT_TRUE(mentions(message, "host memory"));
  }
  EXPECT_EQ(rng, expected);
}

TEST_F(streams, a_fill_runs_in_the_order_of_its_stream) {
  const stream queue;
  auto rng = generator_at({});
  auto expected = rng;
  const buffer out{queue.place(), count * sizeof(float)};
  // On any other stream the fill would run first, and the memset would erase it.
  const auto pause = [](void* /*data*/) {
    std::this_thread::sleep_for(std::chrono::milliseconds{200});
  };
  gr::fill(queue.place(), rng, normal, out.data<float>(), count);  // loads the kernel
  rng = expected;
  check(cudaLaunchHostFunc(queue.place().stream, pause, nullptr));
  check(cudaMemsetAsync(out.data(), 0, count * sizeof(float), queue.place().stream));
  gr::fill(queue.place(), rng, normal, out.data<float>(), count);
  EXPECT_TRUE(out.read<float>() == draws(expected, normal, count));
}

TEST_F(streams, two_threads_seeding_and_filling_equal_the_serial_run) {
  constexpr std::size_t rounds = 1000;
  constexpr std::size_t each = 257;
  const buffer out{gr::on_cuda{}, 2 * rounds * each * sizeof(float)};
  const auto work = [&](std::size_t first) {
    const stream queue;
    for (std::size_t round = first; round < first + rounds; ++round) {
      auto rng = generator_at({round});
      gr::fill(queue.place(), rng, normal, out.data<float>() + round * each, each);
    }
  };
  std::thread other{work, rounds};
  work(0);
  other.join();

  std::vector<float> wanted;
  for (std::size_t round = 0; round < 2 * rounds; ++round) {
    auto rng = generator_at({round});
    for (const float value : draws(rng, normal, each)) wanted.push_back(value);
  }
  EXPECT_TRUE(out.read<float>() == wanted);
}

}  // namespace
}  // namespace test
