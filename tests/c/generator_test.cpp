#include <numeric>

#include "support.hpp"

namespace test {
namespace {

std::string text_in_c(const gridrand_generator& rng) {
  char text[GRIDRAND_STRING_SIZE] = "";
  EXPECT_EQ(gridrand_to_secret_string(&rng, text, sizeof text), GRIDRAND_OK);
  return text;
}

template <class Engine>
void expect_start(gridrand_generator rng) {
  auto wanted = generator_at<Engine>({9, top, 0});
  EXPECT_EQ(text_in_c(rng), gr::detail::text_form(wanted));
  for (const u64 position : {u64{1} << 40, u64{3}}) {
    ASSERT_EQ(gridrand_seek(&rng, position), GRIDRAND_OK);
    wanted = generator_at<Engine>({9, top, position});
    for (int i = 0; i < 9; ++i) EXPECT_EQ(gridrand_bits_u32(&rng), wanted());
    EXPECT_EQ(text_in_c(rng), gr::detail::text_form(wanted));
  }
  gridrand_generator copy = rng;
  for (int i = 0; i < 200; ++i) EXPECT_EQ(gridrand_bits_u32(&copy), gridrand_bits_u32(&rng));
}

TEST(c_generator, starts_seeks_and_is_saved_as_in_cpp) {
  u8 key[GRIDRAND_KEY_SIZE];
  std::iota(key, key + sizeof key, 9);
  expect_start<gr::philox>(gridrand_philox(9, top));
  expect_start<gr::xorwow>(gridrand_xorwow(9, top));
  expect_start<gr::philox_sfc32>(gridrand_philox_sfc32(9, top));
  expect_start<gr::chacha20>(gridrand_chacha20(key, top));

  const gridrand_generator rng = gridrand_xorwow(top, 8);
  u64 seed = 0;
  u64 sequence = 0;
  EXPECT_EQ(gridrand_get_seed(&rng, &seed), GRIDRAND_OK);
  EXPECT_EQ(gridrand_get_sequence(&rng, &sequence), GRIDRAND_OK);
  EXPECT_EQ(std::pair(seed, sequence), std::pair(top, u64{8}));
  EXPECT_EQ(gridrand_derive_seed(3, 4), gr::seed{3}.derive(4).value);
}

TEST(c_generator, takes_entropy_and_keeps_a_key_secret) {
  u64 seeds[2] = {};
  std::array<u8, GRIDRAND_KEY_SIZE> keys[2] = {};
  for (int i = 0; i < 2; ++i) {
    EXPECT_EQ(gridrand_seed_from_os(&seeds[i]), GRIDRAND_OK);
    EXPECT_EQ(gridrand_key_from_os(keys[i].data()), GRIDRAND_OK);
  }
  EXPECT_NE(seeds[0], seeds[1]);
  EXPECT_NE(keys[0], keys[1]);
  const gridrand_generator rng = gridrand_chacha20(keys[0].data(), 0);
  char text[GRIDRAND_STRING_SIZE] = "";
  EXPECT_TRUE(refused(gridrand_to_string(&rng, text, sizeof text), "secret key"));
  EXPECT_TRUE(refused(gridrand_get_seed(&rng, seeds), "secret key"));
  EXPECT_STREQ(text, "");
}

TEST(c_generator, refuses_wrong_texts_and_short_buffers) {
  gridrand_generator rng = gridrand_philox(1, 2);
  const std::string saved = text_in_c(rng);
  char text[GRIDRAND_STRING_SIZE] = "";
  EXPECT_TRUE(refused(gridrand_to_string(&rng, text, saved.size()), "needs 69 bytes"));
  EXPECT_STREQ(text, "");
  EXPECT_EQ(gridrand_to_string(&rng, text, saved.size() + 1), GRIDRAND_OK);
  EXPECT_TRUE(refused(gridrand_from_string(&rng, saved.substr(0, 60).c_str()), "position"));
  EXPECT_TRUE(refused(gridrand_from_string(&rng, "gridrand:1:other:0"), "engine"));
  EXPECT_TRUE(refused(gridrand_from_string(&rng, ""), "does not start"));
  EXPECT_TRUE(refused(gridrand_from_string(&rng, nullptr), "text is null"));
  EXPECT_EQ(text_in_c(rng), saved);
}

TEST(c_generator, that_was_never_set_is_refused) {
  for (const int byte : {0, 1, 0xA5, 0xFF}) {
    gridrand_generator rng = gridrand_chacha20(nullptr, 0);
    if (byte != 0) std::memset(&rng, byte, sizeof rng);
    double out[20];
    for (const gridrand_status status :
         {gridrand_try_normal_f64(&rng, 0, 1, out), gridrand_seek(&rng, 0),
          gridrand_on_sphere_f64(&rng, 3, out),
          gridrand_fill_normal_f64(gridrand_on_cpu(1), &rng, 0, 1, out, 1),
          gridrand_fill_normal_f64(gridrand_on_cpu(1), &rng, 0, 1, out, 20)}) {
      EXPECT_TRUE(refused(status, "never set", GRIDRAND_BAD_GENERATOR));
    }
  }
}

// A changed bit may spoil the words that were made ahead, or skip or repeat them, but no more.
TEST(c_generator, that_is_damaged_is_refused_or_harmless) {
  for (const std::string& engine : engine_names()) {
    gridrand_generator whole = in_c(engine, {});
    for (int i = 0; i < 77; ++i) gridrand_bits_u32(&whole);
    const auto last_of_many = [](gridrand_generator rng) {
      double value = 0;
      for (int i = 0; i < 40; ++i) {
        if (gridrand_try_gamma_f64(&rng, 1, 1, &value) != GRIDRAND_OK) return -1.0;
      }
      return value;
    };
    const double wanted = last_of_many(whole);
    for (std::size_t bit = 0; bit < 8 * sizeof whole; ++bit) {
      gridrand_generator rng = whole;
      reinterpret_cast<u8*>(&rng)[bit / 8] ^= 1U << bit % 8;
      const double got = last_of_many(rng);
      ASSERT_TRUE(got == wanted || got == -1 || bit < 8) << engine << ", bit " << bit;
    }
  }
}

}  // namespace
}  // namespace test
