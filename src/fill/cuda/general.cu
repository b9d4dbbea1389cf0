#include "shared_kernels.hpp"

namespace gridrand::detail {
namespace {

void launch_general_listed(on_cuda place, const any_source<all_engines>& source,
                           const listed_fill& job) {
  all_samplers::for_each([&](auto tag) {
    using law = typename decltype(tag)::type;
    if constexpr (tuned_samplers::find<law>() < 0) {
      if (job.index != all_samplers::find<law>()) return;
      launch_general(place, source, same_law<law>{*static_cast<const law*>(job.sampler)}, job.out,
                     job.bytes, job.area);
    }
  });
}

}  // namespace

void launch_listed(on_cuda place, const listed_source& source, const listed_fill& job) {
  if (try_count_steps(place, source, job)) return;
  bool launched = false;
  source.visit([&](const auto& own) { launched = try_tuned(place, own, job); });
  if (!launched) launch_general_listed(place, any_source_of(source), job);
}

}  // namespace gridrand::detail
