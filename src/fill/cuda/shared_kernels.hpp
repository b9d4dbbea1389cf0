// Which kernels each listed sampler has.
#pragma once

#include <gridrand/fill/cuda.hpp>

namespace gridrand::detail {

/// These run near the speed of memory, so each has kernels for each engine. The rest share one
/// general kernel among the engines, which keeps the build from growing as their product.
using tuned_samplers = joined<type_list<bits<u32>, bits<u64>, bits<u8>>, in_reals<uniform>,
                              in_reals<normal>, in_reals<exponential>>;

/// Launches the fill if the engine has a kernel of its own for it. engines/ instantiates this.
template <class Engine>
bool try_tuned(on_cuda place, const cuda_source<Engine>& source, const listed_fill& job);

/// Launches a sampler that is not tuned, if both it and the fill suit the fused or shifted kernel.
bool try_fused_listed(on_cuda place, const cuda_source<philox>& source, const listed_fill& job);

/// Launches a fill of counts from a table of their steps, if they have one and it repays its
/// making.
bool try_count_steps(on_cuda place, const listed_source& source, const listed_fill& job);

/// Launches the fused or the shifted kernel, if the fill suits one and its values have the law's
/// type.
template <int BlocksPerThread, class Law>
bool try_fused(on_cuda place, const cuda_source<philox>& source, const Law& law,
               const listed_fill& job) {
  auto* out = static_cast<typename Law::result_type*>(job.out);
  if (job.bytes != sizeof *out) return false;
  if (!suits_fused<Law>(source, out, job.area)) {
    return try_shifted<BlocksPerThread>(place, source, law, out, job.area);
  }
  launch_fused<BlocksPerThread>(place, source.by_value, law, out, job.area);
  return true;
}

}  // namespace gridrand::detail
