// Compiles kernels.cuh with NVRTC, under the options on the command line, and runs it.
#include <nvrtc.h>

#include <set>
#include <string>

#include "report.hpp"
#include "run_kernel.hpp"

namespace {

using namespace gridrand::known;

std::string cpp_type(const std::string& type) {
  return type == "f32" ? "float" : type == "f64" ? "double" : "gridrand::" + type;
}

std::string digest_kernel(const answer& known) {
  return std::string{"gridrand::known::digest_kernel<gridrand::"} + known.engine +
         ", gridrand::" + known.law + '<' + cpp_type(known.type) + ">>";
}

std::string trap_kernel(std::size_t bytes) {
  return "gridrand::known::trap_kernel<" + cpp_type(bytes == 4 ? "f32" : "f64") + '>';
}

}  // namespace

int main(int argc, char** argv) {
  std::set<std::string> names{trap_kernel(4), trap_kernel(8)};
  for (const answer& known : answers) names.insert(digest_kernel(known));

  nvrtcProgram program = nullptr;
  nvrtcCreateProgram(&program, "#include <kernels.cuh>", "main.cu", 0, nullptr, nullptr);
  for (const std::string& name : names) nvrtcAddNameExpression(program, name.c_str());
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
  const auto run = [&](const std::string& name, auto argument) {
    const char* symbol = nullptr;
    nvrtcGetLoweredName(program, name.c_str(), &symbol);
    cudaKernel_t kernel = nullptr;
    check(cudaLibraryGetKernel(&kernel, library, symbol));
    return run_kernel(kernel, argument);
  };
  return report([&](auto /*engine*/, auto /*law*/,
                    const answer& known) { return run(digest_kernel(known), known); },
                [&](auto one) { return run(trap_kernel(sizeof one), one)[0]; });
}
