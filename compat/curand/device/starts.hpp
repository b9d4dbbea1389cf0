// The part of curand_kernel.h that starts a state, or moves one on.
#pragma once

#include "words.hpp"

QUALIFIERS void curand_init(unsigned long long seed, unsigned long long subsequence,
                            unsigned long long offset, curandStateXORWOW* s) {
  gridrand::compat::start(*s, seed, subsequence, offset);
}
QUALIFIERS void curand_init(unsigned long long seed, unsigned long long subsequence,
                            unsigned long long offset, curandStatePhilox4_32_10* s) {
  gridrand::compat::start(*s, seed, subsequence, offset);
}
QUALIFIERS void curand_init(unsigned long long seed, unsigned long long subsequence,
                            unsigned long long offset, curandStateMRG32k3a* s) {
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
