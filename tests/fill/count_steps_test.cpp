// The table that a GPU's long fills use, against the searches that it stands for.
#include "fill/cuda/count_steps.hpp"

#include <gtest/gtest.h>

#include <gridrand/gridrand.hpp>

namespace test {
namespace {

namespace gr = gridrand;

/// What a first attempt gives, or -1 if it is rejected.
template <class Law>
gr::i64 first_try(const Law& law, gr::u64 word) {
  const auto tried = gr::detail::try_once(law, {{word, 0}});
  return tried.accepted ? static_cast<gr::i64>(tried.value) : -1;
}

/// On both sides of every step within the range, which it finds by splitting that in two.
template <class Law>
// NOLINTNEXTLINE(misc-no-recursion): 64 deep
int expect_same_steps(const Law& law, const gr::detail::count_steps& table, gr::u64 low,
                      gr::u64 high) {
  EXPECT_EQ(first_try(table, low), first_try(law, low)) << low;
  EXPECT_EQ(first_try(table, high), first_try(law, high)) << high;
  if (first_try(law, low) == first_try(law, high)) return 0;
  if (high - low == 1) return 1;
  const gr::u64 middle = low + (high - low) / 2;
  return expect_same_steps(law, table, low, middle) + expect_same_steps(law, table, middle, high);
}

template <class Law>
void expect_same_counts(const Law& law, int fewest_steps) {
  ASSERT_TRUE(law.searches());
  const gr::detail::count_steps table{law};
  EXPECT_GE(expect_same_steps(law, table, 0, ~gr::u64{0}), fewest_steps);
  gr::generator<> ours{gr::seed{1}};
  gr::generator<> theirs = ours;
  for (int i = 0; i < 20000; ++i) {
    ASSERT_EQ(static_cast<gr::i64>(ours.draw(table)), theirs.draw(law));
  }
}

TEST(count_steps, give_the_counts_of_the_search) {
  for (const double mean : {0.0, 1e-300}) expect_same_counts(gr::poisson<>{mean}, 0);
  for (const double mean : {1e-9, 0.3, 1.0, 10.0, 19.999}) {
    expect_same_counts(gr::poisson<>{mean}, 1 + static_cast<int>(mean));
  }
  for (const double p : {0.0, 1.0}) expect_same_counts(gr::binomial<>{7, p}, 0);
  for (const double p : {0.01, 0.5, 0.99}) expect_same_counts(gr::binomial<>{39, p}, 10);
  expect_same_counts(gr::binomial<>{1, 0.7}, 1);
  expect_same_counts(gr::hypergeometric<>{40, 40, 39}, 25);
  expect_same_counts(gr::hypergeometric<>{900, 12, 800}, 12);
}

}  // namespace
}  // namespace test
