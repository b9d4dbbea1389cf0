// The kernels that one engine has to itself. Each listed engine has a file in this folder.
#pragma once

#include "../shared_kernels.hpp"

namespace gridrand::detail {

template <class Engine>
bool try_tuned(on_cuda place, const cuda_source<Engine>& source, const listed_fill& job) {
  if constexpr (is_same<Engine, philox>) {
    if (try_fused_listed(place, source, job)) return true;
  }
  bool launched = false;
  tuned_samplers::for_each([&](auto tag) {
    using law = typename decltype(tag)::type;
    if (job.index != all_samplers::find<law>()) return;
    launch_kernel(place, source, *static_cast<const law*>(job.sampler),
                  static_cast<typename law::result_type*>(job.out), job.area);
    launched = true;
  });
  return launched;
}

}  // namespace gridrand::detail
