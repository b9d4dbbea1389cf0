// A generator's settings, and cuRAND's rules for what changing one does.
#pragma once

#include <memory>
#include <vector>

#include "../include/curand.h"
#include "count_table.hpp"
#include "stream.hpp"

// NOLINTNEXTLINE(readability-identifier-naming)
struct curandGenerator_st {
 public:
  explicit curandGenerator_st(const gridrand::compat::stream_settings& settings);

  curandStatus_t set_seed(gridrand::u64 seed);
  curandStatus_t set_offset(gridrand::u64 offset);
  curandStatus_t set_ordering(curandOrdering_t ordering);
  curandStatus_t set_dimensions(unsigned dimensions);
  curandStatus_t set_queue(cudaStream_t queue);
  curandStatus_t restart();

  [[nodiscard]] bool has_long_words() const {
    return settings_.kind == gridrand::compat::engine::sobol64;
  }

  /// For a count that is not 0.
  curandStatus_t generate(gridrand::compat::request call);

 private:
  [[nodiscard]] bool is_quasi() const;
  [[nodiscard]] bool is_twister() const;
  [[nodiscard]] bool is_captured() const;
  [[nodiscard]] bool accepts(curandOrdering_t ordering) const;
  curandDiscreteDistribution_st table_for(double mean);

  gridrand::compat::stream_settings settings_;
  std::unique_ptr<gridrand::compat::stream> ordered_;
  std::unique_ptr<gridrand::compat::stream> dynamic_;  // null under other orderings
  gridrand::u64 offset_ = 0;                           // where a restart would begin
  curandOrdering_t ordering_ = CURAND_ORDERING_PSEUDO_DEFAULT;
  bool is_started_ = false;

  // The table of the last mean.
  double mean_ = 0;
  std::unique_ptr<gridrand::compat::count_table> table_;
  gridrand::compat::count_table::device_copy device_table_{};
  bool is_table_in_a_graph_ = false;
  std::vector<gridrand::compat::count_table::device_copy> tables_of_graphs_;
};
