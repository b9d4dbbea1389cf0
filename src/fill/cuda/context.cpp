#include "context.hpp"

#include <cuda_runtime_api.h>
#include <dlfcn.h>

namespace gridrand::detail {
namespace {

// The driver is not linked, so that programs start on a machine that has none. Its codes for these
// calls' errors are the runtime's.
template <class... Arguments>
int call_driver(const char* name, Arguments... arguments) {
  static void* const driver = dlopen("libcuda.so.1", RTLD_LAZY);
  void* const function = driver == nullptr ? nullptr : dlsym(driver, name);
  if (function == nullptr) return cudaErrorInsufficientDriver;
  return reinterpret_cast<int (*)(Arguments...)>(function)(arguments...);
}

}  // namespace

CUctx_st* current_context() {
  CUctx_st* context = nullptr;
  return call_driver("cuCtxGetCurrent", &context) == cudaSuccess ? context : nullptr;
}

int identify_context(unsigned long long* number) {
  return call_driver("cuCtxGetId", static_cast<CUctx_st*>(nullptr), number);
}

int make_current(CUctx_st* context) {
  return call_driver("cuCtxSetCurrent", context);
}

}  // namespace gridrand::detail
