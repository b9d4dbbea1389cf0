// Fills meet the known answers in fill/, and draws under every compiler in portability/.
#include <known_answers/visit.hpp>
#include <set>

#include "support/common.hpp"

namespace test {
namespace {

TEST(known_answers, cover_every_engine_with_every_distribution) {
  std::set<std::array<int, 2>> covered;
  for (const gr::known::answer& answer : gr::known::answers) {
    gr::known::visit(answer, [&](auto engine, auto law) {
      covered.insert({gr::detail::all_engines::find<typename decltype(engine)::type>(),
                      gr::detail::all_distributions::find<typename decltype(law)::type>()});
    });
  }
  EXPECT_EQ(covered.size(),
            std::size_t{gr::detail::all_engines::size} * gr::detail::all_distributions::size);
}

}  // namespace
}  // namespace test
