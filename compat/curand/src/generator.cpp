#include "generator.hpp"

#include "directions.hpp"

using namespace gridrand;
using namespace gridrand::compat;

curandGenerator_st::curandGenerator_st(const stream_settings& settings) : settings_{settings} {
  const auto make = is_quasi() ? (settings.on_host ? make_host_sobol : make_device_sobol)
                               : (settings.on_host ? make_host_lanes : make_device_lanes);
  ordered_ = make(settings.kind);
  // Sobol's table is not left to the first call, which may be under graph capture.
  if (is_quasi()) restart();
}

bool curandGenerator_st::is_quasi() const {
  return settings_.kind == engine::sobol32 || settings_.kind == engine::sobol64;
}

curandStatus_t curandGenerator_st::set_seed(u64 seed) {
  if (is_quasi()) return CURAND_STATUS_TYPE_ERROR;
  if (seed != settings_.seed) is_started_ = false;
  settings_.seed = seed;
  return CURAND_STATUS_SUCCESS;
}

curandStatus_t curandGenerator_st::set_offset(u64 offset) {
  offset_ = offset;
  is_started_ = false;
  return CURAND_STATUS_SUCCESS;
}

bool curandGenerator_st::accepts(curandOrdering_t ordering) const {
  switch (ordering) {
    case CURAND_ORDERING_PSEUDO_BEST:
    case CURAND_ORDERING_PSEUDO_DEFAULT:
    case CURAND_ORDERING_PSEUDO_LEGACY:
      return !is_quasi();
    case CURAND_ORDERING_PSEUDO_SEEDED:
      return settings_.kind == engine::xorwow;
    case CURAND_ORDERING_PSEUDO_DYNAMIC:
      return !is_quasi() && !settings_.on_host;
    case CURAND_ORDERING_QUASI_DEFAULT:
      return is_quasi();
  }
  return false;
}

curandStatus_t curandGenerator_st::set_ordering(curandOrdering_t ordering) {
  if (!accepts(ordering)) return CURAND_STATUS_OUT_OF_RANGE;
  if (ordering == ordering_) return CURAND_STATUS_SUCCESS;
  dynamic_ = ordering == CURAND_ORDERING_PSEUDO_DYNAMIC ? make_dynamic() : nullptr;
  ordering_ = ordering;
  settings_.seeds_each_lane = ordering == CURAND_ORDERING_PSEUDO_SEEDED;
  settings_.legacy = ordering == CURAND_ORDERING_PSEUDO_LEGACY;
  is_started_ = false;
  return CURAND_STATUS_SUCCESS;
}

curandStatus_t curandGenerator_st::set_dimensions(unsigned dimensions) {
  if (!is_quasi()) return CURAND_STATUS_TYPE_ERROR;
  if (dimensions == 0 || dimensions > most_dimensions) return CURAND_STATUS_OUT_OF_RANGE;
  settings_.dimensions = dimensions;
  return restart();
}

curandStatus_t curandGenerator_st::set_queue(cudaStream_t queue) {
  settings_.queue = queue;
  return CURAND_STATUS_SUCCESS;
}

curandStatus_t curandGenerator_st::restart() {
  is_started_ = false;
  (dynamic_ ? dynamic_ : ordered_)->restart(settings_, offset_);
  is_started_ = true;
  return CURAND_STATUS_SUCCESS;
}

curandDiscreteDistribution_st curandGenerator_st::table_for(double mean) {
  if (mean != mean_) {
    auto table = std::make_unique<count_table>(mean);
    // Freeing the old table waits for the kernels that read it.
    if (!settings_.on_host) device_table_ = table->on_device();
    table_ = std::move(table);
    mean_ = mean;
  }
  return settings_.on_host ? table_->on_host() : device_table_.view;
}

curandStatus_t curandGenerator_st::generate(request call) {
  if (call.kind == output::poisson && !is_table_mean(call.mean)) {
    return CURAND_STATUS_OUT_OF_RANGE;
  }
  if (call.count % settings_.dimensions != 0) return CURAND_STATUS_LENGTH_NOT_MULTIPLE;
  // No array is as long as this, and below it rows can be counted in 32 bits.
  if (call.out == nullptr || call.count > u64{1} << 42) return CURAND_STATUS_OUT_OF_RANGE;
  if (call.kind == output::poisson) call.table = table_for(call.mean);
  if (!is_started_) restart();
  offset_ += (dynamic_ ? dynamic_ : ordered_)->generate(settings_, call);
  return CURAND_STATUS_SUCCESS;
}
