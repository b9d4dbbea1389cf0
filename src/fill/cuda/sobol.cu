#include <gridrand/fill/sobol.hpp>

namespace gridrand::detail {

void run_sobol(on_cuda place, const sobol_job& job, const sobol_law& law) {
  all_samplers::for_each([&](auto tag) {
    using sampler = typename decltype(tag)::type;
    if constexpr (maps_one_input<sampler>()) {
      if (law.listed_as != all_samplers::find<sampler>()) return;
      launch_sobol(place, job, static_cast<const same_law<sampler>*>(law.law)->law);
    }
  });
}

}  // namespace gridrand::detail
