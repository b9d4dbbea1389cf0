"""gridrand's headers inside a CuPy RawKernel, beside a fill of the same values."""

import cupy

import gridrand

SOURCE = r"""
#include <gridrand/gridrand.hpp>
namespace gr = gridrand;

extern "C" __global__ void paths(gr::u64 seed, int steps, float* out) {
  const unsigned path = blockIdx.x * blockDim.x + threadIdx.x;
  gr::generator<> rng{gr::seed{seed}, gr::sequence{path}};
  for (int i = 0; i < steps; ++i) out[path * steps + i] = rng.draw(gr::normal<float>{});
}
"""

kernel = cupy.RawKernel(SOURCE, "paths", options=("-std=c++17", f"-I{gridrand.get_include()}"))
steps = cupy.empty((256, 100), cupy.float32)
kernel((1,), (256,), (cupy.uint64(1234), cupy.int32(100), steps))

seventh = gridrand.Generator(1234, sequence=7).normal(out=cupy.empty(100, cupy.float32))
assert (steps[7] == seventh).all()
