#include <charconv>
#include <cmath>
#include <monte_carlo/storage/shortest_text.hpp>

#include "support.hpp"

namespace test {
namespace {

TEST(shortest_text, is_that_of_to_chars) {
#if defined(__cpp_lib_to_chars)
  std::vector<double> numbers{0.0, -0.0, 1e23, 9.999999999999999e22};
  for (int power = -1074; power < 1024; ++power) numbers.push_back(std::ldexp(1, power));
  chance random;
  for (int i = 0; i < 5000; ++i) {
    numbers.push_back(gr::lane::as_real(random.any()));
    const auto power = static_cast<double>(random.below(50)) - 30;
    numbers.push_back(static_cast<double>(random.awkward()) * std::pow(10, power));
    numbers.push_back(static_cast<double>(random.below(999)) / std::pow(10, power));
  }
  for (const double x : numbers) {
    if (!std::isfinite(x)) continue;
    char text[32];
    ASSERT_EQ(mc::detail::shortest_text(x),
              std::string(text, std::to_chars(text, std::end(text), x).ptr))
        << frozen;
  }
#else
  GTEST_SKIP() << "this standard library has no to_chars for doubles";
#endif
}

}  // namespace
}  // namespace test
