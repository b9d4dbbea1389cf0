// The one list of distributions. It feeds the CPU and CUDA fills, the command line and the
// conformance tests. A law's first entry is its default type on the command line.
#pragma once

#include <gridrand/core/type_list.hpp>
#include <gridrand/distributions/bits.hpp>
#include <gridrand/distributions/exponential.hpp>
#include <gridrand/distributions/normal.hpp>
#include <gridrand/distributions/uniform.hpp>

namespace gridrand::detail {

using all_distributions = type_list<         //
    bits<u32>, bits<u64>, bits<u8>,          //
    uniform<double>, uniform<float>,         //
    normal<double>, normal<float>,           //
    exponential<double>, exponential<float>  //
    >;

}  // namespace gridrand::detail
