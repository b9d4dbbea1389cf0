// Feeds one stream to TestU01, or writes it to standard output for another battery to read.
#include <CLI/CLI.hpp>
#include <array>
#include <csignal>
#include <cstdio>

#include "streams.hpp"

#if defined(HAVE_TESTU01)
extern "C" {
#include <bbattery.h>
}
#endif

namespace {

namespace gr = gridrand;

gr::battery::word_stream chosen;  // TestU01 calls a function that has no arguments

void write_for_ever() {
  std::signal(SIGPIPE, SIG_IGN);  // a reader that has had enough is no failure
  std::array<gr::u32, 4096> buffer{};
  do {
    for (gr::u32& word : buffer) word = chosen();
  } while (std::fwrite(buffer.data(), sizeof buffer, 1, stdout) == 1);
}

#if defined(HAVE_TESTU01)
template <void (*Battery)(unif01_Gen*)>
void run_testu01() {
  std::string name = "gridrand";
  unif01_Gen* source = unif01_CreateExternGenBits(name.data(), [] { return chosen(); });
  Battery(source);
  unif01_DeleteExternGenBits(source);
}
#endif

}  // namespace

int main(int argc, char** argv) {
  std::map<std::string, void (*)()> readers{{"raw", write_for_ever}};
#if defined(HAVE_TESTU01)
  readers["smallcrush"] = run_testu01<bbattery_SmallCrush>;
  readers["crush"] = run_testu01<bbattery_Crush>;
#endif
  std::map<std::string, std::map<std::string, gr::battery::word_stream>> engines;
  gr::detail::all_engines::for_each([&](auto tag) {
    using engine = typename decltype(tag)::type;
    engines[engine::name] = gr::battery::streams<engine>();
  });

  std::string reader;
  std::string engine;
  std::string stream;
  CLI::App app{"Feeds a stream of words to a battery of tests"};
  app.add_option("battery", reader)->required()->check(CLI::IsMember{readers});
  app.add_option("engine", engine)->required()->check(CLI::IsMember{engines});
  app.add_option("stream", stream)->required()->check(CLI::IsMember{engines.begin()->second});
  CLI11_PARSE(app, argc, argv);
  chosen = engines.at(engine).at(stream);
  readers.at(reader)();
}
