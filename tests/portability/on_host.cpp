#include "report.hpp"
#include "traps.hpp"

int main() {
  using namespace gridrand::known;
  return report(digests_of_draws, sprung_traps_of_both_types);
}
