// NVIDIA's own generators as an oracle. Its header builds for the host, so this needs no GPU.
#undef QUALIFIERS
#define QUALIFIERS static __forceinline__ __host__ __device__
#include <curand.h>
#include <curand_kernel.h>

#include <gridrand/fill.hpp>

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

template <class Word, class Generate>
void compare_sobol(curandRngType_t type, u64 first, const Generate& generate) {
  constexpr unsigned dimensions = 20000;  // all that cuRAND has
  constexpr std::size_t points = 40;
  std::vector<Word> theirs(dimensions * points);
  curandGenerator_t made = nullptr;
  ASSERT_EQ(curandCreateGeneratorHost(&made, type), CURAND_STATUS_SUCCESS);
  curandSetQuasiRandomGeneratorDimensions(made, dimensions);
  curandSetGeneratorOffset(made, first);
  ASSERT_EQ(generate(made, theirs.data(), theirs.size()), CURAND_STATUS_SUCCESS);
  curandDestroyGenerator(made);

  const gr::sobol_table table{dimensions};
  std::vector<Word> ours(theirs.size());
  gr::fill_sobol(gr::on_cpu{}, gr::sobol{table}, gr::bits<Word>{}, ours.data(), points, first,
                 gr::sobol_order::by_dimension);
  EXPECT_TRUE(ours == theirs) << "from point " << first;
}

TEST(sobol, equals_curand) {
  for (const u64 first : {u64{0}, u64{0xAAAAAAAA}, u64{0xC3A5F00D}}) {
    compare_sobol<u32>(CURAND_RNG_QUASI_SOBOL32, first, curandGenerate);
    compare_sobol<unsigned long long>(CURAND_RNG_QUASI_SOBOL64, first * 0x100000001,
                                      curandGenerateLongLong);
  }
}

}  // namespace
}  // namespace test
