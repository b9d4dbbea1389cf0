// cuRAND's bulk fills: every generator in every ordering that it accepts.
#include <curand.h>

#include <map>

#include "check_curand.hpp"
#include "gpu_timing.cuh"

namespace bench {
namespace {

using generate = curandStatus_t (*)(curandGenerator_t, std::size_t bytes);

const std::map<std::string, generate> outputs{
    {"bits", [](auto g, std::size_t n) { return curandGenerate(g, buffer<unsigned>(), n / 4); }},
    {"uniform-f32",
     [](auto g, std::size_t n) { return curandGenerateUniform(g, buffer<float>(), n / 4); }},
    {"uniform-f64",
     [](auto g, std::size_t n) { return curandGenerateUniformDouble(g, buffer<double>(), n / 8); }},
    {"normal-f32",
     [](auto g, std::size_t n) { return curandGenerateNormal(g, buffer<float>(), n / 4, 0, 1); }},
    {"normal-f64", [](auto g, std::size_t n) {
       return curandGenerateNormalDouble(g, buffer<double>(), n / 8, 0, 1);
     }}};

const std::map<std::string, curandRngType_t> generators{
    {"XORWOW", CURAND_RNG_PSEUDO_XORWOW},
    {"MRG32k3a", CURAND_RNG_PSEUDO_MRG32K3A},
    {"MTGP32", CURAND_RNG_PSEUDO_MTGP32},
    {"MT19937", CURAND_RNG_PSEUDO_MT19937},
    {"Philox", CURAND_RNG_PSEUDO_PHILOX4_32_10},
    {"Sobol32", CURAND_RNG_QUASI_SOBOL32},
    {"scrambled Sobol32", CURAND_RNG_QUASI_SCRAMBLED_SOBOL32},
    {"Sobol64", CURAND_RNG_QUASI_SOBOL64},
    {"scrambled Sobol64", CURAND_RNG_QUASI_SCRAMBLED_SOBOL64}};

const std::map<std::string, curandOrdering_t> orderings{
    {"default", CURAND_ORDERING_PSEUDO_DEFAULT}, {"best", CURAND_ORDERING_PSEUDO_BEST},
    {"seeded", CURAND_ORDERING_PSEUDO_SEEDED},   {"legacy", CURAND_ORDERING_PSEUDO_LEGACY},
    {"dynamic", CURAND_ORDERING_PSEUDO_DYNAMIC}, {"quasi", CURAND_ORDERING_QUASI_DEFAULT}};

void add_outputs(const std::string& peer, curandGenerator_t generator) {
  for (const auto& [output, fill] : outputs) {
    if (fill(generator, 4096) == CURAND_STATUS_TYPE_ERROR) continue;  // no 32-bit words in Sobol64
    add(output + '/' + peer, buffer_bytes, 5,
        [generator, fill = fill] { check_curand(fill(generator, buffer_bytes)); });
  }
  // Not every generator has Poisson.
  if (curandGeneratePoisson(generator, buffer<unsigned>(), 4096, 10) == CURAND_STATUS_SUCCESS) {
    add("poisson-10/" + peer, law_values, 3, [generator] {
      check_curand(curandGeneratePoisson(generator, buffer<unsigned>(), law_values, 10));
    });
  }
  add("small-fill/" + peer, 1, 2000,
      [generator] { check_curand(curandGenerateUniform(generator, buffer<float>(), 4096)); });
}

}  // namespace

void add_curand_fills() {
  for (const auto& [generator_name, type] : generators) {
    for (const auto& [ordering_name, ordering] : orderings) {
      curandGenerator_t generator = nullptr;
      check_curand(curandCreateGenerator(&generator, type));
      if (curandSetGeneratorOrdering(generator, ordering) == CURAND_STATUS_SUCCESS) {
        add_outputs("cuRAND " + generator_name + ' ' + ordering_name, generator);
      } else {
        check_curand(curandDestroyGenerator(generator));
      }
    }
  }
}

}  // namespace bench
