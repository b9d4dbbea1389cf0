#include "kernels.cuh"
#include "run_kernel.hpp"

int main() {
  using namespace gridrand::known;
  if (!has_gpu()) return no_gpu;
  return report_on_gpu(reinterpret_cast<const void*>(digest_kernel),
                       reinterpret_cast<const void*>(trap_kernel));
}
