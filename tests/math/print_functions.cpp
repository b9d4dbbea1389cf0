// Prints values of each function of gr::math, for tests/project/test_functions.py.
#include <cstdio>

#include "accuracy.hpp"

namespace {

template <class T>
void print_values() {
  auto rng = test::generator_at({});
  for (const auto& each : test::function_cases<T>()) {
    const gr::uniform<T> usual{each.low, each.high};
    for (int i = 0; i < 600; ++i) {
      const T any = gr::lane::as_real(rng.draw(gr::bits<gr::detail::unsigned_like<T>>{}));
      const T x = i % 3 == 0 ? any : rng.draw(usual);
      const T y = rng.draw(usual);
      std::printf("%s %zu %g %a %a %a\n", each.name.c_str(), 8 * sizeof(T), each.most_ulps, x, y,
                  each.ours(x, y));
    }
  }
}

}  // namespace

int main() {
  print_values<float>();
  print_values<double>();
}
