// Everything that needs no compiled library. C++17, for a host compiler, nvcc and NVRTC.
#pragma once

#include <gridrand/distributions/all.hpp>
#include <gridrand/distributions/all_rows.hpp>
#include <gridrand/distributions/brownian_bridge.hpp>
#include <gridrand/distributions/permutation.hpp>
#include <gridrand/engines/all.hpp>
#include <gridrand/generator.hpp>
#include <gridrand/math/strict.hpp>
#include <gridrand/quasi/sobol.hpp>
#include <gridrand/shared_sequence.hpp>
#include <gridrand/take_turns.hpp>

#if !defined(__CUDACC_RTC__) && defined(__cpp_exceptions)
#include <gridrand/distributions/poisson_table.hpp>
#include <gridrand/distributions/weight_table.hpp>
#include <gridrand/entropy.hpp>
#include <gridrand/text_form.hpp>
#endif
