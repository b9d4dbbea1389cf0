// The kernels of every listed distribution, for one engine. Each engine has its own file so that
// they compile side by side.
#pragma once

#include <gridrand/engines/all.hpp>
#include <gridrand/fill/cuda.hpp>

namespace gridrand::detail {

template <class Engine, class Distribution>
void launch_erased(on_cuda place, const cuda_source<Engine>& source, const void* law, void* out,
                   const region& area) {
  launch_kernel(place, source, *static_cast<const Distribution*>(law),
                static_cast<typename Distribution::result_type*>(out), area);
}

template <class Engine, class... Distributions>
auto launcher(int index, type_list<Distributions...> /*list*/) {
  using function = void (*)(on_cuda, const cuda_source<Engine>&, const void*, void*, const region&);
  static constexpr function launchers[] = {launch_erased<Engine, Distributions>...};
  return launchers[index];
}

template <class Engine>
void launch_listed(int index, on_cuda place, const cuda_source<Engine>& source, const void* law,
                   void* out, const region& area) {
  launcher<Engine>(index, all_distributions{})(place, source, law, out, area);
}

}  // namespace gridrand::detail
