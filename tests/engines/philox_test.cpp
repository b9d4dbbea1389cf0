#include <algorithm>

#include "support/common.hpp"

#if __has_include(<Random123/philox.h>) && defined(__x86_64__)
#include <Random123/philox.h>
#define HAVE_RANDOM123
#endif

namespace test {
namespace {

TEST(philox, gives_the_value_that_cpp26_requires) {
  EXPECT_EQ(next_words(generator_at({20111115}), 10000).back(), 1955073260U);
}

TEST(philox, gives_words_recorded_from_curand) {
  EXPECT_EQ(next_words(generator_at({0, 0, 0}), 4),
            (std::vector<u32>{1713891541, 3781805453, 3159862348, 2600524760}));
  EXPECT_EQ(next_words(generator_at({1234, 1, 2}), 4),
            (std::vector<u32>{3354607383, 253049307, 118660703, 1698527859}));
}

TEST(philox, equals_random123) {
#if defined(HAVE_RANDOM123)
  using gr::detail::high_word;
  using gr::detail::low_word;
  chance random;
  for (int i = 0; i < 10000; ++i) {
    const address at = random.address_with_room(1);
    const u64 index = at.position / 4;
    const philox4x32_key_t key{{low_word(at.key), high_word(at.key)}};
    philox4x32_ctr_t counter{
        {low_word(index), high_word(index), low_word(at.sequence), high_word(at.sequence)}};
    ASSERT_EQ(generator_at(at)(), philox4x32(counter, key)[at.position % 4]) << at;

    counter[0] = 0;
    counter[1] = 0x80000000;
    const auto derived = philox4x32(counter, key);
    ASSERT_EQ(gr::seed{at.key}.derive(at.sequence).value, gr::detail::join(derived[1], derived[0]));
  }
#else
  GTEST_SKIP() << "Random123 is not installed";
#endif
}

bool all_differ(std::vector<u64> values) {
  std::sort(values.begin(), values.end());
  return std::adjacent_find(values.begin(), values.end()) == values.end();
}

TEST(philox, no_sequence_repeats_or_shifts_another) {
  // Every pair of successive words, so a shift by an odd number of words would show too.
  const auto pairs_in = [](auto address_of) {
    std::vector<u64> pairs;
    for (u64 i = 0; i < 4096; ++i) {
      const auto words = next_words(generator_at(address_of(i)), 128);
      for (std::size_t j = 1; j < words.size(); ++j) {
        pairs.push_back(gr::detail::join(words[j - 1], words[j]));
      }
    }
    return pairs;
  };
  EXPECT_TRUE(all_differ(pairs_in([](u64 i) { return address{1234, i}; })));
  EXPECT_FALSE(all_differ(pairs_in([](u64 i) { return address{1234, 0, 125 * i}; })));
}

TEST(derive, gives_a_tree_of_distinct_seeds_in_any_order) {
  constexpr int depth = 20;
  std::vector<u64> tree{0, 1234};  // node n has the children 2n and 2n + 1
  for (u64 node = 2; node < u64{2} << depth; ++node) {
    tree.push_back(gr::seed{tree[node / 2]}.derive(node % 2).value);
  }
  EXPECT_TRUE(all_differ(tree));

  const u64 leaf = 0x15A5A5;
  gr::seed reached{1234};
  for (int level = depth - 1; level >= 0; --level) reached = reached.derive(leaf >> level & 1);
  EXPECT_EQ(reached.value, tree[leaf]);
}

TEST(derive, tells_apart_every_tuple_of_labels_and_every_way_to_nest_them) {
  std::vector<u64> labels{top, top - 1};
  for (u64 i = 0; i < 16; ++i) labels.push_back(i % 4 + (i / 4 << 32));
  for (int bit = 2; bit < 64; bit += 7) labels.push_back(u64{1} << bit);
  std::vector<u64> seeds;
  for (const gr::seed parent : {gr::seed{0}, gr::seed{1}, gr::seed{u64{1} << 32}}) {
    for (const u64 a : labels) {
      seeds.push_back(parent.derive(a).value);
      for (const u64 b : labels) {
        seeds.insert(seeds.end(), {parent.derive(a, b).value, parent.derive(a).derive(b).value});
        for (const u64 c : labels) {
          seeds.insert(seeds.end(),
                       {parent.derive(a, b, c).value, parent.derive(a, b).derive(c).value,
                        parent.derive(a).derive(b, c).value});
        }
      }
    }
  }
  EXPECT_TRUE(all_differ(seeds));
  EXPECT_EQ(gr::seed{1}.derive(-1, u8{2}, 3L), gr::seed{1}.derive(top, u64{2}, u64{3}));
}

TEST(derive, is_frozen) {
  SCOPED_TRACE(frozen);
  EXPECT_EQ(gr::seed{1234}.derive(0).value, 0xFF101F38E6D7C151U);
  EXPECT_EQ(gr::seed{top}.derive(top).value, 0x13BA4D3616AC8CA1U);
}

}  // namespace
}  // namespace test
