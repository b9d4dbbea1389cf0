// resumed-run METHOD CHECKPOINT [break] prints every bit of a run's result, or breaks the run off.
#include <atomic>
#include <cstdio>
#include <system/program.hpp>

#include "monte_carlo/support.hpp"

int main(int argc, char** argv) {
  using namespace test;
  gr::os::start_program(argc, argv);
  if (argc < 3) return 2;
  const std::string method = argv[1];
  mc::settings how{1 << 16};
  how.batch_size = 64;
  how.tally_bins = 5;
  if (method != "adaptive") how.quantiles = {0.1, 0.9};
  how.label = "scorer";
  how.checkpoint = argv[2];
  if (argc > 3) {
    how.progress_seconds = 0;
    how.on_progress = [](const mc::progress& now) {
      if (now.done > now.goal / 2 && now.done < now.goal) throw broken_off{};
    };
  }
  std::atomic<u64> calls{0};
  const auto run = [&](const auto& chosen) {
    const auto counted = [&](auto& rng, mc::tally& tally) {
      return ++calls, scorer{5}(rng, tally);
    };
    return mc::estimate(gr::on_cpu{2}, chosen, counted, how);
  };
  try {
    const gr::seed seed{1};
    const mc::result found = method == "adaptive" ? run(mc::adaptive{seed, 2})
                             : method == "quasi"  ? run(mc::quasi{seed, 2})
                                                  : run(mc::plain{seed});
    std::printf("%s calls\n%s\n", std::to_string(calls).c_str(), text_of(found).c_str());
  } catch (const broken_off&) {
    std::puts("broken off");
  }
}
