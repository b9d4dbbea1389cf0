#include "temporary_name.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <gridrand/entropy.hpp>
#include <stdexcept>

namespace gridrand::cli {
namespace {

// Enough for eight shares in two formats.
std::array<std::atomic<const char*>, 16> to_remove{};

extern "C" void remove_and_die(int signal) {
  for (const auto& slot : to_remove) {
    if (const char* path = slot) unlink(path);
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void remove_on_signals() {
  for (const int signal :
       {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU, SIGALRM, SIGUSR1, SIGUSR2, SIGABRT}) {
    // What nohup or a shell has told us to ignore stays ignored.
    struct sigaction old {};
    sigaction(signal, nullptr, &old);
    if (old.sa_handler != SIG_IGN) std::signal(signal, remove_and_die);
  }
}

}  // namespace

temporary_name::temporary_name(const std::filesystem::path& folder, std::string_view prefix)
    : path_{folder / fmt::format("{}{:016x}", prefix, seed_from_os().value)},
      slot_{std::find(to_remove.begin(), to_remove.end(), nullptr)} {
  if (slot_ == to_remove.end()) throw std::logic_error{"too many temporary files"};
  *slot_ = c_str();
  remove_on_signals();
}

temporary_name::~temporary_name() {
  unlink(c_str());
  *slot_ = nullptr;
}

}  // namespace gridrand::cli
