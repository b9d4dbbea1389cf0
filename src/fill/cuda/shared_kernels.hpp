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

}  // namespace gridrand::detail
