#include <cmath>

#include "support/exact.hpp"
#include "support/subjects.hpp"

namespace test {
namespace {

template <class T>
using halves = typed<T>;
using half_types = testing::Types<gr::f16, gr::bf16>;
TYPED_TEST_SUITE(halves, half_types, );

TYPED_TEST(halves, have_the_standard_layout_and_round_to_nearest_even) {
  constexpr int fraction_bits = std::is_same_v<TypeParam, gr::f16> ? 10 : 7;
  constexpr int bias = (1 << (14 - fraction_bits)) - 1;
  const auto exact = [](int bits) {
    const int field = bits >> fraction_bits;
    const int fraction = bits % (1 << fraction_bits) + (field > 0 ? 1 << fraction_bits : 0);
    return std::ldexp(static_cast<float>(fraction), std::max(field, 1) - bias - fraction_bits);
  };
  const auto rounded = [](float x) { return int{gr::detail::round_to<TypeParam>(x).bits}; };
  for (int bits = 0; bits < ((2 * bias + 1) << fraction_bits) - 1; ++bits) {
    ASSERT_EQ(float{TypeParam{static_cast<gr::u16>(bits)}}, exact(bits));
    const float tie = exact(bits) + (exact(bits + 1) - exact(bits)) / 2;
    ASSERT_EQ(rounded(-exact(bits)), bits | 0x8000);
    ASSERT_EQ(rounded(std::nextafter(tie, 0.0F)), bits);
    ASSERT_EQ(rounded(tie), bits + bits % 2);
    ASSERT_EQ(rounded(std::nextafter(tie, HUGE_VALF)), bits + 1);
  }
}

TYPED_TEST(halves, are_the_floats_rounded_once_and_kept_inside_their_bounds) {
  struct bounded {
    recipe what;
    double above;
    double below;
  };
  const std::string type = gr::detail::type_name<TypeParam>();
  const std::vector<u32> words = searching_words<u32>(20000);
  const std::vector<bounded> cases{
      {{"normal", type, {{1, 3}}}, -HUGE_VAL, HUGE_VAL},
      {{"uniform", type, {{0, 4, 0}}}, -1e-300, 4},
      {{"uniform", type, {{0, 1, 2}}}, 0, 1},
      {{"uniform", type, {{-0.3, 0.1, 1}}}, -0.3, 0.1},
      {{"truncated-normal", type, {{0, 1, -0.001, 0.001}}}, -0.001, 0.001},
      // The floats lie between two neighbouring halves, and must reach both.
      {{"truncated-normal", type, {{1.0039, 0.00001, 0, 2}}}, 0, 2},
      {{"truncated-normal", type, {{1000.25, 0.01, -HUGE_VAL, HUGE_VAL}}}, 0, 2000},
      {{"truncated-normal", type, {{0, 1, 8.01, 8.99}}}, 8.01, 8.99}};
  for (const auto& [what, above, below] : cases) {
    const recipe of_floats{what.law, "f32", what.parameters};
    const std::vector<u64> floats = of_floats.scripted(words);
    const std::vector<u64> got = what.scripted(words);
    for (std::size_t i = 0; i < got.size(); ++i) {
      const auto nearest =
          gr::detail::round_to<TypeParam>(gr::lane::as_real(static_cast<u32>(floats[i])));
      const float x = TypeParam{static_cast<gr::u16>(got[i])};
      ASSERT_TRUE(above < x && x < below) << what.name() << " gave " << x;
      const bool inside = above < nearest && nearest < below;
      ASSERT_EQ(std::abs(static_cast<int>(got[i]) - nearest.bits), inside ? 0 : 1) << what.name();
    }
  }
}

}  // namespace
}  // namespace test
