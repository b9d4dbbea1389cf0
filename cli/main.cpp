#include <fcntl.h>
#include <unistd.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <csignal>
#include <cstdio>
#include <string>

#include "errors.hpp"
#include "generate.hpp"
#include "generate_options.hpp"
#include "info.hpp"

namespace gridrand::cli {
namespace {

int complain(std::string cause, int status) {
  std::replace(cause.begin(), cause.end(), '\n', ' ');
  std::fprintf(stderr, "gridrand: %s\n", cause.c_str());
  return status;
}

int run(int argc, char** argv) {
  CLI::App app{"Random numbers with the same bits on every CPU and GPU.", "gridrand"};
  app.set_version_flag("--version", "gridrand " GRIDRAND_VERSION);
  app.require_subcommand(0, 1);
  app.footer(
      "Examples:\n"
      "  gridrand generate normal --seed 1234 --count 10\n"
      "  gridrand generate --help\n"
      "  gridrand info");
  CLI::App* generate_command = app.add_subcommand("generate", "Write values of a distribution");
  const generate_options options{*generate_command};
  const CLI::App* info_command =
      app.add_subcommand("info", "Show what this machine offers, and check each back end");

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    throw usage_error{error.what()};
  }
  if (generate_command->parsed()) {
    generate(options.read());
  } else if (info_command->parsed()) {
    info();
  } else {
    throw usage_error{"name a command: generate or info (--help says more)"};
  }
  return 0;
}

}  // namespace
}  // namespace gridrand::cli

int main(int argc, char** argv) {
  namespace cli = gridrand::cli;
  // A standard stream that is closed must not lend its number to the output file, or messages
  // would land among the values. Opened for reading, it still refuses writes.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) open("/dev/null", O_RDONLY);
  }
  // These would end the process unannounced. Ignored, they become errors of write().
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    return cli::run(argc, argv);
  } catch (const cli::reader_left&) {
    return 0;
  } catch (const cli::usage_error& error) {
    return cli::complain(error.what(), 2);
  } catch (const std::exception& error) {
    return cli::complain(error.what(), 1);
  }
}
