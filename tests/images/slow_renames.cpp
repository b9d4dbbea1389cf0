// Preloaded into `gridrand shares`: a thread like the one that Pango 1.52 and later keep, and a
// signal at the rename whose number is in SIGNAL_AT_RENAME, which is then slow.
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <thread>

namespace {

[[gnu::constructor]] void start_idle_thread() {
  std::thread{[] {
    for (;;) pause();
  }}.detach();
}

}  // namespace

extern "C" int rename(const char* from, const char* to) noexcept {
  static int count = 0;
  if (++count == std::atoi(std::getenv("SIGNAL_AT_RENAME"))) {
    kill(getpid(), SIGINT);
    usleep(100'000);
  }
  return static_cast<int>(syscall(SYS_renameat2, AT_FDCWD, from, AT_FDCWD, to, 0));
}
