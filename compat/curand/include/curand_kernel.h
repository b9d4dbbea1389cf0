// gridrand's replacement for cuRAND's device interface. It needs no library, and works under nvcc,
// under NVRTC and on the host. docs/curand.md says which values are cuRAND's own.
#ifndef CURAND_KERNEL_H_
#define CURAND_KERNEL_H_

#if __cplusplus < 201703L
#error "gridrand's curand_kernel.h needs C++17: compile with -std=c++17"
#endif

// Programs count on cuRAND for these.
#if !defined(__CUDACC_RTC__)
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <type_traits>
#endif

#include "curand.h"
#include "gridrand_curand/shielded.hpp"

#if !defined(QUALIFIERS)
#define QUALIFIERS static GRIDRAND_FN
#endif

#define CURAND_2POW32 0x1p32F
#define CURAND_2POW32_DOUBLE 0x1p32
#define CURAND_2POW32_INV 0x1p-32F
#define CURAND_2POW32_INV_DOUBLE 0x1p-32
#define CURAND_2POW53_INV_DOUBLE 0x1p-53
#define CURAND_2PI 6.2831855F
#define CURAND_2PI_DOUBLE 6.283185307179586
#define CURAND_PI_DOUBLE 3.141592653589793
#define CURAND_2POW32_INV_2PI (CURAND_2POW32_INV * CURAND_2PI)
#define CURAND_2POW53_INV_2PI_DOUBLE (CURAND_2POW53_INV_DOUBLE * CURAND_2PI_DOUBLE)
#define CURAND_SQRT2 (-1.4142135F)
#define CURAND_SQRT2_DOUBLE (-1.4142135623730951)

// A template here takes any state that cuRAND's function of that name takes.

template <class State>
QUALIFIERS auto curand_init(unsigned long long seed, unsigned long long subsequence,
                            unsigned long long offset, State* s)
    -> decltype(gridrand::compat::start(*s, 0, 0, 0)) {
  gridrand::compat::start(*s, seed, subsequence, offset);
}

QUALIFIERS void curand_init(const unsigned* directions, unsigned offset, curandStateSobol32* s) {
  gridrand::compat::start_points(*s, directions, 0U, offset);
}
QUALIFIERS void curand_init(const unsigned long long* directions, unsigned long long offset,
                            curandStateSobol64* s) {
  gridrand::compat::start_points(*s, directions, 0ULL, offset);
}
QUALIFIERS void curand_init(const unsigned* directions, unsigned scramble, unsigned offset,
                            curandStateScrambledSobol32* s) {
  gridrand::compat::start_points(*s, directions, scramble, offset);
}
QUALIFIERS void curand_init(const unsigned long long* directions, unsigned long long scramble,
                            unsigned long long offset, curandStateScrambledSobol64* s) {
  gridrand::compat::start_points(*s, directions, scramble, offset);
}

QUALIFIERS void skipahead(unsigned long long words, curandStateXORWOW* s) {
  gridrand::compat::skip(*s, 0, words);
}
QUALIFIERS void skipahead(unsigned long long words, curandStatePhilox4_32_10* s) {
  gridrand::compat::skip(*s, 0, words);
}
QUALIFIERS void skipahead(unsigned long long words, curandStateMRG32k3a* s) {
  gridrand::compat::skip(*s, 0, words);
}
// Programs write skipahead<curandStateSobol32*>, so the parameter is the pointer.
template <class Pointer>
QUALIFIERS auto skipahead(unsigned long long points, Pointer s)
    -> decltype(void(s->direction_vectors)) {
  gridrand::compat::skip_points(*s, static_cast<decltype(s->i)>(points));
}

QUALIFIERS void skipahead_sequence(unsigned long long count, curandStateXORWOW* s) {
  gridrand::compat::skip(*s, count, 0);
}
QUALIFIERS void skipahead_sequence(unsigned long long count, curandStatePhilox4_32_10* s) {
  gridrand::compat::skip(*s, count, 0);
}
/// For this engine a sequence is 2^51 subsequences.
QUALIFIERS void skipahead_sequence(unsigned long long count, curandStateMRG32k3a* s) {
  using gridrand::compat::mrg32k3a;
  mrg32k3a::jump<mrg32k3a::sequence_bits>(s->s1, s->s2, count);
}
QUALIFIERS void skipahead_subsequence(unsigned long long count, curandStateMRG32k3a* s) {
  gridrand::compat::skip(*s, count, 0);
}

template <class State>
QUALIFIERS auto curand(State* s) -> decltype(gridrand::compat::next_word(*s)) {
  return gridrand::compat::next_word(*s);
}

template <class State>
QUALIFIERS float curand_uniform(State* s) {
  return gridrand::compat::next_uniform<float>(*s);
}
template <class State>
QUALIFIERS double curand_uniform_double(State* s) {
  return gridrand::compat::next_uniform<double>(*s);
}

template <class State>
QUALIFIERS float curand_normal(State* s) {
  return gridrand::compat::next_one<float>(*s, gridrand::compat::as_normal{});
}
template <class State>
QUALIFIERS double curand_normal_double(State* s) {
  return gridrand::compat::next_one<double>(*s, gridrand::compat::as_normal{});
}
template <class State>
QUALIFIERS float2 curand_normal2(State* s) {
  return gridrand::compat::next_normals<float>(*s);
}
template <class State>
QUALIFIERS double2 curand_normal2_double(State* s) {
  return gridrand::compat::next_normals<double>(*s);
}

template <class State>
QUALIFIERS float curand_log_normal(State* s, float mean, float stddev) {
  return gridrand::compat::next_one<float>(*s,
                                           gridrand::compat::as_log_normal<float>{mean, stddev});
}
template <class State>
QUALIFIERS double curand_log_normal_double(State* s, double mean, double stddev) {
  return gridrand::compat::next_one<double>(*s,
                                            gridrand::compat::as_log_normal<double>{mean, stddev});
}
template <class State>
QUALIFIERS float2 curand_log_normal2(State* s, float mean, float stddev) {
  return gridrand::compat::next_two<float>(*s,
                                           gridrand::compat::as_log_normal<float>{mean, stddev});
}
template <class State>
QUALIFIERS double2 curand_log_normal2_double(State* s, double mean, double stddev) {
  return gridrand::compat::next_two<double>(*s,
                                            gridrand::compat::as_log_normal<double>{mean, stddev});
}

template <class State>
QUALIFIERS unsigned curand_poisson(State* s, double mean) {
  return gridrand::compat::next_poisson(*s, mean);
}
template <class State>
QUALIFIERS unsigned curand_discrete(State* s, curandDiscreteDistribution_t table) {
  return (*table)(gridrand::compat::next_word(*s));
}

#include "gridrand_curand/philox_draws.hpp"
#include "gridrand_curand/undocumented.hpp"

#endif
