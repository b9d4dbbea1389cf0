#include <cfenv>
#include <thread>

#include "support/back_ends.hpp"
#include "support/forked.hpp"

#if defined(__x86_64__)
#include <cpuid.h>
#include <xmmintrin.h>
#endif

namespace test {
namespace {

constexpr std::size_t several_threads_of_values = 1500001;

template <class Distribution = gr::normal<float>>
std::vector<float> filled(gr::on_cpu place, const Distribution& law = {}) {
  auto rng = generator_at({});
  std::vector<float> values(several_threads_of_values);
  gr::fill(place, rng, law, values.data(), values.size());
  return values;
}

TEST(cpu_fill, is_the_same_on_any_number_of_threads) {
  const std::vector<float> wanted = filled({1});
  for (const unsigned threads : {0, 2, 5, 1000})
    EXPECT_TRUE(filled({threads}) == wanted) << threads;
}

TEST(cpu_fill, serves_several_callers_at_once) {
  std::vector<float> other;
  std::thread caller{[&] { other = filled({3}); }};
  const std::vector<float> mine = filled({3});
  caller.join();
  EXPECT_TRUE(mine == filled({1}));
  EXPECT_TRUE(mine == other);
}

TEST(cpu_fill, works_in_a_child_forked_after_a_threaded_fill) {
  const std::vector<float> wanted = filled({4});
  expect_in_a_forked_child([&] { return filled({4}) == wanted; });
}

TEST(cpu_fill, ignores_and_keeps_the_rounding_mode) {
  const std::vector<float> wanted = filled({2});
  std::fesetround(FE_UPWARD);
  const std::vector<float> got = filled({2});
  const volatile float tiny = 1e-20F;
  const volatile float sum = 1 + tiny;
  EXPECT_GT(sum, 1);
  std::fesetround(FE_TONEAREST);
  EXPECT_TRUE(got == wanted);
}

TEST(cpu_fill, keeps_subnormals_when_the_caller_flushes_them) {
#if defined(__x86_64__)
  const gr::normal<float> tiny{0, 1e-40F};
  const std::vector<float> wanted = filled({2}, tiny);
  ASSERT_EQ(std::fpclassify(wanted[0]), FP_SUBNORMAL);
  const unsigned mode = _mm_getcsr();
  _mm_setcsr(mode | 0x8040);
  const std::vector<float> got = filled({2}, tiny);
  EXPECT_EQ(_mm_getcsr() & 0x8040, 0x8040U);
  _mm_setcsr(mode);
  EXPECT_TRUE(got == wanted);
#else
  GTEST_SKIP() << "this test sets the mode of x86";
#endif
}

// Until they are cleared, an Intel CPU runs the caller's scalar code many times slower.
TEST(cpu_fill, leaves_the_upper_halves_of_the_vector_registers_clear) {
#if defined(__x86_64__) && defined(NDEBUG)
  const auto in_use = [] {
    unsigned parts = 0;
    __asm__ volatile("xgetbv" : "=a"(parts) : "c"(1) : "edx", "memory");
    return (parts & 0x44) != 0;
  };
  unsigned features = 0;
  unsigned other = 0;
  __get_cpuid_count(0xD, 1, &features, &other, &other, &other);
  if (gr::available_isas().size() == 1 || (features & 4) == 0)
    GTEST_SKIP() << "the CPU cannot tell";
  __asm__ volatile("vzeroupper");
  if (in_use()) GTEST_SKIP() << "the CPU cannot tell";

  const auto check = [&](auto law) {
    std::vector<typename decltype(law)::result_type> values(6144);
    auto rng = generator_at({});
    for (const gr::isa set : gr::available_isas()) {
      gr::fill(gr::on_cpu{1, set}, rng, law, values.data(), values.size());
      EXPECT_FALSE(in_use()) << law.name << " in " << gr::name_of(set);
    }
  };
  check(gr::normal<float>{});
  check(gr::normal<double>{});
  check(gr::poisson<gr::i32>{1000});
  check(gr::integers<gr::i32>{0, 999});
#else
  GTEST_SKIP() << "this test is for an optimised build on x86";
#endif
}

struct throwing {
  using input_type = u32;
  using result_type = float;
  float operator()(u32 word) const { return word < 100000 ? throw std::range_error{"mine"} : 0.0F; }
};

TEST(cpu_fill, passes_on_an_exception_from_a_users_distribution) {
  EXPECT_THROW(filled({4}, throwing{}), std::range_error);
}

TEST(cpu_fill, names_an_instruction_set_that_is_missing) {
  const gr::isa foreign =
      gr::available_isas().back() == gr::isa::neon ? gr::isa::avx2 : gr::isa::neon;
  EXPECT_TRUE(mentions(message_of<std::invalid_argument>([&] {
                         filled({1, foreign});
                       }),
                       gr::name_of(foreign)));
}

TEST(without_a_gpu, asking_for_cuda_gives_a_clear_error) {
  const gr::cuda_status cuda = gr::query_cuda();
  if (!cuda.devices.empty()) GTEST_SKIP() << "this machine has a GPU";
  auto rng = generator_at({});
  float out = 0;
  const std::string message = message_of<gr::cuda_error>(
      [&] { gr::fill(gr::on_cuda{}, rng, gr::normal<float>{}, &out, 1); });
  EXPECT_EQ(message, "CUDA is not available: " + cuda.problem);
  EXPECT_EQ(rng.position(), 0U);
  EXPECT_THROW(gr::device_generator<>{rng}, gr::cuda_error);
}

}  // namespace
}  // namespace test
