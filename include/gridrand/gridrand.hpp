// Everything that needs no compiled library. C++17, for a host compiler, nvcc and NVRTC.
#pragma once

#include <gridrand/distributions/all.hpp>
#include <gridrand/engines/all.hpp>
#include <gridrand/generator.hpp>
#include <gridrand/math/arithmetic.hpp>
#include <gridrand/math/log.hpp>
#include <gridrand/shared_sequence.hpp>
#include <gridrand/take_turns.hpp>

#if !defined(__CUDACC_RTC__) && defined(__cpp_exceptions)
#include <gridrand/entropy.hpp>
#include <gridrand/text_form.hpp>
#endif
