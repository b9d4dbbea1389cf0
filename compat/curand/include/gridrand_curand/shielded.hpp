// The implementation, out of reach of the short macros that programs define before they include
// cuRAND, such as N.
#pragma once

#if defined(__CUDACC_RTC__)
#include "counts.hpp"  // NVRTC cannot set a macro aside
#else

#pragma push_macro("A")
#undef A
#pragma push_macro("B")
#undef B
#pragma push_macro("C")
#undef C
#pragma push_macro("F")
#undef F
#pragma push_macro("K")
#undef K
#pragma push_macro("N")
#undef N
#pragma push_macro("T")
#undef T
#pragma push_macro("U")
#undef U
#pragma push_macro("V")
#undef V
#pragma push_macro("clamp")
#undef clamp

#include "counts.hpp"

#pragma pop_macro("A")
#pragma pop_macro("B")
#pragma pop_macro("C")
#pragma pop_macro("F")
#pragma pop_macro("K")
#pragma pop_macro("N")
#pragma pop_macro("T")
#pragma pop_macro("U")
#pragma pop_macro("V")
#pragma pop_macro("clamp")

#endif
