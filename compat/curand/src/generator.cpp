#include "generator.hpp"

#include <utility>

#include <gridrand/fill/cuda_checks.hpp>

#include "directions.hpp"

using namespace gridrand;
using namespace gridrand::compat;

namespace {

std::unique_ptr<stream> make_ordered(engine kind, bool on_host) {
  switch (kind) {
    case engine::mtgp32:
      return on_host ? make_host_mtgp32() : make_device_mtgp32();
    case engine::mt19937:
      return on_host ? make_host_mt19937() : make_device_mt19937();
    case engine::sobol32:
    case engine::sobol64:
      return on_host ? make_host_sobol(kind) : make_device_sobol(kind);
    default:
      return on_host ? make_host_lanes(kind) : make_device_lanes(kind);
  }
}

}  // namespace

curandGenerator_st::curandGenerator_st(const stream_settings& settings)
    : settings_{settings}, ordered_{make_ordered(settings.kind, settings.on_host)} {
  if (is_quasi()) restart();  // which makes its table
}

bool curandGenerator_st::is_quasi() const {
  return settings_.kind == engine::sobol32 || settings_.kind == engine::sobol64;
}

bool curandGenerator_st::is_twister() const {
  return settings_.kind == engine::mtgp32 || settings_.kind == engine::mt19937;
}

bool curandGenerator_st::is_captured() const {
  return !settings_.on_host && detail::is_capturing(on_cuda{settings_.queue});
}

curandStatus_t curandGenerator_st::set_seed(u64 seed) {
  if (is_quasi()) return CURAND_STATUS_TYPE_ERROR;
  if (seed != settings_.seed) is_started_ = false;
  settings_.seed = seed;
  return CURAND_STATUS_SUCCESS;
}

curandStatus_t curandGenerator_st::set_offset(u64 offset) {
  if (is_twister()) return CURAND_STATUS_TYPE_ERROR;
  offset_ = offset;
  is_started_ = false;
  return CURAND_STATUS_SUCCESS;
}

bool curandGenerator_st::accepts(curandOrdering_t ordering) const {
  switch (ordering) {
    case CURAND_ORDERING_PSEUDO_BEST:
      return !is_quasi() && !(settings_.kind == engine::mt19937 && settings_.on_host);
    case CURAND_ORDERING_PSEUDO_DEFAULT:
    case CURAND_ORDERING_PSEUDO_LEGACY:
      return !is_quasi();
    case CURAND_ORDERING_PSEUDO_SEEDED:
      return settings_.kind == engine::xorwow;
    case CURAND_ORDERING_PSEUDO_DYNAMIC:
      return !is_quasi() && !settings_.on_host && settings_.kind != engine::mt19937;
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
  // A graph would hold the set-up, and each replay would start again.
  if (!is_quasi() && is_captured()) return CURAND_STATUS_INITIALIZATION_FAILED;
  is_started_ = false;
  (dynamic_ ? dynamic_ : ordered_)->restart(settings_, is_twister() ? 0 : offset_);
  is_started_ = true;
  return CURAND_STATUS_SUCCESS;
}

curandDiscreteDistribution_st curandGenerator_st::table_for(double mean) {
  if (mean != mean_) {
    auto table = std::make_unique<count_table>(mean);
    // Freeing the old table waits for the kernels that read it, but not for a graph's replays.
    if (!settings_.on_host) {
      count_table::device_copy old = std::exchange(device_table_, table->on_device());
      if (std::exchange(is_table_in_a_graph_, false)) tables_of_graphs_.push_back(std::move(old));
    }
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
  stream& own = dynamic_ ? *dynamic_ : *ordered_;
  const bool has_table = call.kind == output::poisson;
  if (is_captured()) {
    if (!is_started_ || (has_table && call.mean != mean_))
      return CURAND_STATUS_INITIALIZATION_FAILED;
    if (!own.advances_in_a_graph(call)) {
      return is_quasi() ? CURAND_STATUS_TYPE_ERROR : CURAND_STATUS_LENGTH_NOT_MULTIPLE;
    }
    is_table_in_a_graph_ |= has_table;
  }
  if (has_table) call.table = table_for(call.mean);
  if (!is_started_) restart();
  offset_ += own.generate(settings_, call);
  return CURAND_STATUS_SUCCESS;
}
