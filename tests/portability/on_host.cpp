#include "report.hpp"
#include "traps.hpp"

int main() {
  using namespace gridrand::known;
  return report(
      [](auto engine, auto law, const answer& known) {
        return digests_of_draws<typename decltype(engine)::type, typename decltype(law)::type>(
            known);
      },
      [](auto one) { return sprung_traps(one); });
}
