// A Sobol fill as the back ends see it.
#pragma once

#include <gridrand/fill/cpu.hpp>
#include <gridrand/quasi/sobol.hpp>

namespace gridrand {

/// What lies together in memory: the coordinates of a point, as in SciPy, or all the points' values
/// of a dimension, as in cuRAND.
enum class sobol_order { by_point, by_dimension };

namespace detail {

struct sobol_job {
  sobol points;
  u64 first;
  u64 count;
  sobol_order order;
  void* out;

  /// Where the value of point `index` in `dimension` goes.
  [[nodiscard]] GRIDRAND_FN u64 place_of(u64 index, u32 dimension) const {
    return order == sobol_order::by_point ? (index - first) * points.dimensions() + dimension
                                          : dimension * count + (index - first);
  }
};

struct sobol_law {
  const void* law;    // a same_law
  int listed_as;      // the index in all_samplers, or -1
  word_map user_map;  // for what is not listed, on the CPU
  value_shape value;
};

void check_sobol_job(const sobol_job& job, value_shape value, bool on_device);
void run_sobol(on_cpu place, const sobol_job& job, const sobol_law& law);
void run_sobol(on_cuda place, const sobol_job& job, const sobol_law& law);

}  // namespace detail
}  // namespace gridrand
