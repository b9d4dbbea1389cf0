// NVIDIA's own generators as an oracle. Its header builds for the host, so this needs no GPU.
#undef QUALIFIERS
#define QUALIFIERS static __forceinline__ __host__ __device__
#include <curand_kernel.h>

#include "support/common.hpp"

namespace test {
namespace {

template <class Engine, class State>
void compare_with_curand() {
  chance random;
  for (int i = 0; i < 500; ++i) {
    const address at = random.address_with_room(40);
    State state;
    curand_init(at.key, at.sequence, at.position, &state);
    auto rng = generator_at<Engine>(at);
    for (int j = 0; j < 20; ++j) {
      ASSERT_EQ(rng(), curand(&state)) << at;
      ASSERT_EQ(rng.draw(gr::uniform<float>{gr::interval::open_closed}), curand_uniform(&state));
    }
  }
}

TEST(philox, equals_curand) {
  compare_with_curand<gr::philox, curandStatePhilox4_32_10>();
}

TEST(xorwow, equals_curand) {
  compare_with_curand<gr::xorwow, curandStateXORWOW>();
}

}  // namespace
}  // namespace test
