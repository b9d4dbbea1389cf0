// One sequence among many threads, each way. Every thread sums f32 normals, as in gpu_draws.cu.
#include "gpu_threads.cuh"

namespace bench {
namespace {

constexpr int draws = 256;

template <class Source>
__device__ void sum_normals(Source& source, int count, float* out) {
  float sum = 0;
  for (int i = 0; i < count; ++i) sum += source.draw(gr::normal<float>{0, 1});
  out[thread_index()] = sum;
}

__global__ void in_turns(gr::seed key, int count, float* out) {
  gr::take_turns turns{gr::generator<>{key}, thread_index(), threads};
  sum_normals(turns, count, out);
}

__global__ void cursor_per_block(gr::seed key, int count, float* out) {
  __shared__ gr::shared_sequence<> cursor;
  if (threadIdx.x == 0) cursor.reset(gr::generator<>{key, gr::sequence{blockIdx.x}});
  __syncthreads();
  sum_normals(cursor, count, out);
}

__global__ void cursor_per_grid(gr::shared_sequence<>* cursor, int count, float* out) {
  sum_normals(*cursor, count, out);
}

}  // namespace

void add_sharing() {
  constexpr double values = double{threads} * draws;
  add("take-turns/gridrand", values, 3,
      [] { in_turns<<<blocks, block_size>>>(gr::seed{seed}, draws, buffer<float>()); });
  add("cursor-per-block/gridrand", values, 3,
      [] { cursor_per_block<<<blocks, block_size>>>(gr::seed{seed}, draws, buffer<float>()); });
  add("cursor-per-grid/gridrand", [](benchmark::State& state) {
    const gr::shared_sequence<> start{gr::generator<>{gr::seed{seed}}};
    auto* cursor = state_array<gr::shared_sequence<>>();
    check(cudaMemcpy(cursor, &start, sizeof start, cudaMemcpyHostToDevice));
    time_calls(state, values, 1, [cursor] {
      cursor_per_grid<<<blocks, block_size>>>(cursor, draws, buffer<float>());
    });
  });
}

}  // namespace bench
