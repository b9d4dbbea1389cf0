// The part of curand_kernel.h that draws from any state. These are overloads, and not templates, so
// that a program's derived states, conversions and own overloads resolve as they do with cuRAND.
#pragma once

#include "counts.hpp"

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types
#define GRIDRAND_CURAND_DRAWS(State, Word)                                            \
  QUALIFIERS Word curand(State* s) {                                                  \
    return gridrand::compat::next_word(*s);                                           \
  }                                                                                   \
  QUALIFIERS float curand_uniform(State* s) {                                         \
    return gridrand::compat::next_uniform<float>(*s);                                 \
  }                                                                                   \
  QUALIFIERS double curand_uniform_double(State* s) {                                 \
    return gridrand::compat::next_uniform<double>(*s);                                \
  }                                                                                   \
  QUALIFIERS float curand_normal(State* s) {                                          \
    return gridrand::compat::next_one<float>(*s, gridrand::compat::as_normal{});      \
  }                                                                                   \
  QUALIFIERS double curand_normal_double(State* s) {                                  \
    return gridrand::compat::next_one<double>(*s, gridrand::compat::as_normal{});     \
  }                                                                                   \
  QUALIFIERS float curand_log_normal(State* s, float mean, float stddev) {            \
    return gridrand::compat::next_one<float>(                                         \
        *s, gridrand::compat::as_log_normal<float>{mean, stddev});                    \
  }                                                                                   \
  QUALIFIERS double curand_log_normal_double(State* s, double mean, double stddev) {  \
    return gridrand::compat::next_one<double>(                                        \
        *s, gridrand::compat::as_log_normal<double>{mean, stddev});                   \
  }                                                                                   \
  QUALIFIERS unsigned curand_poisson(State* s, double mean) {                         \
    return gridrand::compat::next_poisson(*s, mean);                                  \
  }                                                                                   \
  QUALIFIERS unsigned curand_discrete(State* s, curandDiscreteDistribution_t table) { \
    return (*table)(gridrand::compat::next_word(*s));                                 \
  }

#define GRIDRAND_CURAND_PAIRS(State)                                                   \
  QUALIFIERS float2 curand_normal2(State* s) {                                         \
    return gridrand::compat::next_normals<float>(*s);                                  \
  }                                                                                    \
  QUALIFIERS double2 curand_normal2_double(State* s) {                                 \
    return gridrand::compat::next_normals<double>(*s);                                 \
  }                                                                                    \
  QUALIFIERS float2 curand_log_normal2(State* s, float mean, float stddev) {           \
    return gridrand::compat::next_two<float>(                                          \
        *s, gridrand::compat::as_log_normal<float>{mean, stddev});                     \
  }                                                                                    \
  QUALIFIERS double2 curand_log_normal2_double(State* s, double mean, double stddev) { \
    return gridrand::compat::next_two<double>(                                         \
        *s, gridrand::compat::as_log_normal<double>{mean, stddev});                    \
  }                                                                                    \
  QUALIFIERS float2 curand_box_muller(State* s) {                                      \
    return gridrand::compat::normals_of_words<float>(*s);                              \
  }                                                                                    \
  QUALIFIERS double2 curand_box_muller_double(State* s) {                              \
    return gridrand::compat::normals_of_words<double>(*s);                             \
  }
// NOLINTEND(bugprone-macro-parentheses)

GRIDRAND_CURAND_DRAWS(curandStateXORWOW, unsigned)
GRIDRAND_CURAND_DRAWS(curandStatePhilox4_32_10, unsigned)
GRIDRAND_CURAND_DRAWS(curandStateMRG32k3a, unsigned)
GRIDRAND_CURAND_DRAWS(curandStateMtgp32, unsigned)
GRIDRAND_CURAND_DRAWS(curandStateSobol32, unsigned)
GRIDRAND_CURAND_DRAWS(curandStateScrambledSobol32, unsigned)
GRIDRAND_CURAND_DRAWS(curandStateSobol64, unsigned long long)
GRIDRAND_CURAND_DRAWS(curandStateScrambledSobol64, unsigned long long)

GRIDRAND_CURAND_PAIRS(curandStateXORWOW)
GRIDRAND_CURAND_PAIRS(curandStatePhilox4_32_10)
GRIDRAND_CURAND_PAIRS(curandStateMRG32k3a)

#undef GRIDRAND_CURAND_DRAWS
#undef GRIDRAND_CURAND_PAIRS
