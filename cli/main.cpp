#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

#include "generate.hpp"
#include "generate_options.hpp"
#include "info.hpp"
#include "program.hpp"

namespace gridrand::cli {
namespace {

// The image commands are a program of their own, so that the others start without loading some
// forty libraries, and run where those are missing.
[[noreturn]] void hand_over_to_shares(char** arguments) {
  try {
    os::become_sibling("gridrand-shares", arguments);
  } catch (const std::system_error& error) {
    throw std::runtime_error{
        std::string{"cannot start "} + error.what() +
        "; it is built only on Linux, where the image libraries in docs/installing.md are found"};
  }
}

void run(int argc, char** argv) {
  if (argc > 1 && argv[1] == std::string_view{"shares"}) hand_over_to_shares(argv + 1);

  CLI::App app{"Random numbers with the same bits on every CPU and GPU.", "gridrand"};
  app.set_version_flag("--version", "gridrand " VERSION_TEXT);
  app.require_subcommand(0, 1);
  app.footer(
      "Examples:\n"
      "  gridrand generate normal --seed 1234 --count 10\n"
      "  gridrand generate --help\n"
      "  gridrand shares split picture.png --output-dir shares --pdf\n"
      "  gridrand info");
  CLI::App* generate_command = app.add_subcommand("generate", "Write values of a distribution");
  const generate_options options{*generate_command};
  app.add_subcommand("shares", "Split a picture or a text into transparencies, or stack them");
  const CLI::App* info_command =
      app.add_subcommand("info", "Show what this machine offers, and check each back end");

  if (!parse(app, argc, argv)) return;
  if (generate_command->parsed()) {
    generate(options.read());
  } else if (info_command->parsed()) {
    info();
  } else {
    throw usage_error{"name a command: generate, shares or info (--help says more)"};
  }
}

}  // namespace
}  // namespace gridrand::cli

int main(int argc, char** argv) {
  return gridrand::cli::run_program(gridrand::cli::run, argc, argv);
}
