// Fills meet the known answers in fill/, and draws under every compiler in portability/.
#include <set>

#include "support/subjects.hpp"

namespace test {
namespace {

TEST(known_answers, cover_every_engine_with_every_distribution_and_type) {
  std::set<std::string> covered;
  for (const recipe& each : known_recipes()) covered.insert(each.engine + each.law + each.type);
  EXPECT_EQ(covered.size(), gr::detail::all_engines::size * gr::catalogue::entries().size());
}

}  // namespace
}  // namespace test
