#include "support/common.hpp"

namespace test {
namespace {

using numbers = std::vector<double>;

TEST(getters, of_real_laws_give_the_parameters_back) {
  const auto of_uniform = [](auto law) { return numbers{law.low(), law.high()}; };
  EXPECT_EQ(of_uniform(gr::uniform<>{}), (numbers{0, 1}));
  EXPECT_EQ(of_uniform(gr::uniform<>{-0.1, 0.7}), (numbers{-0.1, 0.7}));
  EXPECT_EQ(of_uniform(gr::uniform<gr::f16>{-0.1F, 0.7F}), (numbers{-0.1F, 0.7F}));
  EXPECT_EQ(gr::uniform<>{gr::interval::open}.ends(), gr::interval::open);

  const auto of_normal = [](auto law) { return numbers{law.mean(), law.stddev()}; };
  EXPECT_EQ(of_normal(gr::normal<>{0.1, 0.7}), (numbers{0.1, 0.7}));
  EXPECT_EQ(of_normal(gr::lognormal<>{0.1, 0.7}), (numbers{0.1, 0.7}));
  EXPECT_EQ(of_normal(gr::truncated_normal<>{0.1, 0.7, 2, 3}), (numbers{0.1, 0.7}));
  EXPECT_EQ(of_uniform(gr::truncated_normal<>{0.1, 0.7, 2, 3}), (numbers{2, 3}));
  EXPECT_EQ(of_uniform(gr::truncated_normal<>{}), (numbers{-HUGE_VAL, HUGE_VAL}));

  const auto of_gamma = [](auto law) { return numbers{law.shape(), law.scale()}; };
  EXPECT_EQ(of_gamma(gr::gamma<>{0.1, 0.7}), (numbers{0.1, 0.7}));
  EXPECT_EQ(of_gamma(gr::weibull<>{49, 0.7}), (numbers{49, 0.7}));
  const auto of_gumbel = [](auto law) { return numbers{law.location(), law.scale()}; };
  EXPECT_EQ(of_gumbel(gr::gumbel<>{0.1, 0.7}), (numbers{0.1, 0.7}));
  EXPECT_EQ(of_gumbel(gr::laplace<>{0.1, 0.7}), (numbers{0.1, 0.7}));
  EXPECT_EQ(of_gumbel(gr::cauchy<>{}), (numbers{0, 1}));

  EXPECT_EQ(gr::exponential<>{49}.rate(), 49);  // 1 / (1 / 49.0) is not 49
  EXPECT_EQ(gr::chi_squared<>{0.1}.df(), 0.1);
  EXPECT_EQ(gr::student_t<>{0.1}.df(), 0.1);
  const gr::beta<> beta{0.1, 0.7};
  const gr::fisher_f<> ratio{0.3, 9};
  EXPECT_EQ((numbers{beta.a(), beta.b(), ratio.df1(), ratio.df2()}), (numbers{0.1, 0.7, 0.3, 9}));

  EXPECT_EQ(of_gumbel(gr::logistic<>{0.1, 0.7}), (numbers{0.1, 0.7}));
  EXPECT_EQ((numbers{gr::rayleigh<>{3}.scale(), gr::pareto<>{49}.a(), gr::power<>{49}.a()}),
            (numbers{3, 49, 49}));
  const gr::triangular<> peak{0.1, 0.3, 0.7};
  EXPECT_EQ((numbers{peak.left(), peak.mode(), peak.right()}), (numbers{0.1, 0.3, 0.7}));
  const gr::wald<> passage{0.1, 0.7};
  const gr::von_mises<> angle{99, 0.3};
  EXPECT_EQ((numbers{passage.mean(), passage.scale(), angle.mu(), angle.kappa()}),
            (numbers{0.1, 0.7, 99, 0.3}));
  const gr::noncentral_chi_squared<> squares{0.1, 0.7};
  const gr::noncentral_f<> shifted{0.3, 9, 4};
  EXPECT_EQ((numbers{squares.df(), squares.nonc(), shifted.df1(), shifted.df2(), shifted.nonc()}),
            (numbers{0.1, 0.7, 0.3, 9, 4}));
}

TEST(getters, of_whole_laws_give_the_parameters_back) {
  const gr::integers<i64> widest{INT64_MIN, INT64_MAX};
  const gr::integers<i32> few{-3, 5};
  EXPECT_EQ((std::vector<i64>{widest.low(), widest.high(), few.low(), few.high()}),
            (std::vector<i64>{INT64_MIN, INT64_MAX, -3, 5}));
  EXPECT_EQ(gr::bernoulli<>{0.1}.p(), 0.1);
  EXPECT_EQ(gr::geometric<>{0.1}.p(), 0.1);
  EXPECT_EQ(gr::poisson<>{30.1}.mean(), 30.1);
  const gr::binomial<> trials{99, 0.7};
  const gr::negative_binomial<> waits{2.5, 0.1};
  EXPECT_EQ(trials.trials(), 99U);
  EXPECT_EQ((numbers{trials.p(), waits.successes(), waits.p()}), (numbers{0.7, 2.5, 0.1}));
  EXPECT_EQ((numbers{gr::zipf<>{1.1}.a(), gr::log_series<>{0.1}.p()}), (numbers{1.1, 0.1}));
  const gr::hypergeometric<> urn{9, 5U, 12L};
  EXPECT_EQ((std::vector<u64>{urn.ngood(), urn.nbad(), urn.nsample()}),
            (std::vector<u64>{9, 5, 12}));
}

}  // namespace
}  // namespace test
