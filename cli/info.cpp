#include "info.hpp"

#include <fmt/format.h>

#include <iterator>
#include <known_answers/fills.hpp>
#include <known_answers/table.hpp>
#include <stdexcept>
#include <string>
#include <vector>

#include "gpu_memory.hpp"
#include "output.hpp"

namespace gridrand::cli {
namespace {

/// Prints one line, and returns whether every answer was right.
bool self_check(const output& out, const char* name, const catalogue::any_place& place, u8* memory,
                void (*wait)()) {
  const auto read = [&] {
    wait();
    return std::vector<u8>(memory, memory + known::most_bytes);
  };
  std::size_t right = 0;
  for (const known::answer& answer : known::answers) {
    right += known::digest_of_fill(answer, place, memory, read) == answer.digest ? 1 : 0;
  }
  const std::size_t all = std::size(known::answers);
  out.write(fmt::format("self-check {}: {} ({} of {} known answers)\n", name,
                        right == all ? "ok" : "FAILED", right, all));
  return right == all;
}

}  // namespace

void info() {
  const output out;
  const std::vector<isa> sets = available_isas();
  out.write(fmt::format("gridrand {}\nCPU: {}, {} threads\n", VERSION_TEXT, name_of(sets.back()),
                        available_threads()));
  const cuda_status cuda = query_cuda();
  if (cuda.devices.empty()) out.write(fmt::format("GPU: none ({})\n", cuda.problem));
  for (const cuda_device& gpu : cuda.devices) {
    out.write(fmt::format("GPU: {}, compute capability {}.{}\n", gpu.name, gpu.major, gpu.minor));
  }

  bool sound = true;
  std::vector<u8> memory(known::most_bytes);
  for (const isa set : sets) {
    sound &= self_check(out, name_of(set), on_cpu{1, set}, memory.data(), [] {});
  }
  if (!cuda.devices.empty()) {
    const auto shared = gpu_writable_memory(known::most_bytes);
    sound &= self_check(out, "cuda", on_cuda{}, static_cast<u8*>(shared.get()), wait_for_gpu);
  }
  if (!sound) throw std::runtime_error{"the self-check failed: do not trust this build's values"};
}

}  // namespace gridrand::cli
