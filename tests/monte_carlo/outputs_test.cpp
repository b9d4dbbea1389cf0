#include <cmath>

#include "invariance.hpp"

namespace test {
namespace {

TEST(many_outputs, have_the_figures_that_few_would) {
  mc::settings how{1 << 11};
  for (const bool controlled : {false, true}) {
    if (controlled) how.controls = {{3, 2.0}, {0, 0.5}};
    for_each_method(gr::seed{1}, [&](const auto& method) {
      const mc::result few = mc::estimate(gr::on_cpu{1}, method, many<6>{}, how);
      const mc::result all = mc::estimate(gr::on_cpu{2}, method, many<256>{}, how);
      ASSERT_EQ(all.outputs.size(), 256U);
      for (int i = 0; i < 6; ++i) {
        EXPECT_NEAR(all[i].mean, few[i].mean, 1e-9);
        EXPECT_NEAR(all[i].std_error, few[i].std_error, 1e-7);
        if (controlled) {
          EXPECT_NEAR(all.covariance[i][3], few.covariance[i][3], 1e-9);
        }
      }
      EXPECT_NEAR(all[254].mean, 127.5, 4 * all[254].std_error + 1e-3);
      EXPECT_TRUE(std::isnan(all.covariance[1][2]));
    });
  }
  expect_one_answer(mc::plain{gr::seed{1}}, many<21>{}, how);
}

}  // namespace
}  // namespace test
