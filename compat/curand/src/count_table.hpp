// Makes the tables that curandDiscreteDistribution_st reads.
#pragma once

#include <vector>

#include <gridrand/fill/device_memory.hpp>

#include "../include/gridrand_curand/counts.hpp"

namespace gridrand::compat {

/// cuRAND's limits, which let a NaN through.
inline bool is_table_mean(double mean) {
  return !(mean <= 0 || mean > 400000);
}

/// One block of memory, which starts with the struct that points into it.
class count_table {
 public:
  /// Of the Poisson law. A mean that is NaN gives every bit set, as in the core.
  explicit count_table(double mean);

  [[nodiscard]] curandDiscreteDistribution_st on_host() const { return view_of(block_.data()); }

  /// The view is also at the start of the memory.
  struct device_copy {
    detail::device_memory memory;
    curandDiscreteDistribution_st view;
  };
  [[nodiscard]] device_copy on_device() const;

 private:
  [[nodiscard]] curandDiscreteDistribution_st view_of(const void* block) const;

  std::vector<uint2> block_;
  int guide_bits_ = 10;
  u32 first_ = ~u32{0};
};

}  // namespace gridrand::compat
