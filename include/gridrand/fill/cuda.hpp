// The seam between fill() and the CUDA kernels. The library holds the kernels of the listed
// engines and distributions. For any other, and for fill_each, nvcc builds them in the caller's
// file.
#pragma once

#include <gridrand/fill/cuda_source.hpp>
#include <gridrand/fill/device_generator.hpp>
#include <gridrand/fill/parameters.hpp>
#include <gridrand/fill/samplers.hpp>

#if defined(__CUDACC__)
#include <gridrand/fill/kernels/launch.cuh>
#endif

namespace gridrand::detail {

/// The table in device memory that a fill reads, or null.
template <class Laws>
const void* table_read_by([[maybe_unused]] const Laws& laws) {
  using law = law_of_element<Laws>;
  if constexpr (is_same<Laws, same_law<law>> && reads_table<law>) {
    const auto& table = laws.law.table();
    return table.device_entries != nullptr ? table.device_entries : table.entries;
  } else {
    return nullptr;
  }
}

/// A fill by the sampler at `index` in all_samplers.
struct listed_fill {
  int index;
  const void* sampler;
  void* out;
  int bytes;  // of a value
  region area;
};

void launch_listed(on_cuda place, const listed_source& source, const listed_fill& job);

/// `source` is a cuda_source or a listed_source.
template <class Source, class Laws, class T>
void dispatch(on_cuda place, const Source& source, const Laws& laws, T* out, const region& area) {
  using law = law_of_element<Laws>;
  constexpr bool one_law = is_same<Laws, same_law<law>>;
  check_cuda_fill(place, area.empty() ? nullptr : out, source.on_device == nullptr,
                  {source.on_device, table_read_by(laws)});
  if (area.empty()) return;
  if constexpr (one_law && listed_as<law> >= 0 && Source::has_listed_engine) {
    const sampler_of<law>& sampler = laws.law;
    launch_listed(place, source, {listed_as<law>, &sampler, out, sizeof *out, area});
  } else {
#if defined(__CUDACC__)
    if constexpr (one_law && !needs_retries<law>) {
      launch_kernel(place, source, laws.law, out, area);
    } else {
      launch_general(place, any_source_of(source), laws, out, sizeof *out, area);
    }
#else
    static_assert(sizeof(Laws) == 0,
                  "on CUDA, fill_each and fills of your own distribution must be compiled by nvcc");
#endif
  }
}

}  // namespace gridrand::detail
