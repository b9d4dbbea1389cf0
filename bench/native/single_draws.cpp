// One value at a time in plain C++, and short fills, beside the standard library and Boost.Random.
#include <algorithm>
#include <boost/random.hpp>
#include <cstdio>
#include <ctime>
#include <gridrand/fill.hpp>
#include <numeric>
#include <random>
#include <vector>

namespace {

namespace gr = gridrand;
namespace br = boost::random;

constexpr int count = 20000;

/// The least of five turns.
template <class T, class Work>
GRIDRAND_OUT_OF_LINE double nanoseconds_each(Work work) {
  std::vector<T> out(count);
  std::clock_t least = CLOCKS_PER_SEC;
  for (int turn = 0; turn < 5; ++turn) {
    const std::clock_t start = std::clock();
    work(out.data());
    __asm__ volatile("" : : "r"(out.data()) : "memory");
    least = std::min(least, std::clock() - start);
  }
  return 1e9 * static_cast<double>(least) / CLOCKS_PER_SEC / count;
}

template <class Engine, class Law>
double drawn(const Law& law) {
  using T = typename Law::result_type;
  return nanoseconds_each<T>([&, rng = gr::generator<Engine>{gr::seed{1}}](T* out) mutable {
    for (int i = 0; i < count; ++i) out[i] = rng.draw(law);
  });
}

template <class Law>
double filled(const Law& law, int length) {
  using T = typename Law::result_type;
  return nanoseconds_each<T>([&, rng = gr::generator<>{gr::seed{1}}](T* out) mutable {
    for (int i = 0; i < count; i += length) gr::fill(gr::on_cpu{1}, rng, law, out + i, length);
  });
}

template <class Engine, class Peer>
double by_peer(Peer peer) {
  using T = typename Peer::result_type;
  return nanoseconds_each<T>([&, rng = Engine{1}](T* out) mutable {
    for (int i = 0; i < count; ++i) out[i] = peer(rng);
  });
}

template <class Law, class Standard, class Boost>
void compare(const char* name, const Law& law, const Standard& standard, const Boost& boost) {
  const double of_standard = by_peer<std::mt19937_64>(standard);
  const double of_boost = by_peer<br::mt19937_64>(boost);
  const double peer = std::min(of_standard, of_boost);
  std::printf("| %s | %.1f | %.1f |", name, of_standard, of_boost);
  for (const double ours :
       {drawn<gr::philox>(law), drawn<gr::philox_sfc32>(law), filled(law, 10), filled(law, 100)}) {
    std::printf(" %.1f: %.2fx |", ours, peer / ours);
  }
  std::puts("");
}

void compare_tables(const char* choices, const char* pieces, std::size_t length) {
  std::vector<double> weights(length);
  gr::generator<> rng{gr::seed{2}};
  gr::fill(gr::on_cpu{1}, rng, gr::exponential<double>{}, weights.data(), length);
  std::vector<double> edges(length + 1);
  std::iota(edges.begin(), edges.end(), 0);
  const gr::weight_table of_choices{weights};
  const gr::weight_table of_pieces{edges, weights};
  compare(choices, gr::categorical<int>{of_choices},
          std::discrete_distribution<>(weights.begin(), weights.end()),
          br::discrete_distribution<>(weights.begin(), weights.end()));
  compare(pieces, gr::piecewise_constant<double>{of_pieces},
          std::piecewise_constant_distribution<>(edges.begin(), edges.end(), weights.begin()),
          br::piecewise_constant_distribution<>(edges.begin(), edges.end(), weights.begin()));
}

}  // namespace

#define COMPARE(name, ours, theirs, ...)                                          \
  compare(name, gr::ours(__VA_ARGS__), std::theirs##_distribution<>(__VA_ARGS__), \
          br::theirs##_distribution<>(__VA_ARGS__))

int main() {
  std::puts(
      "| ns a value, and the ratio | `<random>` | Boost | a draw | on `philox_sfc32` | fills of 10 "
      "| fills of 100 |\n|---|---|---|---|---|---|---|");
  COMPARE("uniform", uniform<double>, uniform_real, -3, 11);
  COMPARE("integers to 1,000", integers<int>, uniform_int, 0, 1000);
  COMPARE("normal", normal<double>, normal, -3, 11);
  COMPARE("exponential", exponential<double>, exponential, 1);
  COMPARE("lognormal", lognormal<double>, lognormal, 1, 0.3);
  COMPARE("gamma 0.3", gamma<double>, gamma, 0.3);
  COMPARE("gamma 1", gamma<double>, gamma, 1);
  COMPARE("gamma 7", gamma<double>, gamma, 7);
  COMPARE("Student's t, 5", student_t<double>, student_t, 5);
  COMPARE("geometric 0.37", geometric<int>, geometric, 0.37);
  COMPARE("Poisson 0.7", poisson<int>, poisson, 0.7);
  COMPARE("Poisson 12", poisson<int>, poisson, 12);
  COMPARE("Poisson 777", poisson<int>, poisson, 777);
  COMPARE("binomial(30, 0.2)", binomial<int>, binomial, 30, 0.2);
  COMPARE("binomial(5000, 0.4)", binomial<int>, binomial, 5000, 0.4);
  COMPARE("negative binomial(5, 0.3)", negative_binomial<int>, negative_binomial, 5, 0.3);
  compare_tables("1,000 choices", "1,000 pieces", 1000);
  compare_tables("10^6 choices", "10^6 pieces", 1000000);
}
