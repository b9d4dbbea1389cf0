// Streams a table to its output: one chunk is made and formatted while the last is written.
#include "generate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <future>
#include <string_view>

#include "device_choice.hpp"
#include "errors.hpp"
#include "in_parallel.hpp"
#include "output.hpp"
#include "progress.hpp"

namespace gridrand::cli {
namespace {

constexpr std::size_t values_per_printing_thread = 1 << 14;

class chunk {
 public:
  /// Makes the values that follow the first `done`, and returns how many.
  std::size_t make(const request& job, device_choice& source, u64 done) {
    values_.resize(source.capacity() * job.type.bytes);
    const std::size_t count = source.make(done, values_.data());
    if (is_binary(job.kind)) {
      pieces_ = {{reinterpret_cast<const char*>(values_.data()), count * job.type.bytes}};
      return count;
    }
    texts_.resize(
        std::clamp<u64>(source.capacity() / values_per_printing_thread, 1, job.cpu.threads));
    in_parallel(texts_.size(), count, [&](std::size_t part, std::size_t first, std::size_t end) {
      print_cells({values_.data() + first * job.type.bytes, end - first,
                   (done + first) % job.width(), job.width()},
                  job.type, job.kind == format::csv ? ',' : ' ', texts_[part]);
    });
    pieces_.assign(texts_.begin(), texts_.end());
    return count;
  }

  void write_to(const output& out) const {
    for (const std::string_view piece : pieces_) out.write(piece);
  }

 private:
  std::vector<u8> values_;
  std::vector<std::string> texts_;
  std::vector<std::string_view> pieces_;
};

}  // namespace

void generate(const request& job) {
  device_choice source{job};
  const double least_value_bytes = is_binary(job.kind) ? static_cast<double>(job.type.bytes) : 2;
  output out{job.path, static_cast<double>(job.values()) * least_value_bytes, job.is_secret};
  if (is_binary(job.kind) && out.is_terminal()) {
    throw usage_error{"raw and npy are binary: give --output, or send them down a pipe"};
  }
  std::fputs(job.law.remark.c_str(), stderr);
  if (job.seed_from_os) {
    std::fputs(fmt::format("seed: {}\n", *job.seed_from_os).c_str(), stderr);
  }
  if (job.kind == format::npy) out.write(npy_header(job.type, job.rows, job.columns));

  progress meter{job.values(), !out.is_terminal()};
  std::array<chunk, 2> chunks;
  std::future<void> writing;
  for (u64 done = 0, turn = 0; done < job.values(); ++turn) {
    chunk& next = chunks.at(turn % 2);
    done += next.make(job, source, done);
    if (writing.valid()) writing.get();
    writing = std::async(&chunk::write_to, &next, std::cref(out));
    meter.update(done);
  }
  if (writing.valid()) writing.get();
  out.finish();
}

}  // namespace gridrand::cli
