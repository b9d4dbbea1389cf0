#include "shared_kernels.hpp"

namespace gridrand::detail {

bool try_fused_listed(on_cuda place, const cuda_source<philox>& source, const listed_fill& job) {
  bool launched = false;
  all_samplers::for_each([&](auto tag) {
    using law = typename decltype(tag)::type;
    if (job.index != all_samplers::find<law>()) return;
    [[maybe_unused]] const auto& sampler = *static_cast<const law*>(job.sampler);
    if constexpr (has_origin<law> && words_per_value<law> == 1) {
      // These seldom reject.
      launched = try_fused<4>(place, source, narrowed<law, u32>{sampler}, job) ||
                 try_fused<4>(place, source, narrowed<law, u8>{sampler}, job);
    } else if constexpr (!needs_retries<law> && tuned_samplers::find<law>() < 0) {
      launched = try_fused<4>(place, source, sampler, job);
    }
  });
  return launched;
}

}  // namespace gridrand::detail
