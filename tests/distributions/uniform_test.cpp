#include <algorithm>

#include "support/exact.hpp"

namespace test {
namespace {

using gr::interval;

template <class T>
using uniform = typed<T>;
TYPED_TEST_SUITE(uniform, reals, );

TYPED_TEST(uniform, has_the_documented_ends_on_the_unit_interval) {
  using T = TypeParam;
  using word = typename gr::uniform<T>::input_type;
  const T step = std::numeric_limits<T>::epsilon() / 2;
  const word last = ~word{0};
  EXPECT_EQ(gr::uniform<T>{}(word{0}), 0);
  EXPECT_EQ(gr::uniform<T>{}(last), 1 - step);
  EXPECT_EQ(gr::uniform<T>{interval::open}(word{0}), std::nextafter(step / 2, T{0}));
  EXPECT_EQ(gr::uniform<T>{interval::open}(last), 1 - step);
  EXPECT_EQ(gr::uniform<T>{interval::open_closed}(word{0}), sizeof(T) == 4 ? 0x1p-33 : step);
  EXPECT_EQ(gr::uniform<T>{interval::open_closed}(last), 1);
}

TEST(uniform_double, has_53_random_bits) {
  chance random;
  for (int i = 0; i < 10000; ++i) {
    const u64 word = random.any();
    ASSERT_EQ(static_cast<u64>(gr::uniform<double>{}(word)*0x1p53), word >> 11);
  }
}

TYPED_TEST(uniform, rises_with_its_input_and_never_gives_an_excluded_end) {
  using T = TypeParam;
  using limits = std::numeric_limits<T>;
  auto words = searching_words<typename gr::uniform<T>::input_type>(1000);
  std::sort(words.begin(), words.end());
  const std::vector<std::array<T, 2>> ranges{{0, 1},
                                             {-1, 0},
                                             {0, 4},
                                             {T(-0.1), T(0.3)},
                                             {1, 1 + 2 * limits::epsilon()},
                                             {T(1e7), T(1e7) + 2},
                                             {0, 3 * limits::denorm_min()},
                                             {0, limits::max()},
                                             {-limits::max() / 2, limits::max() / 2}};
  for (const auto& [low, high] : ranges) {
    for (const interval ends : {interval::closed_open, interval::open_closed, interval::open}) {
      const gr::uniform<T> law{low, high, ends};
      T previous = low;
      for (const auto word : words) {
        const T x = law(word);
        ASSERT_GE(x, previous) << low << " to " << high;
        ASSERT_TRUE(ends == interval::closed_open || x > low) << low << " to " << high;
        ASSERT_TRUE(ends == interval::open_closed ? x <= high : x < high) << low << " to " << high;
        previous = x;
      }
    }
  }
}

TYPED_TEST(uniform, an_interval_with_one_value_gives_that_value) {
  using T = TypeParam;
  const T next = std::nextafter(T{1}, T{2});
  for (const auto word : searching_words<typename gr::uniform<T>::input_type>(100)) {
    ASSERT_EQ((gr::uniform<T>{1, next}(word)), 1);
    ASSERT_EQ((gr::uniform<T>{1, next, interval::open_closed}(word)), next);
  }
}

}  // namespace
}  // namespace test
