#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <cstdio>

#include "../../cli/errors.hpp"
#include "../../cli/numbers.hpp"
#include "../../src/system/program.hpp"
#include "frame.hpp"
#include "launch.hpp"

namespace example {
namespace {

using gr::cli::parse_real;
using gr::cli::parse_whole;
using gr::cli::usage_error;

void declare_flags(CLI::App& app, const program& about) {
  const auto add = [&](const std::string& flag, const char* value, const std::string& help) {
    return app.add_option(flag)->type_name(value)->description(help);
  };
  add("--samples", "N", "1e9 is fine [2^24; with --target-error, no limit]");
  add("--target-error", "E", "Stop once the standard error is this small");
  add("--seed", "S", "Decimal or 0x hexadecimal [1234]");
  add("--method", "M", "[plain]")->check(CLI::IsMember{{"plain", "antithetic", "sobol"}});
  for (const parameter& each : about.parameters) {
    add(each.flag, "X", fmt::format("{} [{}]", each.help, *each.value));
  }
  add("--device", "D", "Never changes the result [auto: a GPU, if one is free for this rank]")
      ->check(CLI::IsMember{{"auto", "cpu", "cuda"}});
  add("--threads", "N", "At most this many CPU threads [one for each CPU]");
  add("--checkpoint", "FILE", "Resume from this file, and keep it up to date");
  add("--checkpoint-seconds", "S", "Time between checkpoints [60]");
  app.add_flag("--json", "Print one JSON object, at full precision");
}

void show_progress(const mc::progress& now) {
  fmt::print(stderr, "\r{:5.1f}%  {:.0f} s  {:.8g} +- {:.2g}\x1b[K",
             100 * static_cast<double>(now.done) / static_cast<double>(now.goal), now.seconds,
             now.so_far[0].mean, now.so_far[0].std_error);
}

run read_flags(const CLI::App& app, const program& about, const launch& ranks) {
  const auto text = [&](const std::string& flag, const std::string& standard) {
    if (app.count(flag) == 0) return standard;
    const std::string& given = app.get_option(flag)->results().front();
    if (given.empty()) throw usage_error{flag + " is empty"};
    return given;
  };
  const auto whole = [&](const std::string& flag, const std::string& standard) {
    return parse_whole(flag, text(flag, standard));
  };
  const auto real = [&](const std::string& flag, double standard) {
    return parse_real<double>(flag, text(flag, fmt::to_string(standard)));
  };

  mc::settings how;
  how.label = about.name;
  for (const parameter& each : about.parameters) {
    *each.value = real(each.flag, *each.value);
    if (!(each.low <= *each.value && *each.value <= each.high)) {
      throw usage_error{fmt::format("{} must be from {} to {}", each.flag, each.low, each.high)};
    }
    how.label += fmt::format(" {} {}", each.flag, *each.value);
  }
  how.target_error = real("--target-error", 0);
  how.samples = whole("--samples", how.target_error > 0 ? "0x20000000000000" : "0x1000000");
  how.checkpoint = text("--checkpoint", "");
  how.checkpoint_seconds = real("--checkpoint-seconds", how.checkpoint_seconds);
  how.team = ranks.team();
  if (ranks.has_terminal()) how.on_progress = show_progress;

  const gr::u64 threads = whole("--threads", "0");
  if (threads > 4096) throw usage_error{"--threads must be at most 4096"};
  const std::string device = text("--device", "auto");
  return {how,
          gr::seed{whole("--seed", "1234")},
          text("--method", "plain"),
          about.dimensions,
          device != "cpu" && ranks.take_gpu(device == "cuda"),
          gr::on_cpu{threads},
          app.count("--json") != 0};
}

int complain(const program& about, const std::exception& error, int status) {
  fmt::print(stderr, "{}example-{}: {}\n", gr::os::errors_go_to_terminal() ? "\r\x1b[K" : "",
             about.name, error.what());
  return status;
}

}  // namespace

int main(int argc, char** argv, const program& about, const std::function<void(run&)>& body) {
  CLI::App app{about.summary};
  declare_flags(app, about);
  try {
    gr::os::start_program(argc, argv);
    app.parse(argc, argv);
    launch ranks;
    run chosen = read_flags(app, about, ranks);
    body(chosen);
    ranks.finish();
    return 0;
  } catch (const CLI::Success& help) {
    return app.exit(help);
  } catch (const CLI::ParseError& error) {
    return complain(about, error, 2);
  } catch (const usage_error& error) {
    return complain(about, error, 2);
  } catch (const std::invalid_argument& error) {
    return complain(about, error, 2);
  } catch (const std::exception& error) {
    return complain(about, error, 1);
  }
}

}  // namespace example
