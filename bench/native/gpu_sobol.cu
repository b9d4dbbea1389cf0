// Sobol fills beside cuRAND's, which lays its points out by dimension.
#include <curand.h>

#include <memory>

#include "check_curand.hpp"
#include "gpu_timing.cuh"

namespace bench {
namespace {

constexpr unsigned dimensions = 64;
constexpr gr::seed sobol_seed{1234};

template <class Law>
void add_ours(const std::string& key, gr::sobol_order order, unsigned width = dimensions) {
  using value = typename Law::result_type;
  const std::size_t points = buffer_bytes / sizeof(value) / width;
  add(key + "/gridrand", [=](benchmark::State& state) {
    const gr::portable table{gr::sobol_table{width}};
    time_calls(state, static_cast<double>(points * width * sizeof(value)), 5, [&] {
      gr::fill_sobol(gr::on_cuda{}, gr::sobol{table, sobol_seed}, Law{}, buffer<value>(), points, 0,
                     order);
    });
  });
}

template <class Generate>
void add_peer(const std::string& name, curandRngType_t type, const Generate& generate) {
  add(name, [=](benchmark::State& state) {
    curandGenerator_t made = nullptr;
    check_curand(curandCreateGenerator(&made, type));
    check_curand(curandSetQuasiRandomGeneratorDimensions(made, dimensions));
    time_calls(state, buffer_bytes, 5, [&] { check_curand(generate(made)); });
    check_curand(curandDestroyGenerator(made));
  });
}

}  // namespace

void add_sobol() {
  using order = gr::sobol_order;
  add_ours<gr::uniform<float>>("sobol-f32", order::by_dimension);
  add_ours<gr::uniform<float>>("sobol-f32-rows", order::by_point);
  add_ours<gr::uniform<float>>("sobol-f32-wide", order::by_point, 21201);
  add_ours<gr::uniform<double>>("sobol-f64", order::by_dimension);
  add_ours<gr::normal<float>>("sobol-normal", order::by_dimension);
  add_peer("sobol-f32/cuRAND scrambled Sobol32", CURAND_RNG_QUASI_SCRAMBLED_SOBOL32, [](auto made) {
    return curandGenerateUniform(made, buffer<float>(), buffer_bytes / sizeof(float));
  });
  add_peer("sobol-f64/cuRAND scrambled Sobol64", CURAND_RNG_QUASI_SCRAMBLED_SOBOL64, [](auto made) {
    return curandGenerateUniformDouble(made, buffer<double>(), buffer_bytes / sizeof(double));
  });
  add_peer("sobol-normal/cuRAND scrambled Sobol32", CURAND_RNG_QUASI_SCRAMBLED_SOBOL32,
           [](auto made) {
             return curandGenerateNormal(made, buffer<float>(), buffer_bytes / sizeof(float), 0, 1);
           });
}

}  // namespace bench
