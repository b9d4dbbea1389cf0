// The squeeze of unit_gamma must decide as the whole test does, even where that is a close call.
#include <cfenv>
#include <cmath>

#include "support/common.hpp"

namespace test {
namespace {

template <class T>
void expect_the_squeeze_to_agree() {
  using word = typename gr::detail::real_format<T>::word;
  constexpr int width = 8 * sizeof(word);
  chance random;
  for (int trial = 0; trial < 20000; ++trial) {
    const double exponent = static_cast<double>(random.below(1000)) / (trial % 4 == 0 ? 67 : 500);
    const auto shape = static_cast<T>(std::pow(10.0, exponent));
    const gr::detail::unit_gamma<T> law{shape};
    // Half of the proposals come from deep in the tails.
    auto first = static_cast<word>(random.below(top)) >> (trial % 2 * random.below(width));
    if (random.below(2) == 0) first = ~first;
    const auto accepts = [&](word second) { return law.spare(law.proposal(first), second) > 0; };

    word edge = 0;
    for (int bit = width - 1; bit >= 0; --bit) {
      if (!accepts(edge | word{1} << bit)) edge |= word{1} << bit;
    }
    for (int bit = 0; bit < width; ++bit) {
      for (const word second : {edge - (word{1} << bit), edge + (word{1} << bit)}) {
        ASSERT_EQ(law.attempt(gr::array<word, 2>{{first, second}}).accepted, accepts(second))
            << "shape " << shape << ", inputs " << first << " and " << second;
      }
    }
  }
}

TEST(gamma_squeeze, changes_no_decision_in_f32) {
  expect_the_squeeze_to_agree<float>();
}

TEST(gamma_squeeze, changes_no_decision_in_f64) {
  expect_the_squeeze_to_agree<double>();
}

template <class Law>
bool overflows(const Law& law) {
  auto rng = generator_at({});
  std::feclearexcept(FE_OVERFLOW);
  for (int i = 0; i < 2000; ++i) {
    [[maybe_unused]] const volatile auto value = rng.draw(law);
  }
  return std::fetestexcept(FE_OVERFLOW) != 0;
}

// A Fortran program often traps that.
TEST(gamma, of_a_tiny_shape_raises_no_overflow) {
  for (const float shape : {2e-15F, 1e-6F, 1e-3F, 0.03F}) {
    EXPECT_FALSE(overflows(gr::gamma<double>{shape})) << shape;
    EXPECT_FALSE(overflows(gr::gamma<float>{shape})) << shape;
    EXPECT_FALSE(overflows(gr::chi_squared<double>{shape})) << shape;
    EXPECT_FALSE(overflows(gr::noncentral_chi_squared<float>{shape, 1})) << shape;
    EXPECT_FALSE(overflows(gr::negative_binomial<>{shape, 0.5})) << shape;
  }
}

}  // namespace
}  // namespace test
