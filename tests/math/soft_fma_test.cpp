#include <gridrand/core/soft_fma.hpp>

#include "support/common.hpp"

namespace test {
namespace {

template <class T>
class soft_fma : public testing::Test {
 protected:
  using format = gr::detail::real_format<T>;
  using word = typename format::word;

  void SetUp() override {
#if defined(__x86_64__)
    if (!__builtin_cpu_supports("fma")) GTEST_SKIP() << "this CPU has no FMA to compare with";
#endif
  }

  static testing::AssertionResult is_right(T a, T b, T c) {
    const T ours = gr::detail::soft::fma(a, b, c);
    const T wanted = gr::lane::fma(a, b, c);
    if (gr::lane::as_bits(ours) == gr::lane::as_bits(wanted)) return testing::AssertionSuccess();
    if (std::isnan(ours) && std::isnan(wanted)) return testing::AssertionSuccess();
    return testing::AssertionFailure() << testing::PrintToString(std::array{a, b, c, ours, wanted});
  }

  /// Long runs of ones and of zeros make ties and carries common.
  T with_exponent(int biased) {
    auto fraction = static_cast<word>(random.below(3) == 0 ? random.any() : 0);
    for (auto runs = random.below(4); runs > 0; --runs) {
      fraction ^= ~word{0} >> random.below(format::width);
    }
    const auto field = static_cast<word>(std::clamp(biased, 0, 2 * format::bias));
    return gr::lane::as_real((static_cast<word>(random.any()) & format::sign) |
                             field << format::fraction_bits | (fraction & format::fraction_mask));
  }

  int within(int reach) {
    return static_cast<int>(random.below(2 * reach + 1)) - reach;
  }

  chance random;
};
TYPED_TEST_SUITE(soft_fma, reals, );

TYPED_TEST(soft_fma, equals_the_instruction_on_special_values) {
  using T = TypeParam;
  using limits = std::numeric_limits<T>;
  std::vector<T> values;
  for (const T size : {T{0}, limits::denorm_min(), limits::min() - limits::denorm_min(),
                       limits::min(), T{0.5}, T{1}, 1 + limits::epsilon(), T{1.5}, T{2},
                       limits::max(), limits::infinity(), limits::quiet_NaN()}) {
    values.insert(values.end(), {size, -size});
  }
  for (const T a : values) {
    for (const T b : values) {
      for (const T c : values) ASSERT_TRUE(this->is_right(a, b, c));
    }
  }
}

TYPED_TEST(soft_fma, equals_the_instruction_on_ties_cancellations_and_both_ends_of_the_range) {
  using T = TypeParam;
  constexpr int bias = TestFixture::format::bias;
  for (int i = 0; i < 1000000; ++i) {
    const std::array<int, 3> products{bias + this->within(3 * bias), this->within(60),
                                      2 * bias + this->within(3)};
    const int product = products.at(i % 3);
    const int first = bias + this->within(bias + 1);
    const T a = this->with_exponent(first);
    const T b = this->with_exponent(product - first + bias);
    const T almost = gr::lane::as_real(gr::lane::as_bits(-gr::lane::mul(a, b)) + this->within(2));
    for (const T c : {almost, T{0}, this->with_exponent(product + this->within(140)),
                      this->with_exponent(bias + this->within(bias))}) {
      ASSERT_TRUE(this->is_right(a, b, c));
    }
  }
}

}  // namespace
}  // namespace test
