// Generators passed by reference through nested device functions. test_machine_code.py reads what
// ptxas says of each kernel.
#include <gridrand/gridrand.hpp>

namespace gr = gridrand;

__constant__ gr::normal<float> in_constant_memory;

template <class Source>
__device__ double inner(Source& rng) {
  return rng.draw(in_constant_memory) + rng.draw(gr::normal<double>{}) +
         rng.draw(gr::exponential<float>{}) + rng.draw(gr::exponential<double>{});
}

template <class Source>
__device__ double outer(Source& rng, int count) {
  double sum = 0;
  for (int i = 0; i < count; ++i) sum += rng.draw(gr::uniform<float>{}) < 0.5F ? inner(rng) : 1;
  return sum;
}

template <class Engine>
__global__ void started_inside(typename Engine::key_type key, gr::u64 start, int count,
                               double* out) {
  gr::generator<Engine> rng{key, gr::sequence{threadIdx.x}, gr::position{start}};
  out[threadIdx.x] = outer(rng, count);
  rng.discard(start);
  out[threadIdx.x] += inner(rng);
}

template __global__ void started_inside<gr::philox>(gr::seed, gr::u64, int, double*);
template __global__ void started_inside<gr::xorwow>(gr::seed, gr::u64, int, double*);
template __global__ void started_inside<gr::philox_sfc32>(gr::seed, gr::u64, int, double*);
template __global__ void started_inside<gr::chacha20>(gr::secret_key, gr::u64, int, double*);

__global__ void shared_by_threads(gr::generator<> rng, gr::shared_sequence<>* cursor, double* out) {
  gr::take_turns turns{rng, threadIdx.x, blockDim.x};
  out[threadIdx.x] = inner(turns) + inner(*cursor) + gr::at(rng, threadIdx.x, gr::normal<>{});
}

// Retries, searches and parameters that are known only at run time.
__global__ void with_retries(gr::seed seed, double parameter, gr::table_view table, double* out) {
  gr::generator<> rng{seed, gr::sequence{threadIdx.x}};
  double sum = rng.draw(gr::gamma<float>{static_cast<float>(parameter)});
  sum += rng.draw(gr::beta<>{parameter, 2}) + rng.draw(gr::truncated_normal<>{0, 1, parameter, 9});
  sum += rng.draw(gr::poisson<gr::i32>{sum}) + rng.draw(gr::binomial<gr::i32>{1000, parameter});
  sum +=
      rng.draw(gr::integers<gr::u32>{0, threadIdx.x}) + rng.draw(gr::categorical<gr::u32>{table});
  out[gr::permutation{rng, blockDim.x}[threadIdx.x]] = sum;
}

// The control: a run-time index must show as a stack frame.
__global__ void needs_a_stack(gr::generator<> rng, int index, gr::u32* out) {
  gr::u32 words[64];
  for (gr::u32& word : words) word = rng();
  words[index / 2] = 0;
  *out = words[index];
}
