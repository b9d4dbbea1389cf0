// Preloaded into `gridrand shares`, with a thread like the one that Pango 1.52 and later keep. The
// environment says what befalls the calls that change a folder:
//
//   SIGNAL_AT_RENAME=N   SIGINT comes at the Nth rename, which is then slow
//   KILL_AT_CALL=N       SIGKILL comes before the Nth call
//   FAIL_AT_CALL=N       the Nth call fails
//   NO_LINKS=1           every link fails, as on FAT
#include <dlfcn.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <thread>

namespace {

[[gnu::constructor]] void start_idle_thread() {
  std::thread{[] {
    for (;;) pause();
  }}.detach();
}

int setting(const char* name) {
  const char* const text = std::getenv(name);
  return text != nullptr ? std::atoi(text) : 0;
}

int failure(int cause) {
  errno = cause;
  return -1;
}

int calls = 0;

template <class... Arguments>
int counted(const char* name, Arguments... arguments) {
  if (++calls == setting("KILL_AT_CALL")) kill(getpid(), SIGKILL);
  if (calls == setting("FAIL_AT_CALL")) return failure(EIO);
  return reinterpret_cast<int (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved
extern "C" {

int rename(const char* from, const char* to) noexcept {
  static int count = 0;
  if (++count == setting("SIGNAL_AT_RENAME")) {
    kill(getpid(), SIGINT);
    usleep(100'000);
  }
  return counted("rename", from, to);
}

int link(const char* from, const char* to) noexcept {
  return setting("NO_LINKS") != 0 ? failure(EPERM) : counted("link", from, to);
}

int symlink(const char* from, const char* to) noexcept {
  return setting("NO_LINKS") != 0 ? failure(EPERM) : counted("symlink", from, to);
}

int mkdir(const char* path, mode_t mode) noexcept {
  return counted("mkdir", path, mode);
}

int remove(const char* path) noexcept {
  return counted("remove", path);
}

int unlinkat(int folder, const char* path, int flags) noexcept {
  return counted("unlinkat", folder, path, flags);
}
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
