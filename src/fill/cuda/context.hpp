// cudaSetDevice puts a device's primary context in place of any that the caller has made. This
// brings back the very context, on the same thread or another.
#pragma once

struct CUctx_st;

namespace gridrand::detail {

/// Null if this thread has none.
CUctx_st* current_context();

// These two return a cudaError_t.

/// Gives the current context's number, which no other in the life of the process has.
int identify_context(unsigned long long* number);
int make_current(CUctx_st* context);

}  // namespace gridrand::detail
