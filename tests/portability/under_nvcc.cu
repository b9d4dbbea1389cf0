#include "kernels.cuh"
#include "report.hpp"
#include "run_kernel.hpp"

using namespace gridrand::known;

struct by_kernel {
  template <class Engine, class Law>
  auto operator()(Engine /*engine*/, Law /*law*/, const answer& known) const {
    const auto kernel = digest_kernel<typename Engine::type, typename Law::type>;
    return run_kernel(reinterpret_cast<const void*>(kernel), known);
  }

  template <class Real>
  auto operator()(Real one) const {
    const auto kernel = trap_kernel<Real>;
    return run_kernel(reinterpret_cast<const void*>(kernel), one)[0];
  }
};

int main() {
  return has_gpu() ? report(by_kernel{}, by_kernel{}) : no_gpu;
}
