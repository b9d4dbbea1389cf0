#include <cstdio>
#include <gridrand/fill.hpp>
#include <vector>

namespace gr = gridrand;

// Process `rank` of `ranks` makes its part of one array of `total` values.
std::vector<double> own_part(std::size_t total, std::size_t rank, std::size_t ranks) {
  const std::size_t first = total * rank / ranks;
  std::vector<double> values(total * (rank + 1) / ranks - first);
  gr::generator<> rng{gr::seed{1234}};
  const gr::slice part{{0, 1, 1}, {first, values.size(), total}};  // one row; these columns
  gr::fill_slice(gr::on_cpu{}, rng, gr::normal<double>{}, values.data(), values.size(), part);
  return values;
}

int main() {
  std::printf("alone: %.9f\n", own_part(1000, 0, 1).back());
  std::printf("the last of three: %.9f\n", own_part(1000, 2, 3).back());
}
