// Sobol points in bulk. It throws as fills do.
//
//   const gr::sobol_table table{dimensions};  // in a gr::portable, for CUDA
//   gr::fill_sobol(gr::on_cpu{}, gr::sobol{table, seed}, gr::uniform<double>{}, out, n);
#pragma once

#include <cstddef>

#include <gridrand/fill/cuda.hpp>
#include <gridrand/fill/host_callable.hpp>
#include <gridrand/fill/portable.hpp>
#include <gridrand/fill/sobol_job.hpp>
#include <gridrand/fill/validate.hpp>

#if defined(__CUDACC__)
#include <gridrand/fill/kernels/sobol.cuh>
#endif

namespace gridrand {

/// Writes points.at(i, d, law) for `count` points from `first` on, and for every dimension: that is
/// count * points.dimensions() values. A law of one word has 2^32 points, and one of two has 2^64.
template <class Place, class Distribution, class = detail::if_callable_law<Place, Distribution>>
void fill_sobol(Place place, const sobol& points, const Distribution& law,
                typename Distribution::result_type* out, std::size_t count, u64 first = 0,
                sobol_order order = sobol_order::by_point) {
  using namespace detail;
  if constexpr (suits_sobol<Distribution>()) {
    constexpr bool on_device = is_same<Place, on_cuda>;
    constexpr value_shape value{words_per_value<Distribution>, sizeof *out};
    const sobol_job job{points, first, count, order, out};
    validate_for<Place>(law);
    check_sobol_job(job, value, on_device);
    if constexpr (on_device) {
      const sobol_view& table = sobol_access::table(points);
      check_cuda_fill(place, count == 0 ? nullptr : out, false,
                      {table.device_rows != nullptr ? table.device_rows : table.rows,
                       table_read_by(same_law<Distribution>{law})});
    }
    if constexpr (listed_as<Distribution> >= 0) {
      const same_law<sampler_of<Distribution>> sampler{law};
      run_sobol(place, job, {&sampler, listed_as<Distribution>, nullptr, value});
    } else if constexpr (!on_device) {
      const same_law<Distribution> own{law};
      run_sobol(place, job, {&own, -1, map_one_by_one<same_law<Distribution>>, value});
    } else {
#if defined(__CUDACC__)
      launch_sobol(place, job, law);
#else
      static_assert(!on_device, "on CUDA, fills of your own distribution must be compiled by nvcc");
#endif
    }
  }
}

}  // namespace gridrand
