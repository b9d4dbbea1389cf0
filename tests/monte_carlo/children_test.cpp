// split() under each method. lanes_test.cpp has it in lanes, and gpu/refill_test.cu on a GPU.
#include "families.hpp"
#include "support.hpp"

namespace test {
namespace {

template <class Method>
void expect_the_familys_means(const Method& method) {
  const mc::result found = mc::estimate(gr::on_cpu{}, method, plain_family{}, 1 << 17);
  int output = 0;
  for (const double exact : {4.0, 10.0, 0.0}) {
    const mc::statistics& own = found.outputs[output++];
    EXPECT_NEAR(own.mean, exact, 4 * own.std_error);
    EXPECT_LT(own.std_error, 0.05);
  }
}

TEST(children, are_unbiased_under_every_method) {
  for_each_method(gr::seed{1}, [](const auto& method) { expect_the_familys_means(method); });
  expect_the_familys_means(mc::adaptive{gr::seed{1}, 5});
}

// A child that mirrored or repeated its twin would give the pair's mean no variance, or all.
TEST(children, of_an_antithetic_pair_are_unrelated) {
  const auto first_draw = [](auto& rng) { return rng.split().draw(gr::normal<double>{}); };
  const auto found = mc::estimate(gr::on_cpu{}, mc::antithetic{gr::seed{1}}, first_draw, 1 << 16);
  EXPECT_NEAR(found.outputs[0].variance, 0.5, 0.015);
}

}  // namespace
}  // namespace test
