// Where a GRIDRAND_FN function calls one for the host alone, nvcc only warns, and drops the branch
// that makes the call. These make that an error: 20011, or 20013 for a constexpr such as std::max.
//
// The pragma governs the lines below it, wherever a template is instantiated. So it stands ahead of
// every use of GRIDRAND_FN, and is never popped. A program's other code can have the warnings back
// with `#pragma nv_diag_default 20011, 20013`. As a .cuh, this stays out of curand_kernel.h.
#pragma once

#if defined(__NVCC__) && defined(__CUDA_ARCH__)
#pragma nv_diag_error 20011, 20013
#endif
