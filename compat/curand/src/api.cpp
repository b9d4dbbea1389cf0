// The C functions. They check handles, and turn exceptions into statuses.
#include <cstdio>
#include <new>
#include <optional>

#include <gridrand/fill/cuda_checks.hpp>

#include "directions.hpp"
#include "generator.hpp"

namespace {

using namespace gridrand;
using namespace gridrand::compat;

template <class Action>
curandStatus_t guarded(const void* handle, curandStatus_t if_cuda_fails,
                       const Action& action) noexcept {
  if (handle == nullptr) return CURAND_STATUS_NOT_INITIALIZED;
  try {
    return action();
  } catch (const detail::cuda_out_of_memory&) {
    return CURAND_STATUS_ALLOCATION_FAILED;
  } catch (const detail::cuda_earlier_fault&) {
    return CURAND_STATUS_PREEXISTING_FAILURE;
  } catch (const cuda_error&) {
    return if_cuda_fails;
  } catch (const std::bad_alloc&) {
    return CURAND_STATUS_ALLOCATION_FAILED;
  } catch (...) {
    return CURAND_STATUS_INTERNAL_ERROR;
  }
}

template <class Action>
curandStatus_t guarded(const void* handle, const Action& action) noexcept {
  return guarded(handle, CURAND_STATUS_LAUNCH_FAILURE, action);
}

std::optional<stream_settings> settings_for(curandRngType_t type, bool on_host) {
  switch (type) {
    case CURAND_RNG_PSEUDO_DEFAULT:
    case CURAND_RNG_PSEUDO_XORWOW:
      return {{engine::xorwow, on_host}};
    case CURAND_RNG_PSEUDO_MRG32K3A:
      return {{engine::mrg32k3a, on_host}};
    case CURAND_RNG_PSEUDO_PHILOX4_32_10:
      return {{engine::philox, on_host}};
    case CURAND_RNG_QUASI_DEFAULT:
    case CURAND_RNG_QUASI_SOBOL32:
      return {{engine::sobol32, on_host}};
    case CURAND_RNG_QUASI_SCRAMBLED_SOBOL32:
      return {{engine::sobol32, on_host, true}};
    case CURAND_RNG_QUASI_SOBOL64:
      return {{engine::sobol64, on_host}};
    case CURAND_RNG_QUASI_SCRAMBLED_SOBOL64:
      return {{engine::sobol64, on_host, true}};
    case CURAND_RNG_PSEUDO_MTGP32:
      return {{engine::mtgp32, on_host}};
    case CURAND_RNG_PSEUDO_MT19937:
      return {{engine::mt19937, on_host}};
    case CURAND_RNG_TEST:
      std::fputs("gridrand's replacement for cuRAND has no TEST generator\n", stderr);
  }
  return std::nullopt;
}

curandStatus_t create(curandGenerator_t* made, curandRngType_t type, bool on_host) {
  return guarded(made, CURAND_STATUS_INITIALIZATION_FAILED, [&] {
    const auto settings = settings_for(type, on_host);
    if (!settings) return CURAND_STATUS_TYPE_ERROR;
    *made = new curandGenerator_st{*settings};
    return CURAND_STATUS_SUCCESS;
  });
}

curandStatus_t generate(curandGenerator_t g, const request& call) {
  return guarded(g, [&] { return call.count == 0 ? CURAND_STATUS_SUCCESS : g->generate(call); });
}

curandStatus_t generate_bits(curandGenerator_t g, void* out, size_t n, bool long_words) {
  if (g != nullptr && n != 0 && g->has_long_words() != long_words) return CURAND_STATUS_TYPE_ERROR;
  return generate(g, {output::bits, out, n});
}

template <class Word, bool Scrambled>
direction_table<Word>& whole_table() {
  // Never freed, so that it outlasts the program's own static objects.
  static auto* const table = new direction_table<Word>{most_dimensions, Scrambled};
  return *table;
}

template <class Word, class Row>
curandStatus_t get_vectors(Row** vectors, int set_less_plain) {
  return guarded(vectors, [&] {
    if (set_less_plain != 0 && set_less_plain != 1) return CURAND_STATUS_OUT_OF_RANGE;
    auto& table = set_less_plain == 0 ? whole_table<Word, false>() : whole_table<Word, true>();
    *vectors = reinterpret_cast<Row*>(table.vectors.data());
    return CURAND_STATUS_SUCCESS;
  });
}

template <class Word>
curandStatus_t get_constants(Word** constants) {
  return guarded(constants, [&] {
    *constants = whole_table<Word, true>().origins.data();
    return CURAND_STATUS_SUCCESS;
  });
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
curandStatus_t curandCreateGenerator(curandGenerator_t* made, curandRngType_t type) {
  return create(made, type, false);
}
curandStatus_t curandCreateGeneratorHost(curandGenerator_t* made, curandRngType_t type) {
  return create(made, type, true);
}
curandStatus_t curandDestroyGenerator(curandGenerator_t g) {
  delete g;
  return g == nullptr ? CURAND_STATUS_NOT_INITIALIZED : CURAND_STATUS_SUCCESS;
}

curandStatus_t curandSetPseudoRandomGeneratorSeed(curandGenerator_t g, unsigned long long seed) {
  return guarded(g, [&] { return g->set_seed(seed); });
}
curandStatus_t curandSetGeneratorOffset(curandGenerator_t g, unsigned long long offset) {
  return guarded(g, [&] { return g->set_offset(offset); });
}
curandStatus_t curandSetGeneratorOrdering(curandGenerator_t g, curandOrdering_t ordering) {
  return guarded(g, [&] { return g->set_ordering(ordering); });
}
curandStatus_t curandSetQuasiRandomGeneratorDimensions(curandGenerator_t g, unsigned dimensions) {
  return guarded(g, [&] { return g->set_dimensions(dimensions); });
}
curandStatus_t curandSetStream(curandGenerator_t g, cudaStream_t stream) {
  return guarded(g, [&] { return g->set_queue(stream); });
}
curandStatus_t curandGenerateSeeds(curandGenerator_t g) {
  return guarded(g, [&] { return g->restart(); });
}

curandStatus_t curandGenerate(curandGenerator_t g, unsigned* out, size_t n) {
  return generate_bits(g, out, n, false);
}
curandStatus_t curandGenerateLongLong(curandGenerator_t g, unsigned long long* out, size_t n) {
  return generate_bits(g, out, n, true);
}
curandStatus_t curandGenerateUniform(curandGenerator_t g, float* out, size_t n) {
  return generate(g, {output::uniform_f32, out, n});
}
curandStatus_t curandGenerateUniformDouble(curandGenerator_t g, double* out, size_t n) {
  return generate(g, {output::uniform_f64, out, n});
}
curandStatus_t curandGenerateNormal(curandGenerator_t g, float* out, size_t n, float mean,
                                    float stddev) {
  return generate(g, {output::normal_f32, out, n, mean, stddev});
}
curandStatus_t curandGenerateNormalDouble(curandGenerator_t g, double* out, size_t n, double mean,
                                          double stddev) {
  return generate(g, {output::normal_f64, out, n, mean, stddev});
}
curandStatus_t curandGenerateLogNormal(curandGenerator_t g, float* out, size_t n, float mean,
                                       float stddev) {
  return generate(g, {output::log_normal_f32, out, n, mean, stddev});
}
curandStatus_t curandGenerateLogNormalDouble(curandGenerator_t g, double* out, size_t n,
                                             double mean, double stddev) {
  return generate(g, {output::log_normal_f64, out, n, mean, stddev});
}
curandStatus_t curandGeneratePoisson(curandGenerator_t g, unsigned* out, size_t n, double mean) {
  return generate(g, {output::poisson, out, n, mean});
}
curandStatus_t curandGeneratePoissonMethod(curandGenerator_t g, unsigned* out, size_t n,
                                           double mean, curandMethod_t /*method*/) {
  return curandGeneratePoisson(g, out, n, mean);
}

curandStatus_t curandCreatePoissonDistribution(double mean, curandDiscreteDistribution_t* made) {
  return guarded(made, CURAND_STATUS_PREEXISTING_FAILURE, [&] {
    if (!is_table_mean(mean)) return CURAND_STATUS_OUT_OF_RANGE;
    *made =
        static_cast<curandDiscreteDistribution_t>(count_table{mean}.on_device().memory.release());
    return CURAND_STATUS_SUCCESS;
  });
}
curandStatus_t curandDestroyDistribution(curandDiscreteDistribution_t table) {
  const detail::device_memory freed{table};
  return table == nullptr ? CURAND_STATUS_NOT_INITIALIZED : CURAND_STATUS_SUCCESS;
}

curandStatus_t curandGetDirectionVectors32(curandDirectionVectors32_t** vectors,
                                           curandDirectionVectorSet_t set) {
  return get_vectors<unsigned>(vectors, set - CURAND_DIRECTION_VECTORS_32_JOEKUO6);
}
curandStatus_t curandGetDirectionVectors64(curandDirectionVectors64_t** vectors,
                                           curandDirectionVectorSet_t set) {
  return get_vectors<unsigned long long>(vectors, set - CURAND_DIRECTION_VECTORS_64_JOEKUO6);
}
curandStatus_t curandGetScrambleConstants32(unsigned** constants) {
  return get_constants(constants);
}
curandStatus_t curandGetScrambleConstants64(unsigned long long** constants) {
  return get_constants(constants);
}

curandStatus_t curandGetVersion(int* version) {
  if (version == nullptr) return CURAND_STATUS_NOT_INITIALIZED;
  *version = CURAND_VERSION;
  return CURAND_STATUS_SUCCESS;
}
curandStatus_t curandGetProperty(libraryPropertyType type, int* value) {
  if (value == nullptr) return CURAND_STATUS_NOT_INITIALIZED;
  if (type != MAJOR_VERSION && type != MINOR_VERSION && type != PATCH_LEVEL)
    return CURAND_STATUS_OUT_OF_RANGE;
  *value = type == MAJOR_VERSION   ? CURAND_VER_MAJOR
           : type == MINOR_VERSION ? CURAND_VER_MINOR
                                   : CURAND_VER_PATCH;
  return CURAND_STATUS_SUCCESS;
}
// NOLINTEND(readability-identifier-naming)
