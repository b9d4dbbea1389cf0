#pragma once

#include <mkl_vsl.h>

#include <utility>

/// The engines of oneMKL that might be its fastest.
inline constexpr std::pair<const char*, int> mkl_engines[] = {{"MCG31", VSL_BRNG_MCG31},
                                                              {"MCG59", VSL_BRNG_MCG59},
                                                              {"R250", VSL_BRNG_R250},
                                                              {"MRG32k3a", VSL_BRNG_MRG32K3A},
                                                              {"MT19937", VSL_BRNG_MT19937},
                                                              {"MT2203", VSL_BRNG_MT2203},
                                                              {"SFMT19937", VSL_BRNG_SFMT19937},
                                                              {"Philox", VSL_BRNG_PHILOX4X32X10},
                                                              {"ARS5", VSL_BRNG_ARS5}};
