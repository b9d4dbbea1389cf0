// The driver on one core beside a plain loop, and the costs that limit how far it scales.
#include "cpu_monte_carlo.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <cmath>
#include <random>

#include <gridrand/monte_carlo.hpp>

#include "../../examples/asian_option.hpp"
#include "../../src/monte_carlo/run/ledger.hpp"
#include "timed.hpp"

namespace gr = gridrand;
namespace mc = gridrand::monte_carlo;

namespace {

constexpr gr::seed seed{1234};

struct arithmetic_call {
  template <class Source>
  GRIDRAND_FN float operator()(Source& rng) const {
    return asian_call{}(rng)[0];
  }
};

double plain_loop(int paths) {
  using call = asian_call;
  std::mt19937_64 engine{seed.value};
  std::normal_distribution<float> change{call::drift, call::spread};
  double sum = 0;
  double squares = 0;
  for (int path = 0; path < paths; ++path) {
    float logarithm = 0;
    float total = 0;
    for (int step = 0; step < call::steps; ++step) total += std::exp(logarithm += change(engine));
    const double paid =
        std::exp(-call::rate) * std::max(0.0F, call::spot * total / call::steps - call::strike);
    sum += paid;
    squares += paid * paid;
  }
  return sum + squares;
}

// What rank 0 does for a message: it reads a subtotal, merges it, and assigns more.
gr::u64 take_reports(int reports) {
  using namespace mc::detail;
  constexpr gr::u64 length = 100'003;  // odd, so that each report has many nodes
  const task work{describe(mc::plain{seed}), 1, {}};
  static const mc::settings how{gr::u64{1} << 53};
  static const plan run{work, how};
  static const std::vector<std::string> messages = [&] {
    std::vector<std::string> made;
    for (gr::u64 first = 0; first < reports * length; first += length) {
      subtotal piece{run, first};
      for (const batch_range node : nodes_of(run.cut, {first, first + length})) {
        const double moments[] = {static_cast<double>(node.size()), 1, 1};
        piece.push(node.size(), moments);
      }
      writer out;
      piece.write(out);
      made.push_back(out.bytes());
    }
    return made;
  }();
  ledger book{run, {}};
  for (const std::string& message : messages) {
    reader in{message};
    benchmark::DoNotOptimize(book.assign(length));
    book.accept(subtotal{run, in});
  }
  return book.done().range().end;
}

}  // namespace

void add_monte_carlo() {
  constexpr int paths = 1 << 14;
  add_timed("asian/gridrand", paths, [] {
    return mc::estimate(gr::on_cpu{1}, mc::plain{seed}, arithmetic_call{}, paths)[0].mean;
  });
  add_timed("asian-sfc32/gridrand", paths, [] {
    return mc::estimate(gr::on_cpu{1}, mc::plain<gr::philox_sfc32>{seed}, arithmetic_call{},
                        paths)[0]
        .mean;
  });
  add_timed("asian/mt19937_64 and std::normal_distribution", paths,
            [] { return plain_loop(paths); });

  constexpr int batches = 1 << 18;
  add_timed("batch/gridrand", batches, [] {
    mc::settings how{batches};
    how.batch_size = 1;
    return mc::estimate(
               gr::on_cpu{1}, mc::plain{seed}, [](auto& rng) { return rng(); }, how)[0]
        .mean;
  });
  constexpr int reports = 1000;
  add_timed("report/gridrand", reports, [] { return take_reports(reports); });
}
