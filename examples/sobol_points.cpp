// Sobol points in bulk, and one of them directly.
#include <cstdio>
#include <vector>

#include <gridrand/fill.hpp>

namespace gr = gridrand;

int main() {
  const gr::sobol_table table{8};
  const gr::sobol points{table, gr::seed{1234}};
  std::vector<double> rows(1024 * 8);
  gr::fill_sobol(gr::on_cpu{}, points, gr::uniform<double>{}, rows.data(), 1024);
  const double same = points.at(1000, 5, gr::uniform<double>{});  // rows[1000 * 8 + 5]

  std::printf("%.17g %.17g\n", rows[1000 * 8 + 5], same);
}
