// What every command shares: how it starts, and how a failure becomes a line and an exit status.
#pragma once

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cstdio>
#include <string>

#include "../src/system/program.hpp"
#include "errors.hpp"

namespace gridrand::cli {

inline int complain(std::string cause, int status) {
  std::replace(cause.begin(), cause.end(), '\n', ' ');
  std::fprintf(stderr, "gridrand: %s\n", cause.c_str());
  return status;
}

/// Returns the exit status.
inline int run_program(void (*run)(int, char**), int argc, char** argv) {
  try {
    os::start_program(argc, argv);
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
