// Can many threads take successive numbers from one state? Yes, in two ways.
#include <gridrand/gridrand.hpp>

#include "managed.cuh"

namespace gr = gridrand;

constexpr int threads = 4;
constexpr int rounds = 2;

// Thread t gets values t, t + 4, t + 8 ...: the same in every run.
__global__ void in_turns(gr::generator<> rng, float* out) {
  gr::take_turns turns{rng, threadIdx.x, blockDim.x};
  for (int i = 0; i < rounds; ++i)
    out[i * threads + threadIdx.x] = turns.draw(gr::uniform<float>{});
}

// Each value goes to whichever thread asks next, so threads may take different numbers of them.
__global__ void on_demand(gr::generator<> rng, float* out) {
  __shared__ gr::shared_sequence<> cursor;
  if (threadIdx.x == 0) cursor.reset(rng);
  __syncthreads();
  for (int i = 0; i < rounds; ++i)
    out[i * threads + threadIdx.x] = cursor.draw(gr::uniform<float>{});
}

void print(const char* label, const float* values) {
  std::printf("%-10s", label);
  for (int i = 0; i < threads * rounds; ++i) std::printf(" %.6f", values[i]);
  std::printf("\n");
}

int main() {
  gr::generator<> rng{gr::seed{1234}};
  auto* turns = managed<float>(threads * rounds);
  auto* demand = managed<float>(threads * rounds);
  in_turns<<<1, threads>>>(rng, turns);
  on_demand<<<1, threads>>>(rng, demand);
  wait_for_kernels();

  float alone[threads * rounds];
  for (float& value : alone) value = rng.draw(gr::uniform<float>{});
  print("one thread", alone);
  print("in turns", turns);
  print("on demand", demand);
}
