#include "../program.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <string>
#include <system_error>

namespace gridrand::os {
namespace {

std::atomic<void (*)()> last_action{nullptr};

void act_and_die(int signal) {
  last_action.load()();
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

void start_program(int& /*argc*/, char**& /*argv*/) {
  // A standard stream that is closed must not lend its number to the output file, or messages
  // would land among the values. Opened for reading, it still refuses writes.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

bool errors_go_to_terminal() {
  return isatty(STDERR_FILENO) != 0;
}

bool parents_errors_go_to_terminal() {
  std::error_code unreadable;
  const std::string stream =
      std::filesystem::read_symlink("/proc/" + std::to_string(getppid()) + "/fd/2", unreadable);
  return stream.rfind("/dev/pts/", 0) == 0 || stream.rfind("/dev/tty", 0) == 0;
}

void before_interruption(void (*action)()) {
  last_action = action;
  for (const int signal :
       {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU, SIGALRM, SIGUSR1, SIGUSR2, SIGABRT}) {
    // What nohup or a shell has told us to ignore stays ignored.
    struct sigaction old {};
    sigaction(signal, nullptr, &old);
    if (old.sa_handler != SIG_IGN) std::signal(signal, act_and_die);
  }
}

void become_sibling(const char* name, [[maybe_unused]] char** arguments) {
#if defined(__linux__)
  const std::string program =
      std::filesystem::read_symlink("/proc/self/exe").replace_filename(name);
  execv(program.c_str(), arguments);
  const int cause = errno;
  throw std::system_error{cause, std::generic_category(), program};
#else
  throw std::system_error{make_error_code(std::errc::function_not_supported), name};
#endif
}

}  // namespace gridrand::os
