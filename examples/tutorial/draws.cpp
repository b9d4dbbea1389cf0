#include <cstdio>
#include <gridrand/gridrand.hpp>

namespace gr = gridrand;

int main() {
  const gr::seed seed{1234};
  const gr::integers<int> die{1, 6};

  for (int player = 0; player < 3; ++player) {
    gr::generator<> rng{seed, gr::sequence{player}};
    std::printf("player %d throws", player);
    for (int i = 0; i < 8; ++i) std::printf(" %d", rng.draw(die));
    std::printf("\n");
  }

  const gr::generator<> last{seed, gr::sequence{2}};
  std::printf("player 2, throw 7: %d\n", gr::at(last, 7, die));
  std::printf("player 2, throw 10^15: %d\n", gr::at(last, 1'000'000'000'000'000, die));
}
