// Splits a small picture into three shares, and recovers it from two.
#include <cstdio>
#include <gridrand/shares.hpp>
#include <vector>

namespace gr = gridrand;

int main() {
  gr::shares::bitmap secret{12, 5};
  for (std::size_t y = 0; y < 5; ++y) secret(2 + y, y) = secret(9 - y, y) = 1;

  const auto scheme = gr::shares::scheme::blocks(2, 3);
  const std::vector<gr::shares::bitmap> sheets = gr::shares::split(scheme, secret);
  const gr::shares::bitmap seen = gr::shares::stack({sheets[0], sheets[2]});
  const gr::shares::bitmap again = gr::shares::recover(scheme, {sheets[0], sheets[2]});

  for (std::size_t y = 0; y < seen.height(); ++y) {
    for (std::size_t x = 0; x < seen.width(); ++x) std::putchar(seen(x, y) != 0 ? '#' : ' ');
    std::putchar('\n');
  }
  return again == secret ? 0 : 1;
}
