#include "progress.hpp"

#include <cstdio>

#include "../src/system/program.hpp"

namespace gridrand::cli {

progress::progress(u64 total, bool wanted)
    : total_{static_cast<double>(total)}, enabled_{wanted && os::errors_go_to_terminal()} {}

progress::~progress() {
  if (shown_) std::fputs("\r\x1b[K", stderr);
}

void progress::update(u64 done) {
  const clock::time_point now = clock::now();
  if (!enabled_ || now < next_) return;
  next_ = now + std::chrono::milliseconds{200};
  shown_ = true;
  const auto values = static_cast<double>(done);
  const double rate = values / std::chrono::duration<double>{now - start_}.count();
  std::fprintf(stderr, "\r%5.1f%%  %.0f million values/s  %.0f s left\x1b[K", 100 * values / total_,
               rate / 1e6, (total_ - values) / rate);
}

}  // namespace gridrand::cli
