// One fill of each kernel at every size, and cuRAND's normals. An item is a call.
#include <curand.h>

#include <algorithm>

#include "check_curand.hpp"
#include "gpu_timing.cuh"
#include "sizes.hpp"

namespace bench {
namespace {

int calls_of(std::size_t size) {
  return static_cast<int>(std::clamp<std::size_t>(1000000000 / size, 1, 300));
}

template <class Engine, class Distribution>
void add_column(const std::string& column, gr::generator<Engine> start, Distribution law) {
  for (const std::size_t size : swept_sizes()) {
    add(size_key(size, column) + "/gridrand", 1, calls_of(size), [=] {
      gr::generator<Engine> rng = start;
      gr::fill(gr::on_cuda{}, rng, law, buffer<float>(), size);
    });
  }
}

void add_curand(const std::string& name, curandRngType_t type) {
  curandGenerator_t made = nullptr;
  check_curand(curandCreateGenerator(&made, type));
  check_curand(curandSetGeneratorOrdering(made, CURAND_ORDERING_PSEUDO_DYNAMIC));
  for (const std::size_t size : swept_sizes()) {
    add(size_key(size, "cuRAND's normal") + '/' + name, 1, calls_of(size),
        [=] { check_curand(curandGenerateNormal(made, buffer<float>(), size, 0, 1)); });
  }
}

}  // namespace

void add_sizes() {
  const gr::seed seed{1234};
  const gr::generator<> philox{seed};
  const gr::normal<float> normal{0, 1};
  add_column("uniform", philox, gr::uniform<float>{});
  add_column("normal", philox, normal);
  add_column("normal, odd position", gr::generator<>{seed, gr::sequence{0}, gr::position{1}},
             normal);
  add_column("normal, ChaCha20", gr::generator<gr::chacha20>{gr::secret_key_from_os()}, normal);
  add_column("normal, XORWOW", gr::generator<gr::xorwow>{seed}, normal);
  add_column("normal, philox_sfc32", gr::generator<gr::philox_sfc32>{seed}, normal);
  add_column("gamma", philox, gr::gamma<float>{2.5});
  add_column("gamma, philox_sfc32", gr::generator<gr::philox_sfc32>{seed}, gr::gamma<float>{2.5});
  add_curand("Philox", CURAND_RNG_PSEUDO_PHILOX4_32_10);
  add_curand("XORWOW", CURAND_RNG_PSEUDO_XORWOW);
}

}  // namespace bench
