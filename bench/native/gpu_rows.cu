// Row laws, of which an item is an entry, and sample_logits, of which it is a call.
#include <thrust/device_vector.h>

#include <cmath>
#include <vector>

#include "gpu_timing.cuh"

namespace bench {
namespace {

constexpr gr::on_cuda gpu{};
constexpr std::size_t vocabulary = 131072;

template <class T>
const T* first_of(const thrust::device_vector<T>& values) {
  return thrust::raw_pointer_cast(values.data());
}

template <class Engine = gr::philox, class Law>
void time_rows(benchmark::State& state, const Law& law) {
  gr::generator<Engine> rng{gr::seed{1234}};
  const std::size_t rows = law_values / law.columns();
  time_calls(state, static_cast<double>(rows * law.columns()), 3,
             [&] { gr::fill_rows(gpu, rng, law, buffer<typename Law::result_type>(), rows); });
}

template <class Engine = gr::philox>
void add_correlated(const std::string& key, int columns) {
  add(key + "/gridrand", [=](benchmark::State& state) {
    std::vector<double> matrix(static_cast<std::size_t>(columns) * columns);
    for (int i = 0; i < columns * columns; ++i) {
      matrix[i] = std::pow(0.9, std::abs(i / columns - i % columns));
    }
    const thrust::device_vector<gr::factor_block<float>> factor =
        gr::factor_covariance<float>(matrix.data(), columns);
    const thrust::device_vector<float> mean(columns, 1);
    time_rows<Engine>(state,
                      gr::multivariate_normal<float>{first_of(mean), first_of(factor), columns});
  });
}

template <class T>
void add_logits(const std::string& key, std::size_t rows) {
  add(key + "/gridrand", [=](benchmark::State& state) {
    gr::generator<> rng{gr::seed{1234}};
    gr::fill(gpu, rng, gr::normal<T>{0, 3}, buffer<T>(), rows * vocabulary);
    thrust::device_vector<gr::i64> picks(rows);
    time_calls(state, 1, 20, [&] {
      gr::sample_logits(gpu, rng, gr::logit_rows{buffer<T>(), rows, vocabulary},
                        thrust::raw_pointer_cast(picks.data()), 0.8F);
    });
  });
}

}  // namespace

void add_rows() {
  add_correlated("correlated-16", 16);
  add_correlated("correlated-128", 128);
  add_correlated("correlated-512", 512);
  add_correlated<gr::philox_sfc32>("sfc32-correlated-16", 16);
  add("dirichlet-16/gridrand", [](benchmark::State& state) {
    const thrust::device_vector<float> shapes(16, 2.5F);
    time_rows(state, gr::dirichlet<float>{first_of(shapes), 16});
  });
  add("sphere-3/gridrand",
      [](benchmark::State& state) { time_rows(state, gr::on_sphere<float>{3}); });
  add("multinomial-16/gridrand", [](benchmark::State& state) {
    const thrust::device_vector<double> weights(16, 1);
    time_rows(state, gr::multinomial<gr::u32>{1000, first_of(weights), 16});
  });
  for (const std::size_t rows : {1024, 64, 1})
    add_logits<float>("logits-" + std::to_string(rows), rows);
  add_logits<gr::bf16>("logits-bf16", 1024);
}

}  // namespace bench
