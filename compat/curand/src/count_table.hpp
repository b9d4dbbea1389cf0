// Makes the tables that curandDiscreteDistribution_st reads.
#pragma once

#include <vector>

#include <gridrand/fill/device_memory.hpp>

#include "../device/counts.hpp"

namespace gridrand::compat {

/// cuRAND's limits, which let a NaN through.
inline bool is_table_mean(double mean) {
  return !(mean <= 0 || mean > 400000);
}

class count_table {
 public:
  /// Of the Poisson law. A mean that is NaN gives every bit set, as in the core.
  explicit count_table(double mean);

  [[nodiscard]] curandDiscreteDistribution_st on_host() const {
    return {guide_.data(), limits_.data(), static_cast<u32>(32 - guide_bits_), first_};
  }

  /// The view is also at the start of the memory, where NVIDIA's kernels find a table of theirs.
  struct device_copy {
    detail::device_memory memory;
    curandDiscreteDistribution_st view;
  };
  [[nodiscard]] device_copy on_device() const;

 private:
  u32 first_ = ~u32{0};
  std::vector<u32> limits_;
  int guide_bits_ = 10;
  std::vector<uint2> guide_;
};

}  // namespace gridrand::compat
