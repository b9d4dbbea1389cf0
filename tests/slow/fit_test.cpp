#include "distributions/laws.hpp"
#include "support/statistics.hpp"

namespace test {
namespace {

using long_samples = testing::TestWithParam<std::string>;
FOR_EACH_LAW(long_samples);

TEST_P(long_samples, fit_their_law) {
  for (const law_case& each : cases_labelled(GetParam())) {
    for (const recipe& what : each.recipes()) {
      EXPECT_GT(goodness_of_fit(what, each.exact, 50000000), alarm_level) << what.name();
    }
  }
}

}  // namespace
}  // namespace test
