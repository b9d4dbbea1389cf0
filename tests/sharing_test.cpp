// take_turns and shared_sequence on the host. gpu/sharing_test.cu has them in kernels.
#include <algorithm>
#include <thread>

#include "support/common.hpp"

namespace test {
namespace {

template <class Engine>
using sharing = typed<Engine>;
TYPED_TEST_SUITE(sharing, reached<gr::detail::access::by_block>::engines, );

TYPED_TEST(sharing, turns_deal_one_sequence_round_a_team) {
  for (const int size : {1, 3, 32}) {
    auto rng = generator_at<TypeParam>({1, 2, 3});
    std::vector<gr::take_turns<TypeParam>> team;
    team.reserve(size);
    for (int rank = 0; rank < size; ++rank) team.push_back(gr::take_turns{rng, rank, size});
    for (int round = 0; round < 10; ++round) {
      for (auto& member : team)
        ASSERT_EQ(member.draw(gr::normal<float>{}), rng.draw(gr::normal<float>{}));
      for (auto& member : team) ASSERT_EQ(member.draw(gr::uniform<>{}), rng.draw(gr::uniform<>{}));
    }
    for (const auto& member : team) EXPECT_EQ(member.rest(), rng);
  }
}

TYPED_TEST(sharing, a_cursor_hands_each_value_to_one_thread) {
  constexpr std::size_t each = 50000;
  auto rng = generator_at<TypeParam>({1, 2, 3});
  gr::shared_sequence<TypeParam> cursor{rng};
  std::vector<u64> taken(4 * each);
  std::vector<std::thread> threads;
  for (std::size_t first = 0; first < taken.size(); first += each) {
    threads.emplace_back([&, first] {
      for (std::size_t i = 0; i < each; ++i) taken[first + i] = cursor.draw(gr::bits<u64>{});
    });
  }
  for (std::thread& thread : threads) thread.join();

  std::vector<u64> wanted = draws(rng, gr::bits<u64>{}, taken.size());
  std::sort(taken.begin(), taken.end());
  std::sort(wanted.begin(), wanted.end());
  EXPECT_TRUE(taken == wanted);
  EXPECT_EQ(cursor.rest(), rng);
}

}  // namespace
}  // namespace test
