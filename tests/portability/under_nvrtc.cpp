// Compiles kernels.cuh with NVRTC, under the options on the command line, and runs it.
#include <nvrtc.h>

#include <string>

#include "run_kernel.hpp"

int main(int argc, char** argv) {
  using namespace gridrand::known;
  nvrtcProgram program = nullptr;
  nvrtcCreateProgram(&program, "#include <kernels.cuh>", "main.cu", 0, nullptr, nullptr);
  const nvrtcResult compiled = nvrtcCompileProgram(program, argc - 1, argv + 1);
  std::size_t size = 0;
  nvrtcGetProgramLogSize(program, &size);
  std::string text(size, '\0');
  nvrtcGetProgramLog(program, text.data());
  std::fputs(text.c_str(), stdout);
  if (compiled != NVRTC_SUCCESS || size > 1) return 1;  // a warning is a failure too
  if (!has_gpu()) return no_gpu;

  nvrtcGetPTXSize(program, &size);
  text.resize(size);
  nvrtcGetPTX(program, text.data());
  cudaLibrary_t library = nullptr;
  check(cudaLibraryLoadData(&library, text.data(), nullptr, nullptr, 0, nullptr, nullptr, 0));
  const auto kernel = [&](const char* name) {
    cudaKernel_t found = nullptr;
    check(cudaLibraryGetKernel(&found, library, name));
    return found;
  };
  return report_on_gpu(kernel("digest_kernel"), kernel("trap_kernel"));
}
