// What every command shares: how it starts, and how a failure becomes a line and an exit status.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <csignal>
#include <cstdio>
#include <string>

#include "errors.hpp"

namespace gridrand::cli {

inline int complain(std::string cause, int status) {
  std::replace(cause.begin(), cause.end(), '\n', ' ');
  std::fprintf(stderr, "gridrand: %s\n", cause.c_str());
  return status;
}

/// Returns the exit status.
inline int run_program(void (*run)(int, char**), int argc, char** argv) {
  // A standard stream that is closed must not lend its number to the output file, or messages
  // would land among the values. Opened for reading, it still refuses writes.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
  // These would end the process unannounced. Ignored, they become errors of write().
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    run(argc, argv);
    return 0;
  } catch (const reader_left&) {
    return 0;
  } catch (const usage_error& error) {
    return complain(error.what(), 2);
  } catch (const std::exception& error) {
    return complain(error.what(), 1);
  }
}

/// False if the call only asked for help or the version, which has then been printed.
inline bool parse(CLI::App& app, int argc, char** argv) {
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return false;
  } catch (const CLI::ParseError& error) {
    throw usage_error{error.what()};
  }
  return true;
}

}  // namespace gridrand::cli
