// Feeds one stream to a test of TestU01, or writes it to standard output for another battery.
#include <CLI/CLI.hpp>
#include <csignal>
#include <cstdio>

#include "streams.hpp"

#if defined(HAVE_TESTU01)
extern "C" {
#include <bbattery.h>
#include <swrite.h>
}
#endif

namespace {

namespace gr = gridrand;

using stream_table = std::map<std::string, std::map<std::string, gr::battery::word_stream>>;

stream_table streams_by_engine(gr::seed start) {
  stream_table all;
  gr::detail::all_engines::for_each([&](auto tag) {
    using engine = typename decltype(tag)::type;
    all[engine::name] = gr::battery::streams<engine>(start);
  });
  return all;
}

void write_for_ever(const gr::battery::word_stream& stream) {
  std::signal(SIGPIPE, SIG_IGN);  // a reader that has had enough is no failure
  gr::battery::page words{};
  do {
    stream(words);
  } while (std::fwrite(words.data(), sizeof words, 1, stdout) == 1);
}

#if defined(HAVE_TESTU01)

// TestU01 calls a function that has no arguments.
gr::battery::word_stream chosen;
gr::battery::page current;
std::size_t used = current.size();

unsigned next_word() {
  if (used == current.size()) {
    chosen(current);
    used = 0;
  }
  return current[used++];
}

struct battery {
  void (*repeat)(unif01_Gen*, int[]);
  int tests;
};

const std::map<std::string, battery> batteries{{"smallcrush", {bbattery_RepeatSmallCrush, 10}},
                                               {"crush", {bbattery_RepeatCrush, 96}},
                                               {"bigcrush", {bbattery_RepeatBigCrush, 106}}};

/// After TestU01's own report, prints a line for each statistic. One with a negative p-value was
/// not computed.
void run_test(const battery& suite, int test, const gr::battery::word_stream& stream) {
  if (test > suite.tests) throw CLI::ValidationError{"the battery has no such test"};
  chosen = stream;
  std::string name = "gridrand";
  unif01_Gen* source = unif01_CreateExternGenBits(name.data(), next_word);
  std::vector<int> repeats(256);
  repeats[test] = 1;
  swrite_Basic = FALSE;
  suite.repeat(source, repeats.data());
  for (int i = 0; i < bbattery_NTests; ++i) {
    if (bbattery_pVal[i] < 0) continue;
    std::printf("statistic\t%s\t%.12g\n", bbattery_TestNames[i], bbattery_pVal[i]);
  }
  unif01_DeleteExternGenBits(source);
}

#endif

}  // namespace

int main(int argc, char** argv) {
  std::string engine;
  std::string stream;
  gr::u64 seed = 1234;
  CLI::App app{"Feeds a stream of words to a battery of tests"};
  app.require_subcommand(1);
  const auto add_reader = [&](const std::string& name, const char* help) {
    CLI::App* command = app.add_subcommand(name, help);
    command->add_option("engine", engine)->required();
    command->add_option("stream", stream)->required();
    command->add_option("--seed", seed)->capture_default_str();
    return command;
  };
  const auto wanted = [&] {
    auto found = streams_by_engine(gr::seed{seed})[engine][stream];
    if (!found) throw CLI::ValidationError{"no such engine and stream: see `battery list`"};
    return found;
  };

  app.add_subcommand("list", "Prints each engine with each of its streams")->callback([] {
    for (const auto& [name, streams] : streams_by_engine({})) {
      for (const auto& each : streams) std::printf("%s %s\n", name.c_str(), each.first.c_str());
    }
  });
  add_reader("raw", "Writes the words")->callback([&] { write_for_ever(wanted()); });
#if defined(HAVE_TESTU01)
  int test = 0;
  for (const auto& each : batteries) {
    add_reader(each.first, "Runs one of its tests")
        ->callback([&, suite = each.second] { run_test(suite, test, wanted()); })
        ->add_option("test", test)
        ->required()
        ->check(CLI::PositiveNumber);
  }
#endif
  CLI11_PARSE(app, argc, argv);
}
