#include <stdexcept>

#include <gridrand/fill/sobol_job.hpp>

namespace gridrand::detail {

void check_sobol_job(const sobol_job& job, value_shape value, bool on_device) {
  const sobol_view& table = sobol_access::table(job.points);
  if (table.rows == nullptr) throw_bad_parameter("the points have no sobol_table");
  if (on_device && table.home != home::device) {
    throw_bad_parameter("a GPU cannot read a plain sobol_table: make it gr::portable");
  }
  const bool is_short = value.words == 1;
  const u64 last = is_short ? ~u32{0} : ~u64{0};
  if (job.count > 0 && (job.first > last || job.count - 1 > last - job.first)) {
    throw std::out_of_range{is_short ? "the fill would run past the last 32-bit Sobol point, "
                                       "2^32 - 1: a 64-bit type has more"
                                     : "the fill would run past the last Sobol point, 2^64 - 1"};
  }
  const u64 width = table.dimensions;
  plan_region({{0, job.count, job.count}, {0, width, width}}, job.out, width, {1, value.bytes});
}

}  // namespace gridrand::detail
