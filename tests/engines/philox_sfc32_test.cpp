#include <set>

#include "support/common.hpp"

namespace test {
namespace {

using fast = gr::generator<gr::philox_sfc32>;
constexpr u64 run = gr::philox_sfc32::run_words;

// These are the first words of PractRand 0.95's sfc32 from the seed 0x1234, which starts it so.
TEST(philox_sfc32, steps_as_its_authors_sfc32_does) {
  gr::philox_sfc32::state<u32> state{0, 0x1234, 0, 1};
  for (int i = 0; i < 12; ++i) gr::philox_sfc32::next(state);
  for (const u32 word : {0x2A4DE92CU, 0xF2CB4F22U, 0xCC0C235EU, 0x49705925U}) {
    EXPECT_EQ(gr::philox_sfc32::next(state), word);
  }
}

TEST(philox_sfc32, starts_each_run_from_a_block_that_nothing_else_uses) {
  for (const u64 number : {u64{0}, u64{1}, u64{1} << 32, top / run}) {
    const u64 index = number | u64{0x60000000} << 32;
    const auto block = gr::detail::block_at<gr::philox>(gr::seed{5}, 6, index);
    EXPECT_EQ(generator_at<gr::philox_sfc32>({5, 6, number * run})(),
              block[0] + block[1] + block[3]);
    EXPECT_GT(index, top / gr::philox::block_words);
    const std::set<u32> others{gr::detail::retry_tag, gr::detail::derive_tag,
                               gr::detail::scramble_tag};
    EXPECT_EQ(others.count(gr::detail::high_word(index)), 0U);
  }
}

/// A law of N words, whose value is those words.
template <int N>
struct own_words {
  using input_type = gr::words<N>;
  using result_type = input_type;

  input_type operator()(const input_type& words) const { return words; }
};

template <int N>
void expect_draws_to_cross_runs() {
  for (u64 before = 0; before <= N + 1; ++before) {
    fast rng = generator_at<gr::philox_sfc32>({5, 6, 3 * run - before});
    const std::vector<u32> wanted = next_words(rng, 2 * N);
    std::vector<u32> drawn;
    for (int i = 0; i < 2; ++i) {
      for (const u32 word : rng.draw(own_words<N>{}).items) drawn.push_back(word);
    }
    EXPECT_EQ(drawn, wanted) << N << " words, " << before << " before the run's end";
  }
}

TEST(philox_sfc32, draws_of_several_words_cross_the_end_of_a_run) {
  expect_draws_to_cross_runs<2>();
  expect_draws_to_cross_runs<3>();
  expect_draws_to_cross_runs<16>();
  expect_draws_to_cross_runs<17>();
}

TEST(philox_sfc32, discards_to_and_from_either_side_of_a_runs_end) {
  const std::vector<u32> all = next_words(fast{gr::seed{5}}, 5 * run);
  for (const u64 from : {u64{0}, u64{1}, run - 1, run, run + 1}) {
    for (const u64 skip : {u64{0}, u64{1}, u64{2}, run - 2, run - 1, run, run + 1, 2 * run}) {
      fast rng{gr::seed{5}};
      while (rng.position() < from) rng();
      rng.discard(skip);
      const auto first = all.begin() + static_cast<i64>(from + skip);
      EXPECT_EQ(next_words(rng, run + 2), std::vector<u32>(first, first + run + 2))
          << from << " and " << skip;
    }
  }
}

}  // namespace
}  // namespace test
