// NVIDIA's curand_discrete, compiled for the host, on a table from the replacement's library. It
// prints how often each count came, for the mean and from the state that the arguments name.
#define QUALIFIERS static inline
#include <curand_kernel.h>

#include <cstdio>
#include <map>
#include <string>

namespace {

template <class State>
void print_counts(curandDiscreteDistribution_t table) {
  State state;
  curand_init(1, 0, 0, &state);
  std::map<unsigned, int> times;
  for (int i = 0; i < 2'000'000; ++i) ++times[curand_discrete(&state, table)];
  for (const auto& [count, seen] : times) std::printf("%u %d\n", count, seen);
}

}  // namespace

int main(int /*argc*/, char** argv) {
  curandDiscreteDistribution_t table = nullptr;
  if (curandCreatePoissonDistribution(std::stod(argv[1]), &table) != 0) return 1;
  argv[2] == std::string{"philox"} ? print_counts<curandStatePhilox4_32_10>(table)
                                   : print_counts<curandStateXORWOW>(table);
}
