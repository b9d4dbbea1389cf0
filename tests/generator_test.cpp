#include <algorithm>
#include <gridrand/fill.hpp>
#include <numeric>
#include <set>
#include <type_traits>

#include "support/back_ends.hpp"
#include "support/own_laws.hpp"

namespace test {
namespace {

static_assert(!std::is_constructible_v<gr::generator<>, gr::sequence, gr::seed>);
static_assert(!std::is_constructible_v<gr::generator<>, gr::seed, gr::position, gr::sequence>);
static_assert(!std::is_constructible_v<gr::generator<gr::chacha20>, gr::seed>);
static_assert(!std::is_constructible_v<gr::generator<>, gr::seed, int, int>);
static_assert(!std::is_constructible_v<gr::generator<>, gr::seed, u64>);
static_assert(std::is_same_v<decltype(std::declval<gr::generator<>>().position()), u64>);
static_assert(std::is_same_v<decltype(std::declval<gr::generator<>>().sequence()), u64>);
static_assert(!std::is_constructible_v<gr::seed, double>);
static_assert(!std::is_default_constructible_v<gr::secret_key>);

template <class Engine>
using generator = typed<Engine>;
TYPED_TEST_SUITE(generator, engines, );

TYPED_TEST(generator, is_made_from_what_another_says_of_itself) {
  const auto rng = generator_at<TypeParam>({5, 6, 1027});
  const gr::generator<TypeParam> twin{rng.key(), rng.sequence(), rng.position()};
  EXPECT_EQ(twin, rng);
  EXPECT_EQ(next_words(twin, 9), next_words(rng, 9));
}

TYPED_TEST(generator, is_rebuilt_from_its_position_after_mixed_draws) {
  static_assert(std::is_trivially_copyable_v<gr::generator<TypeParam>>);
  auto rng = generator_at<TypeParam>({5, 6, 0});
  u64 words = 0;
  for (int done = 0; done < 40; ++done) {
    ASSERT_EQ(rng.position(), words);
    const auto again = generator_at<TypeParam>({5, 6, words});
    ASSERT_EQ(again, rng);
    ASSERT_EQ(next_words(again, 32), next_words(rng, 32));
    if (done % 3 == 0) rng.draw(gr::normal<float>{});
    if (done % 3 == 1) rng.draw(gr::exponential<double>{});
    if (done % 3 == 2) rng.draw(three_words{});
    words += done % 3 + 1;
  }
}

TYPED_TEST(generator, discards_from_anywhere_to_anywhere) {
  chance random;
  for (int i = 0; i < 2000; ++i) {
    address at = random.address_with_room(100);
    auto rng = generator_at<TypeParam>(at);
    for (u64 used = random.below(20); used > 0; --used) rng();
    const u64 skip =
        std::min(i % 2 == 0 ? random.below(20) : random.awkward(), top - 40 - rng.position());
    at.position = rng.position() + skip;
    rng.discard(skip);
    ASSERT_EQ(next_words(rng, 20), next_words(generator_at<TypeParam>(at), 20)) << at;
  }
}

TYPED_TEST(generator, differs_when_any_part_of_its_address_does) {
  const auto rng = generator_at<TypeParam>({1, 2, 3});
  for (const address other : {address{0, 2, 3}, address{1, 0, 3}, address{1, 2, 0}}) {
    EXPECT_NE(generator_at<TypeParam>(other), rng);
    EXPECT_NE(next_words(generator_at<TypeParam>(other), 2), next_words(rng, 2));
  }
}

TYPED_TEST(generator, gives_the_values_that_fills_are_judged_by) {
  const auto expect_same = [](const auto& law, recipe what) {
    what.engine = TypeParam::name;
    auto rng = generator_at<TypeParam>({5, 6, 7});
    EXPECT_TRUE(same_bytes(bytes_of(draws(rng, law, 3000)), what.draws({5, 6, 7}, 3000)))
        << what.name();
    EXPECT_EQ(rng.position(), 7U + 3000 * words_of(law));
  };
  expect_same(gr::gamma<float>{1}, {"gamma", "f32", {{1, 1}}});
  expect_same(gr::geometric<>{1e-12}, {"geometric", "i64", {{1e-12}}});
  for (const i32 high : {66076420, 1500000000}) {
    expect_same(gr::integers<i32>{-1, high},
                {"integers", "i32", {{-1, static_cast<double>(high)}}});
  }
}

TYPED_TEST(generator, splits_off_a_child_from_its_next_words) {
  auto rng = generator_at<TypeParam>({5, 6, 1021});
  auto twin = rng;
  const auto child = rng.split();
  if constexpr (gr::detail::is_secret<TypeParam>) {
    for (const u32 word : child.key().reveal().items) EXPECT_EQ(word, twin());
  } else {
    const gr::seed key{twin.draw(gr::bits<u64>{})};
    EXPECT_EQ(child, (gr::generator<>{key, gr::sequence{twin.draw(gr::bits<u64>{})}}));
  }
  EXPECT_EQ(rng, twin);
}

TYPED_TEST(generator, serves_the_standard_library) {
  auto rng = generator_at<TypeParam>({});
  static_assert(decltype(rng)::min() == 0 && decltype(rng)::max() == 0xFFFFFFFF);
  std::vector<int> ordered(100);
  std::iota(ordered.begin(), ordered.end(), 0);
  std::vector<int> shuffled = ordered;
  std::shuffle(shuffled.begin(), shuffled.end(), rng);
  EXPECT_NE(shuffled, ordered);
  EXPECT_TRUE(std::is_permutation(shuffled.begin(), shuffled.end(), ordered.begin()));
  EXPECT_GT(rng.position(), 0U);
}

template <class Engine>
using random_access = typed<Engine>;
using engines_with_at = reached<gr::detail::access::by_block, gr::detail::access::by_run>::engines;
TYPED_TEST_SUITE(random_access, engines_with_at, );

template <class Engine>
using block_access = typed<Engine>;
TYPED_TEST_SUITE(block_access, reached<gr::detail::access::by_block>::engines, );

TYPED_TEST(random_access, at_equals_a_loop_of_draws) {
  auto start = generator_at<TypeParam>({});
  start();
  auto rng = start;
  for (u64 i = 0; i < 100; ++i) {
    ASSERT_EQ(gr::at(start, i, gr::normal<double>{}), rng.draw(gr::normal<double>{}));
  }
  const u64 far = (u64{1} << 32) + 1;
  EXPECT_EQ(gr::at(start, far, gr::bits<u64>{}),
            generator_at<TypeParam>({1234, 0, 1 + 2 * far}).draw(gr::bits<u64>{}));
}

TYPED_TEST(random_access, at_gives_the_rows_of_a_fill) {
  const auto start = generator_at<TypeParam>({5, 6, 7});
  const auto expect_rows = [&](const auto& law) {
    std::vector<typename std::decay_t<decltype(law)>::result_type> wanted(9), got(9);
    auto rng = start;
    gr::fill_rows(gr::on_cpu{}, rng, law, wanted.data(), 3);
    for (int row = 0; row < 3; ++row) gr::at(start, row, law, &got[3 * row]);
    EXPECT_EQ(got, wanted);
  };
  const double weights[] = {1, 2, 3, 0.1, 0.2, 0.3, 70, 8, 9};
  expect_rows(gr::on_sphere<float>{3});
  expect_rows(gr::dirichlet<double>{gr::each_row{weights}, 3});
  expect_rows(gr::multinomial<u32>{1000, weights, 3});
}

TYPED_TEST(random_access, at_gives_the_paths_of_a_loop_of_draws) {
  const auto start = generator_at<TypeParam>({5, 6, 7});
  const auto plan = gr::plan_bridge(std::vector{0.5, 1.0, 3.0});
  const gr::brownian_bridge<double> law{plan};
  auto rng = start;
  std::vector<double> wanted(3), got(3);
  for (int row = 0; row < 3; ++row) {
    rng.draw(law, wanted.data());
    gr::at(start, row, law, got.data());
    EXPECT_EQ(got, wanted);
  }
}

TYPED_TEST(block_access, every_way_of_sharing_keeps_a_values_retries) {
  const auto start = generator_at<TypeParam>({});
  for (const u64 high : {u64{66076420}, top / 2 + 1}) {
    const gr::integers<u64> law{0, high};
    auto rng = start;
    gr::take_turns second{start, 1, 2};
    gr::shared_sequence cursor{start};
    for (u64 i = 0; i < 1000; ++i) {
      const u64 value = rng.draw(law);
      ASSERT_EQ(gr::at(start, i, law), value);
      ASSERT_EQ(cursor.draw(law), value);
      ASSERT_TRUE(i % 2 == 0 || second.draw(law) == value);
    }
  }
}

TYPED_TEST(random_access, draws_wrap_round_after_the_last_position) {
  auto rng = generator_at<TypeParam>({1, 2, top});
  rng();
  EXPECT_EQ(next_words(rng, 4), next_words(generator_at<TypeParam>({1, 2, 0}), 4));
}

TEST(engine_list, has_no_name_or_retry_stream_twice) {
  std::set<std::string> names;
  std::set<std::pair<std::string, u32>> retries;
  gr::detail::all_engines::for_each([&](auto tag) {
    using engine = typename decltype(tag)::type;
    EXPECT_TRUE(names.insert(engine::name).second) << engine::name;
    EXPECT_TRUE(retries.insert({engine::retry_engine::name, engine::retry_label}).second)
        << engine::name;
  });
}

TEST(engine_list, has_known_answers_for_each) {
  for (const std::string& name : engine_names()) {
    const auto is_its = [&](const recipe& each) { return each.engine == name; };
    EXPECT_TRUE(std::any_of(known_recipes().begin(), known_recipes().end(), is_its)) << name;
  }
}

TEST(entropy, is_fresh_and_a_seed_can_be_read_back) {
  const gr::generator<> rng{gr::seed_from_os()};
  EXPECT_NE(rng.seed(), gr::seed_from_os());
  EXPECT_EQ(next_words(rng, 4), next_words(generator_at({rng.seed().value}), 4));
  EXPECT_NE(gr::secret_key_from_os(), gr::secret_key_from_os());
}

}  // namespace
}  // namespace test
