#include "shared_kernels.hpp"

namespace gridrand::detail {

void launch_general_listed(on_cuda place, const any_source& source, const listed_fill& job) {
  all_samplers::for_each([&](auto tag) {
    using law = typename decltype(tag)::type;
    if constexpr (tuned_samplers::find<law>() < 0) {
      if (job.index != all_samplers::find<law>()) return;
      launch_general(place, source, same_law<law>{*static_cast<const law*>(job.sampler)}, job.out,
                     job.bytes, job.area);
    }
  });
}

}  // namespace gridrand::detail
